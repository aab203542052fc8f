package lightsout.console;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.Stream;
import lightsout.Session;
import lightsout.additions.arguments.Flags;
import lightsout.game.Puzzle;
import lightsout.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input as keyboards and editors really produce it. */
class InputTest {
    private static final String SCRIPT = "p\nh\n7\na \u25CF\no\nj\nt\nt\ni\n01\n11\n\ng\n3\nt\nu\nd\nb2\n";

    /** Returns the script as other systems and people save it. */
    static Stream<byte[]> savedForms() {
        String crlf = SCRIPT.replace("\n", "\r\n");
        return Stream.of(
                        crlf,
                        SCRIPT.replace("\n", "\r"),
                        SCRIPT.strip(),
                        "\uFEFF" + crlf,
                        "\n \n" + SCRIPT.replace("h\n", "h\n\t\n\n"),
                        SCRIPT.replace("\n", " \t\n\u00A0"))
                .map(text -> text.getBytes(UTF_8));
    }

    /** Every saved form gives the same transcript, byte for byte. */
    @ParameterizedTest
    @MethodSource("savedForms")
    void aScriptGivesOneTranscriptHoweverItIsSaved(byte[] script) {
        assertThat(Session.of(script)).isEqualTo(Session.of(SCRIPT));
    }

    /** The game ends well wherever the input is cut, even inside a character. */
    @Test
    void inputMayEndAtAnyByte() {
        byte[] script = ("\uFEFF" + SCRIPT).getBytes(UTF_8);
        for (int size = 0; size <= script.length; size++) {
            Session session = Session.of(Arrays.copyOf(script, size));
            assertThat(session.status()).isZero();
            assertThat(session.out()).endsWith("> \n");
        }
    }

    /** Reading stops at CR, where a terminal would block, and for good at Ctrl-D, after which a terminal goes on. */
    @Test
    void neverReadsAheadOrPastTheEnd() {
        assertThat(unreadAfter('s', '\r', 'b')).isEqualTo('b');
        assertThat(unreadAfter('p', -1, 'c')).isEqualTo('c');
    }

    /** Runs the game on these results of read(), and returns the first one that it did not ask for. */
    private static int unreadAfter(int... results) {
        Iterator<Integer> left = Arrays.stream(results).iterator();
        InputStream in = new InputStream() {
            /** Returns the next result. */
            @Override
            public int read() {
                return left.next();
            }
        };
        Session.run(in, Screen.Mode.SCRIPT, Path.of(""));
        return left.next();
    }

    /** No byte is special: 0x1A does not end the input, and UTF-16 is refused by name, in a menu and in Invoer. */
    @Test
    void textIsUtf8() {
        assertThat(Session.of("\032\np").lastScreen()).contains("Parameters> ");
        assertThat(Session.of("\uFEFFp\r\n".getBytes(UTF_16LE)).lastScreen()).contains("UTF-8", "Hoofdmenu> ");
        assertThat(Session.of("t\ni\n0\0001\nt\n\n").lastScreen()).contains("UTF-8", "Tekenen> ");
    }

    /** A text that spells another number than its digits do is refused. */
    @ParameterizedTest
    @ValueSource(strings = {"-7", "x-7", "\u22127", "1.5", "2,0", "1 2", "1, 2", "1\t2"})
    void aNumberIsNeverAnotherNumber(String text) {
        assertThat(Session.of("p\nh " + text).lastScreen()).contains("heel getal", "hoogte 5,");
    }

    /** At a terminal a line of 4,095 bytes has lost its end, so a menu, Invoer and --solve refuse it. */
    @Test
    void aLineThatTheTerminalCutIsRefused(@TempDir Path folder) {
        assertThat(Session.atTerminal(folder, "u\n" + padded("c3", 4094)).out()).contains("Zetten: 1");
        assertThat(Session.atTerminal(folder, "u\n" + padded("c3", 4095)).lastScreen())
                .contains("kapt", "Zetten: 0");
        assertThat(Session.atTerminal(folder, "t\ni\n" + padded("01", 4095)).lastScreen())
                .contains("kapt", " 5 |");
        assertThat(Session.atTerminal(folder, padded("01", 4095), "--solve").err())
                .contains("kapt");
        assertThat(Session.of(padded("01", 4095), "--solve").err()).isEmpty();
    }

    /** Returns a line that blanks fill up to this length. */
    private static String padded(String text, int length) {
        return text + " ".repeat(length - text.length()) + "\n";
    }

    /** The first line is the assignment's own example; no digit may take the number over 9999. */
    @ParameterizedTest
    @CsvSource({
        "abc123defg999h, 1239",
        "007, 7",
        "9999, 9999",
        "10000, 1000",
        "99999999999999999999, 9999",
        "7., 7",
        "1-2, 12",
        "1\u06632, 12"
    })
    void leesgetalDropsWhatDoesNotFit(String line, int number) throws Exception {
        System.setIn(Session.stream(line));
        Screen screen = new Screen(
                OutputStream.nullOutputStream(),
                Screen.Mode.SCRIPT,
                Language.DUTCH,
                new Puzzle(0, new Flags().firstBoard()));
        assertThat(new Input(new Puzzle(0, new Flags().firstBoard()), screen).leesgetal(Puzzle.HEIGHTS))
                .isEqualTo(number);
    }

    /** A special key is no option and no digit, and one that is not finished ends with its line. */
    @Test
    void specialKeysChooseNothing() {
        assertThat(Session.of("p\nh\n\033[3~8\n").lastScreen())
                .contains("hoogte 8,")
                .doesNotContain("Gelezen");
        assertThat(Session.of("t\n\033OS").lastScreen()).contains("Fout: die toets");
        assertThat(Session.of("\033[A\n\033[\np\n").out())
                .contains("Fout: die toets")
                .endsWith("Parameters> \n");
    }

    /** The arrows move the cursor, in both of the ways that terminals send them. */
    @ParameterizedTest
    @ValueSource(strings = {"\033[", "\033O"})
    void arrowsAreCursorKeys(String prefix) {
        assertThat(Session.of("t\n" + "^A^A^C^C^Co^B^D\n".replace("^", prefix)).lastScreen())
                .isEqualTo(Session.of("t\nwwsssoza\n").lastScreen())
                .contains(" 2 | .  . [.] .  . |");
    }

    /** A line is refused whole from 10,001 characters on, however many bytes they take. */
    @ParameterizedTest
    @ValueSource(strings = {" ", "x", "\u25CF", "\uD83D\uDCA1"})
    void aLineOverTenThousandCharactersIsRefusedWhole(String filler) {
        assertThat(Session.of("p#" + filler.repeat(9998)).out()).endsWith("Parameters> \n");
        Session tooLong = Session.of("p#" + filler.repeat(9999) + "\nu\n");
        assertThat(tooLong.out())
                .contains("Fout: de regel is te lang")
                .endsWith("Puzzel> \n")
                .hasSizeLessThan(2000);
        assertThat(Session.of(filler.repeat(50_000) + "p").lastScreen()).contains("te lang", "Hoofdmenu> ");
    }

    /** Invoer reads too much text to its end, so that the rest does not run as commands. */
    @Test
    void tooMuchForABoardIsReadToItsEnd() {
        String rows = ("c".repeat(9999) + "\n").repeat(99) + "c".repeat(9997) + "\n";
        assertThat(Session.of("t\ni\n" + rows + "1\n\n").lastScreen()).contains("Ingelezen: 1 x 1");
        assertThat(Session.of("t\ni\n" + rows + "11\nt\n\n").lastScreen()).contains("te veel tekst", "Tekenen> ");
    }

    /** An over-long row refuses the whole board, and the rows after it do not run as commands. */
    @Test
    void anOverLongRowRefusesTheBoard() {
        assertThat(Session.of("t\ni\n1" + " ".repeat(10_000) + "\nt\n\n").lastScreen())
                .contains("te lang", "Tekenen> ");
    }

    /** The empty rows of a pasted spreadsheet, which are only tabs, do not end Invoer; other blanks do. */
    @Test
    void anEmptyRowOfASpreadsheetIsARow() {
        assertThat(Session.of("t\ni\nx\t\tx\n\t\t\n\tx\t\n\n").lastScreen()).contains("Ingelezen: 3 x 3");
        assertThat(Session.of("t\ni\n01\n\t\t\nt\n").lastScreen()).contains("Hoofdmenu> ");
    }

    /** A typed control code is shown as text, in the echo and in the message. */
    @ParameterizedTest
    @CsvSource({"7, ^G", "31, ^_", "127, ^?", "155, ?", "8238, ?", "8232, ?", "8233, ?", "233, \u00E9"})
    void aTypedControlCodeIsShownAsText(int code, String shown) {
        assertThat(Session.of("p\no a" + (char) code + "b\n").out())
                .contains("Parameters> o a" + shown + "b\n", "Fout: 'a" + shown + "b'");
    }
}
