package lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import lightsout.additions.arguments.Flags;
import lightsout.additions.files.Disk;
import lightsout.additions.files.KeptGames;
import lightsout.additions.keeping.Additions;
import lightsout.console.Input;
import lightsout.console.Screen;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Language;
import lightsout.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random play in two windows and over many runs, in which no unfinished game may go missing. */
class TwoWindowsTest {
    private static final List<String> COMMANDS = List.of(
            "u;a1;t",
            "u;b2;t",
            "u;c3;t",
            "u;n;t",
            "u;b;t",
            "u;k;t",
            "t;c;t",
            "t;o;t",
            "<",
            "<",
            ">",
            "v",
            "v",
            "l cross",
            "l corner");

    @TempDir
    private Path home;

    /** One run of the game, which carries out a command when it is told to. */
    private final class Window {
        private final Puzzle puzzle;
        private final Input input;
        private final Dialogue dialogue;

        /** Starts a run with this seed. */
        Window(long seed) {
            puzzle = new Puzzle(seed, new Geometry(Puzzle.USUAL_SIDE, Puzzle.USUAL_SIDE, false));
            Screen screen = screen(puzzle);
            input = new Input(puzzle, screen);
            dialogue = new Dialogue(puzzle, input, screen, new Additions(puzzle, input, screen, disk(), new Flags()));
        }

        /** Types lines that end in semicolons, and returns the game on the screen. */
        Snapshot type(String lines) throws IOException {
            for (String line : lines.split(";")) {
                System.setIn(Session.stream(line + "\n"));
                try {
                    dialogue.run(input.leesoptie(dialogue.menu()));
                } catch (Refusal refusal) {
                    assertThat(line).as("only these can be refused").isIn("v", "k");
                }
            }
            return puzzle.snapshot();
        }
    }

    /** A game with a move leaves the folder only when a window goes on from it in the same puzzle. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void noUnfinishedGameGoesMissing(long seed) throws IOException {
        Files.writeString(home.resolve("cross"), "010/111/010");
        Files.writeString(home.resolve("corner"), "110/100/000");
        Random random = new Random(seed);
        Window[] windows = {new Window(seed), new Window(-seed)};
        List<Snapshot> unfinished = new ArrayList<>();
        Map<Long, Snapshot> everSeen = new HashMap<>();
        for (int step = 0; step < 300; step++) {
            int which = random.nextInt(2);
            windows[which] = random.nextInt(15) == 0 ? new Window(random.nextLong()) : windows[which];
            String command = COMMANDS.get(random.nextInt(COMMANDS.size()));
            Snapshot before = windows[which].puzzle.snapshot();
            Snapshot after = windows[which].type(command);
            if (!after.isSameGame(before)) {
                boolean goesOn = after.isSamePuzzle(before) && !command.equals("v") && !command.startsWith("l ");
                unfinished.removeIf(game -> goesOn && game.isSameGame(before));
                unfinished.addAll(after.counter() > 0 && !after.lamps().isEmpty() ? List.of(after) : List.of());
            }
            List<KeptGames.Kept> kept = kept();
            assertThat(unfinished).as("step " + step).allMatch(game -> copies(game, kept) == 1);
            assertThat(kept)
                    .allMatch(file -> everSeen.computeIfAbsent(file.number(), number -> file.game())
                            .isSameGame(file.game()));
        }
        assertThat(unfinished).hasSizeGreaterThan(15);
    }

    /** Two windows that write at the very same time each end with their own last position, and cost no other game. */
    @Test
    void twoWindowsNeedNoLock() throws Exception {
        Snapshot older = new Window(1).type("u;n;a1");
        FutureTask<Snapshot> theirs = new FutureTask<>(() -> playFast(3));
        new Thread(theirs).start();
        List<Snapshot> wanted = List.of(playFast(4), theirs.get(), older);
        List<KeptGames.Kept> kept = kept();
        assertThat(kept).hasSize(3);
        assertThat(wanted).allMatch(game -> copies(game, kept) == 1);
    }

    /** Makes and keeps many moves on a square of this side, and returns the last position. */
    private Snapshot playFast(int side) throws Refusal {
        Puzzle puzzle = new Puzzle(0, new Geometry(side, side, false));
        Screen screen = screen(puzzle);
        Additions additions = new Additions(puzzle, new Input(puzzle, screen), screen, disk(), new Flags());
        for (int move = 0; move < 201; move++) {
            puzzle.move(List.of(new Cell(0, 0)));
            additions.keep();
        }
        return puzzle.snapshot();
    }

    /** Returns how many of the kept games are this one. */
    private static long copies(Snapshot game, List<KeptGames.Kept> kept) {
        return kept.stream().filter(file -> file.game().isSameGame(game)).count();
    }

    /** Returns the games in the folder, read anew. */
    private List<KeptGames.Kept> kept() {
        return new KeptGames(disk()).allBelow(KeptGames.ABOVE_ALL);
    }

    /** Returns a terminal that nobody looks at. */
    private static Screen screen(Puzzle puzzle) {
        return new Screen(OutputStream.nullOutputStream(), Screen.Mode.TERMINAL, Language.DUTCH, puzzle);
    }

    /** Returns a disk with the test's folder as working folder and home. */
    private Disk disk() {
        return new Disk(home.toString(), Map.of("HOME", home.toString()));
    }
}
