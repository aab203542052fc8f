package lightsout.additions.answers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import lightsout.Session;
import lightsout.console.Screen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** --solve: answers without the menus. */
class BatchTest {
    private static final String PLUS =
            "{\"board\":\"010/111/010\",\"torus\":false,\"solutions\":1,\"moves\":[\"B2\"]}\n";
    private static final String PROOF =
            "{\"board\":\"10\",\"torus\":false,\"solutions\":0,\"proof\":[\"A1\",\"B1\"]}\n";

    @TempDir
    private Path folder;

    /** An answer is Kortste's screen without the menu, for a solution and for a proof. */
    @ParameterizedTest
    @CsvSource({"0110/1000/0011, 0", "10, 3"})
    void showsWhatKortsteShows(String board, int status) {
        String screen = Session.of("t\ni " + board + "\nt\nu\nk").lastScreen();
        assertThat(Session.of("", "--solve", board))
                .isEqualTo(new Session(status, "\n" + screen.substring(0, screen.indexOf("[T]")), ""));
    }

    /** Arguments, files and standard input are answered in order, and a file comes before a board of its name. */
    @Test
    void answersEverySourceInOrder() throws IOException {
        Files.writeString(folder.resolve("11"), "10");
        assertThat(Session.in(
                        folder,
                        "[[\"010\",\"111\",\"010\"],[\"010\",\"111\",\"010\"]]",
                        "--json",
                        "-x-/xxx/-x-",
                        "11",
                        "-",
                        "--solve",
                        "--lang=en"))
                .isEqualTo(new Session(3, PLUS + PROOF + PLUS + PLUS, ""));
    }

    /** A bad source spoils no other; stderr names each source, without control codes, and gives the flags as advice. */
    @Test
    void reportsOnStderr() throws IOException {
        Files.writeString(folder.resolve("titled"), "Level\007 3\n010/111/010");
        Session session =
                Session.in(folder, "#O#\nOOO", "--solve", "--json", "gone\033c.txt", "-", "titled", ".", "10");
        assertThat(session.status()).isOne();
        assertThat(session.out()).isEqualTo(PLUS + PROOF);
        assertThat(session.err())
                .hasLineCount(4)
                .containsSubsequence(
                        "Fout: 'gone^[c.txt' is geen bestand",
                        "Fout: standaardinvoer: regel 1",
                        "--on en --off",
                        "'titled': Titel op regel 1: 'Level^G 3'",
                        "is een map");
    }

    /** With --all-on the picture is the board as given, the moves light it, and a proof counts the dark lamps. */
    @Test
    void aimsAtAllLampsOn() {
        assertThat(Session.of("101/000/101", "--solve", "--all-on").out()).contains(" 2 | . (.) . |", "(1 zet): B2");
        assertThat(Session.of("10", "--solve", "--all-on").out()).contains("aantal uit (1)");
        assertThat(Session.of("11", "--solve", "--all-on").out()).endsWith("Alle lampen zijn al aan.\n");
        assertThat(Session.of("00", "--solve").out()).endsWith("Alle lampen zijn al uit.\n");
        assertThat(Session.of("00", "--solve", "--json").out()).endsWith("\"solutions\":2,\"moves\":[]}\n");
    }

    /** A save keeps its own torus, on or off, and passes it on to no other board. */
    @Test
    void aSaveKeepsItsOwnTorus() {
        Session.in(folder, "b flat\np\no j\nt\nb round");
        assertThat(Session.in(folder, "", "--solve", "--json", "round", "1").out())
                .containsSubsequence("true", "false");
        assertThat(Session.in(folder, "", "--solve", "--json", "--torus", "flat", "1")
                        .out())
                .containsSubsequence("false", "true");
    }

    /** The lines of --json read back as they were, a torus too. */
    @Test
    void itsOwnJsonReadsBack() {
        String lines = Session.of("", "--solve", "--json", "010/111/010", "10").out()
                + Session.of("", "--solve", "--json", "--torus", "1", "0110/1001")
                        .out();
        assertThat(Session.of(lines, "--solve", "--json")).isEqualTo(new Session(3, lines, ""));
    }

    /** Each answer of a pack has a heading with its number, its line and any name; a single board has none. */
    @Test
    void aPackHasHeadings() {
        assertThat(Session.of("een\n010\n111\n010\n\ntwee\n110\n100\n000", "--solve")
                        .out())
                .containsSubsequence("\nBord 1 van 2, regel 2: een\n", "B2", "\nBord 2 van 2, regel 7: twee\n", "A3");
        assertThat(Session.of("01/11\n10/01", "--solve").out()).contains("\nBord 2 van 2, regel 2\n");
        assertThat(Session.of("", "--solve", "01/11", "10/01").out()).doesNotContain("Bord");
    }

    /** Arguments that are rows of one width are one board; any others are a board each. */
    @Test
    void rowsAsArgumentsAreOneBoard() {
        assertThat(Session.of("", "--solve", "--json", "010", "111", "010")).isEqualTo(new Session(0, PLUS, ""));
        assertThat(Session.of("", "--solve", "--json", "010/", "111/").out()).hasLineCount(2);
        assertThat(Session.of("", "--solve", "--json", "010", "11").out()).hasLineCount(2);
        assertThat(Session.of("", "--solve", "010", "1x1").err()).contains("'010 1x1' is geen bestand", "regel 2");
    }

    /** --size holds for a save too. */
    @Test
    void aSaveOfAnotherSizeIsRefused() {
        Session.in(folder, "b game");
        assertThat(Session.in(folder, "", "--solve", "--size", "5", "game").status())
                .isZero();
        assertThat(Session.in(folder, "", "--solve", "--size=5x4", "game").err())
                .contains("'game': regel 1", "is 5 x 5");
    }

    /** Only a person at a terminal who gave no source is told what to type. */
    @Test
    void tellsATerminalWhatToType() {
        assertThat(Session.run(Session.stream("1"), Screen.Mode.TERMINAL, folder, "--solve")
                        .err())
                .contains("Ctrl-D")
                .hasLineCount(1);
        assertThat(Session.run(Session.stream(""), Screen.Mode.TERMINAL, folder, "--solve", "1")
                        .err())
                .isEmpty();
    }

    /** The menus refuse several boards with their number, and give their own options as advice. */
    @Test
    void theMenusTakeOneBoard() {
        assertThat(Session.of("t\ni\n01/11\n10/01\n1/1").lastScreen()).contains("3 borden", "--solve");
        assertThat(Session.of("t\ni #O").lastScreen()).contains("Aan en Uit").doesNotContain("--on");
    }

    /** One line of a source may be longer than a typed one, and input without an end is refused. */
    @Test
    void aSourceHasOnlyTheLimitOfOneMegabyte() {
        assertThat(Session.of("[" + "[[0,1,1],[1,1,0]],".repeat(2000) + "]", "--solve", "--json")
                        .out())
                .hasLineCount(2000);
        InputStream endless = new InputStream() {
            /** Returns a lamp, for ever. */
            @Override
            public int read() {
                return '1';
            }
        };
        assertThat(Session.run(endless, Screen.Mode.SCRIPT, folder, "--solve").err())
                .contains("1 MB");
    }
}
