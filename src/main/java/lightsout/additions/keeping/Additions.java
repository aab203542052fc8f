package lightsout.additions.keeping;

import java.io.IOException;
import java.util.Optional;
import lightsout.additions.arguments.Flag;
import lightsout.additions.arguments.Flags;
import lightsout.additions.files.Disk;
import lightsout.additions.files.KeptGames;
import lightsout.console.Input;
import lightsout.console.Screen;
import lightsout.game.Puzzle;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** The game's one door to the additions that load and keep: Bewaar, Laad, Invoer, Verder and packs. */
public final class Additions {
    private final Puzzle puzzle;
    private final Screen screen;
    private final Flags flags;
    private final Packs packs;
    private final SaveAndLoad saveAndLoad;
    private final TypedBoard typedBoard;

    // A script keeps nothing, so it has neither of these
    private final Optional<Progress> progress;
    private final Optional<LastGame> lastGame;

    /** Makes the additions for this puzzle; nothing is read or written yet. */
    public Additions(Puzzle puzzle, Input input, Screen screen, Disk disk, Flags flags) {
        this.puzzle = puzzle;
        this.screen = screen;
        this.flags = flags;
        KeptGames games = new KeptGames(disk);
        Writes writes = new Writes(screen);
        this.progress = screen.isTerminal() ? Optional.of(new Progress(disk, games, writes)) : Optional.empty();
        this.packs = new Packs(puzzle, screen, disk, progress);
        this.lastGame = progress.isPresent()
                ? Optional.of(new LastGame(puzzle, screen, games, packs, progress.get(), writes))
                : Optional.empty();
        this.saveAndLoad = new SaveAndLoad(puzzle, input, screen, disk, packs, flags.has(Flag.TORUS));
        this.typedBoard = new TypedBoard(puzzle, input, screen);
    }

    /** Loads the FILE of the command line as one step for undo, or else offers the last game. */
    public void start() throws Refusal {
        if (!flags.sources().isEmpty()) {
            saveAndLoad.loadArgument(flags.sources().get(0));
            keepLoaded();
            puzzle.endStep();
            packs.followPuzzle();
        } else if (lastGame.isPresent()) {
            lastGame.get().offer();
        }
    }

    // ---- Options ----

    /** Bewaar: writes the game to a file. */
    public void save() throws IOException, Refusal {
        saveAndLoad.save();
    }

    /** Laad: loads a game, a board or a pack from a file. */
    public void load() throws IOException, Refusal {
        saveAndLoad.load();
        keepLoaded();
    }

    /** Keeps what has just been loaded, and says how to play it. */
    private void keepLoaded() {
        lastGame.ifPresent(LastGame::keepLoaded);
        screen.say(Text.OPEN_PUZZLE);
    }

    /** Invoer: reads a board that is typed or pasted. */
    public void enterBoard() throws IOException, Refusal {
        typedBoard.enter();
    }

    /** Verder: loads a kept game. */
    public void resume() throws Refusal {
        lastGame.orElseThrow(() -> new Refusal(Text.RESUME_IN_SCRIPT)).resume();
        screen.say(Text.OPEN_PUZZLE);
    }

    /** Nieuw in a pack: goes to the next level if there is one, and returns whether it has. */
    public boolean goToNextLevel() {
        boolean atNextLevel = packs.goToNextLevel();
        if (atNextLevel) {
            lastGame.ifPresent(LastGame::keep); // also if nothing has changed, as with two equal levels in a row
        }
        return atNextLevel;
    }

    // ---- After a command ----

    /** Counts the starting position as solved, for good and in every pack, and says the progress. */
    public void markAsSolved() {
        progress.ifPresent(stored -> stored.addSolved(Pack.boardOf(puzzle.snapshot())));
        sayResult();
    }

    /** Says the progress after a level has gone dark, and that it stays open if its answer was only shown. */
    public void sayResult() {
        packs.sayResult();
    }

    /** Keeps the game for Verder, with any win and the place in its pack, if a command has changed it. */
    public void keep() {
        packs.followPuzzle();
        if (lastGame.isPresent()) {
            lastGame.get().keepIfChanged();
        }
    }
}
