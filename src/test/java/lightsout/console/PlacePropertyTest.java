package lightsout.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the place against what the screen has shown. Level n is a cross at B2 under n dark rows, and the only moves
 * are B2 and a pair that undoes itself. So a level is that cross with an even counter, or dark with an odd one.
 */
class PlacePropertyTest extends WithPack {
    private static final int LEVELS = 5;
    private static final int CROSS_ROWS = 3;
    private static final Pattern BOARD =
            Pattern.compile("(?s) ?(?<height>\\d+) \\|.*?Zetten: (?<moves>\\d+).*?  A .*?\n");

    /** What a player may do, from Hoofdmenu back to it. */
    private static final List<String> ACTIONS = List.of(
            "l pack",
            "l pack:2",
            "l pack:5",
            "u;n;t",
            "u;n;t",
            "u;b2;t",
            "u;b2;t",
            "u;a1 a1;t",
            "u;b;t",
            "<",
            "<",
            ">",
            "t;g 4;t",
            "t;c;t",
            "p;b 4;t",
            "l lone");

    // The level that was opened or played last, and whether it is solved
    private int place = 1;
    private boolean solved;

    /** After any play, in or outside the pack, it opens at the last level, or at the next if that was solved. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void thePackOpensWhereItWasLeft(int seed) throws IOException {
        StringBuilder pack = new StringBuilder();
        for (int number = 1; number <= LEVELS; number++) {
            pack.append("000/".repeat(number)).append("010/111/010;");
        }
        write("pack", pack.toString());
        write("other", "1111/0000;0000/1111");
        Random random = new Random(seed);
        for (int run = 0; run < 25; run++) {
            String lines = someRun(random);
            follow(lines.split(";"), typed(lines).out().split("> \n"));
            int next = solved ? place + 1 : place;
            assertThat(events(typed("l pack"))).as(lines).isEqualTo(next > LEVELS ? "opnieuw 1" : "" + next);
            place = next > LEVELS ? 1 : next;
            solved = false;
        }
    }

    /** Returns the lines of one run. It either starts with V, which gives the place, and uses V, or opens others. */
    private static String someRun(Random random) {
        boolean byVerder = random.nextBoolean();
        List<String> actions = new ArrayList<>(ACTIONS);
        actions.add(byVerder ? "v" : "l other;u;n;t");
        StringBuilder lines = new StringBuilder(byVerder ? "v;" : "");
        for (int i = random.nextInt(12); i >= 0; i--) {
            lines.append(actions.get(random.nextInt(actions.size()))).append(';');
        }
        return lines.toString();
    }

    /** Moves the expected place for each line but V that brought a level, or changed the board and left a level. */
    private void follow(String[] lines, String[] screens) {
        for (int i = 0; i < lines.length; i++) {
            Matcher board = board(screens[i + 1]);
            boolean changed = !board.group().equals(board(screens[i]).group()) || screens[i + 1].contains("Bord ");
            boolean odd = Integer.parseInt(board.group("moves")) % 2 == 1;
            String lamps = board.group().replaceAll("[^X.]", "");
            int number = Integer.parseInt(board.group("height")) - CROSS_ROWS;
            boolean isLevel = number > 0 && lamps.equals("...".repeat(number) + (odd ? "........." : ".X.XXX.X."));
            if (changed && isLevel && !lines[i].equals("v")) {
                place = number;
                solved = odd;
            }
        }
    }

    /** Returns the board on a screen. */
    private static Matcher board(String screen) {
        Matcher board = BOARD.matcher(screen);
        assertThat(board.find()).as(screen).isTrue();
        return board;
    }
}
