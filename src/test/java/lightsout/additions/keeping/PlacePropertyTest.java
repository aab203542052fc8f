package lightsout.additions.keeping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lightsout.Session;
import lightsout.additions.files.Disk;
import lightsout.additions.files.KeptGames;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the place and the solved levels against what the screen has shown. Level n is a cross at B2 under n
 * dark rows, and the only moves are B2 and a pair that undoes itself. So a level is that cross with an even
 * counter, or dark with an odd one.
 */
class PlacePropertyTest extends WithPack {
    private static final int LEVELS = 7;
    private static final int CROSS_ROWS = 3;
    private static final Pattern BOARD =
            Pattern.compile("(?s) ?(?<height>\\d+) \\|.*?Zetten: (?<moves>\\d+).*?  A .*?\n");

    private static final Pattern HEADING = Pattern.compile("Bord (\\d+) van " + LEVELS);

    /** The lines that never replace the puzzle on the screen. */
    private static final List<String> SAME_PUZZLE = List.of("u", "t", "b2", "a1 a1", "b", "s");

    /** What a player may do, from Hoofdmenu back to it. */
    private static final List<String> ACTIONS = List.of(
            "l pack",
            "l pack:2",
            "l pack:6",
            "u;n;t",
            "u;n;n;n;t",
            "l pack;u;n;n;t",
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

    /** The levels that the player has not won. */
    private final TreeSet<Integer> open = new TreeSet<>();

    /** The level that was opened or played last, or the one after it. */
    private int place = 1;

    /** Whether the place is just past the level before it, and not at its own. */
    private boolean isPast;

    /** The level on the screen if it is known to have been open when it came, and else 0. */
    private int cameOpen;

    /** How often Nieuw was typed on such a level. */
    private int stepsFromOpenLevels;

    /** After any play, Nieuw and the opening follow the open levels, and the solved ones are those that were won. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void thePackOpensWhereItWasLeft(int seed) throws IOException {
        IntStream.rangeClosed(1, LEVELS).forEach(open::add);
        write("pack", open.stream().map(PlacePropertyTest::level).collect(Collectors.joining(";")));
        write("other", "1111/0000;0000/1111");
        Random random = new Random(seed);
        for (int run = 0; run < 25; run++) {
            String lines = run == 1 ? "l pack:3;u;s;" : someRun(random); // Speel pauses, so it comes once
            follow(lines.split(";"), typed(lines).out().split("> \n"));
            if (random.nextInt(4) == 0) {
                playOutsideThePack(random);
            }
            boolean startsAgain = open.isEmpty() && place > LEVELS;
            place = expectedOpening();
            isPast = false;
            Session opened = typed("l pack");
            assertThat(events(opened)).as(lines).isEqualTo((startsAgain ? "opnieuw " : "") + place);
            assertThat(openLevelsIn(progress(opened).get(0))).as(lines).isEqualTo(open);
        }
        assertThat(open).as("the play has won several levels").hasSizeLessThan(LEVELS - 2);
        assertThat(stepsFromOpenLevels).isGreaterThan(10);
    }

    /** Returns the board of the level with this number. */
    private static String level(int number) {
        return "000/".repeat(number) + "010/111/010";
    }

    /** Wins or leaves a level's board that is typed, or that is in another pack. */
    private void playOutsideThePack(Random random) throws IOException {
        int number = 1 + random.nextInt(LEVELS);
        boolean wins = random.nextBoolean();
        write("shared", "11/11;" + level(number));
        String arrival = random.nextBoolean() ? "l shared:2;" : "t;i " + level(number) + ";t;";
        typed(arrival + (wins ? "u;b2" : "u;a1 a1"));
        if (wins) {
            open.remove(number);
        }
    }

    /** Returns the place if a game is under way there, or else the next open level, going round. */
    private int expectedOpening() {
        Disk disk = new Disk(home().toString(), Map.of("HOME", home().toString()));
        boolean underWay = new KeptGames(disk)
                .allBelow(KeptGames.ABOVE_ALL).stream()
                        .map(KeptGames.Kept::game)
                        .filter(game -> game.geometry()
                                .picture(game.start(), '1', '0', '/')
                                .equals(level(place)))
                        .limit(1)
                        .anyMatch(game -> !game.isDark() && game.counter() > 0);
        if (underWay && !isPast || open.isEmpty()) {
            return place > LEVELS ? 1 : place;
        }
        return open.ceiling(place) == null ? open.first() : open.ceiling(place);
    }

    /** Returns the numbers in a line such as "2 van 7 opgelost; nog open: 1, 4-7", and checks its count. */
    private static Set<Integer> openLevelsIn(String line) {
        Set<Integer> numbers = new TreeSet<>();
        Matcher range = Pattern.compile("[:,] (\\d+)(?:-(\\d+))?").matcher(line);
        while (range.find()) {
            int last = Integer.parseInt(range.group(range.group(2) == null ? 1 : 2));
            IntStream.rangeClosed(Integer.parseInt(range.group(1)), last).forEach(numbers::add);
        }
        assertThat(line).startsWith(LEVELS - numbers.size() + " van " + LEVELS);
        return numbers;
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

    /** Notes the wins, and moves the place for each line but V that brought or changed a level, or ended the pack. */
    private void follow(String[] lines, String[] screens) {
        cameOpen = 0;
        for (int i = 0; i < lines.length; i++) {
            int before = number(board(screens[i]));
            followNieuw(lines[i], screens[i + 1]);
            Matcher board = board(screens[i + 1]);
            boolean changed = !board.group().equals(board(screens[i]).group()) || screens[i + 1].contains("Bord ");
            boolean odd = Integer.parseInt(board.group("moves")) % 2 == 1;
            String lamps = board.group().replaceAll("[^X.]", "");
            int number = number(board);
            boolean isLevel = number > 0 && lamps.equals("...".repeat(number) + (odd ? "........." : ".X.XXX.X."));
            if (changed && isLevel && !lines[i].equals("v")) {
                place = odd ? number + 1 : number;
                isPast = odd;
            } else if (screens[i + 1].matches("(?s).*Het pak is uit.* van " + LEVELS + " opgelost.*")) {
                place = (open.isEmpty() ? LEVELS : before) + 1;
                isPast = true;
            }
            if (isLevel && odd && List.of("b2", "a1 a1").contains(lines[i])) {
                open.remove(number);
            }
        }
    }

    /** Asserts that Nieuw on a level that came open brings the next open one, going round, or else ends the pack. */
    private void followNieuw(String line, String screen) {
        if (line.equals("n") && cameOpen > 0) {
            int firstOther = open.isEmpty() || open.first() == cameOpen ? 0 : open.first();
            int next = open.higher(cameOpen) == null ? firstOther : open.higher(cameOpen);
            assertThat(screen).contains(next == 0 ? "Het pak is uit" : "Bord " + next + " van " + LEVELS);
            stepsFromOpenLevels++;
        }
        Matcher heading = HEADING.matcher(screen);
        if (heading.find()) {
            int number = Integer.parseInt(heading.group(1));
            cameOpen = open.contains(number) ? number : 0;
        } else if (!SAME_PUZZLE.contains(line)) {
            cameOpen = 0;
        }
    }

    /** Returns the number of the level that has the height of this board. */
    private static int number(Matcher board) {
        return Integer.parseInt(board.group("height")) - CROSS_ROWS;
    }

    /** Returns the board on a screen. */
    private static Matcher board(String screen) {
        Matcher board = BOARD.matcher(screen);
        assertThat(board.find()).as(screen).isTrue();
        return board;
    }
}
