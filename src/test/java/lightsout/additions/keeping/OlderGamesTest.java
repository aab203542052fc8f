package lightsout.additions.keeping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lightsout.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which games stay. A game is known by its height and its counter here, as in 3:2, and a semicolon ends a line. */
class OlderGamesTest {
    private static final Pattern RESUMED = Pattern.compile("> \n ?(\\d+) \\|[^\n]*Zetten: (\\d+)[^>]*Ingelezen");

    @TempDir
    private Path home;

    /** After games of height 2 and 3, one more run leaves these games, the newest first. */
    @ParameterizedTest
    @CsvSource({
        // A dark board without moves is no game, and looking changes nothing.
        "p;h 6, 3:2 2:2",
        "v;u;<, 3:2 2:2",
        "v;v;v, 3:2 2:2",
        "u;n;t;t;c, 5:0 3:2 2:2",
        // A puzzle keeps one position.
        "v;u;a2;b2;<, 3:3 2:2",
        "v;v;u;a2, 2:3 3:2",
        // A solved game goes, and so does one of this run without a move.
        "v;u;a1;b1, 3:4 2:2",
        "v;u;a1;b1;t;t;i 1111/1111/1111/1111, 4:0 2:2",
        "u;n;n;n;t;t;r;o, 5:0 3:2 2:2",
        // An unfinished game stays.
        "u;n;a1;n, 5:0 5:1 3:2 2:2",
        "u;n;a1;t;v;v;v, 5:1 3:2 2:2",
        "v;p;h 6, 6:0 3:2 2:2",
        // An older copy goes.
        "v;u;n;<;n;<;n;<;n;<, 3:2 2:2",
        "p;h 2;t;u;a1;b1, 2:2 2:1 3:2",
        // Laad deletes nothing of what was on the screen.
        "u;n;t;l board, 4:0 5:0 3:2 2:2",
        "l board;u;a1;t;l board, 4:0 4:1 3:2 2:2",
        "l board;l board;u;a1, 4:1 3:2 2:2"
    })
    void theRulesDecideWhatStays(String run, String kept) throws IOException {
        Files.writeString(home.resolve("board"), "1111/1111/1111/1111");
        play(2, 3);
        typed(run);
        assertThat(kept()).isEqualTo(kept);
    }

    /** A game that was only looked at stays, also if the game before Verder is another position of its puzzle. */
    @ParameterizedTest
    @CsvSource({"v;<, 3:0 3:3", "v;<;>;<, 3:0 3:3", "v;<;>, 3:3 3:0", "v;u;c3;<;<, 3:0 3:3", "v;u;c3, 3:4 3:0"})
    void undoingVerderCostsNoGame(String run, String kept) {
        Session.atTerminal(home, "u\na1\nb1\nc1\n", "010/111/011");
        Session.atTerminal(home, run.replace(';', '\n'), "010/111/011");
        assertThat(kept()).isEqualTo(kept);
    }

    /** A drawing of an earlier run stays although it has no move, and a solved game of one goes. */
    @Test
    void aResumedGameGoesOnlyIfItIsSolved() {
        typed("t;i 11111/00000");
        typed("u;a1;a1");
        typed("v;u;n;a1;t;v;u;n");
        assertThat(kept()).isEqualTo("2:0 5:1 2:0");
    }

    /** V after V goes back to the oldest, says while there is an older one, and changes no file. */
    @Test
    void verderGoesBackToTheOldest() throws IOException {
        play(2, 3, 4, 5, 6, 7, 8);
        List<Path> files = Session.files(home, "");
        assertThat(lastReply("v;v;u;t;v")).contains("Ingelezen: 6 x 5", "ouder spel");
        assertThat(lastReply("v;".repeat(7))).contains("Ingelezen: 2 x 5").doesNotContain("ouder spel");
        assertThat(lastReply("v;".repeat(8))).startsWith(" 2 |").contains("Fout: er is geen ouder spel");
        assertThat(Session.files(home, "")).isEqualTo(files);
    }

    /** The newest hundred stay, and other files do not count. */
    @Test
    void theOldestGoesAtAHundred() throws IOException {
        play(2, 3);
        Path notes = Files.writeString(home.resolve(".local/state/lightsout/50"), "mine");
        typed("p;h 7;b 20;t;u;" + "n;a1;".repeat(98));
        assertThat(kept()).isEqualTo("7:1 ".repeat(98) + "3:2 2:2");
        play(4);
        assertThat(kept()).isEqualTo("4:2 " + "7:1 ".repeat(98) + "3:2");
        assertThat(notes).hasContent("mine");
    }

    /** If another window has gone on with the game on the screen, V gives the newest of all. */
    @Test
    void aGameThatHasGoneIsNoFailure() {
        play(2, 3);
        Session.Pause otherWindow = () -> typed("v;u;c1");
        assertThat(lastReply(Session.withPauses(home, "v\n", otherWindow, "v\n")))
                .startsWith(" 3 |")
                .contains("Zetten: 3");
    }

    /** The five files that 3.0.0 wrote are the oldest games. They stay where they are, until one is played on. */
    @Test
    void theGamesOfTheLastReleaseComeBack() throws IOException {
        Path fixtures = Session.RESOURCES.resolve("kept-by-3.0.0");
        for (String name : fixtures.toFile().list()) {
            Files.copy(fixtures.resolve(name), home.resolve("." + name));
        }
        assertThat(typed("").out()).contains("(6 x 5, 1 zet)");
        play(9);
        assertThat(kept()).isEqualTo("9:2 6:1 5:1 4:1 3:1 2:1");
        typed("v;v;v;v;b whole;u;b1");
        assertThat(home.resolve("whole")).hasSameTextualContentAs(fixtures.resolve("lightsout.2"));
        assertThat(kept()).isEqualTo("4:2 9:2 6:1 5:1 3:1 2:1");
        assertThat(home.resolve(".lightsout.3")).hasSameBinaryContentAs(fixtures.resolve("lightsout.3"));
    }

    /** Plays a game of each of these heights, each in a run of its own. */
    private void play(int... heights) {
        for (int height : heights) {
            typed("p;h " + height + ";t;u;a1;b1");
        }
    }

    /** Returns the games that V after V brings. */
    private String kept() {
        return RESUMED.matcher(typed("v;".repeat(110)).out())
                .results()
                .map(game -> game.group(1) + ":" + game.group(2))
                .collect(Collectors.joining(" "));
    }

    /** Returns what the game shows after the last of these lines. */
    private String lastReply(String lines) {
        return lastReply(typed(lines));
    }

    /** Returns what the game has shown after the last line of a run. */
    private static String lastReply(Session run) {
        String[] replies = run.out().split("> \n");
        return replies[replies.length - 1];
    }

    /** Runs the game at a terminal, on lines that end in semicolons. */
    private Session typed(String lines) {
        return Session.atTerminal(home, lines.replace(';', '\n'), "--seed=1");
    }
}
