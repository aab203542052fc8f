package lightsout.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lightsout.Session;
import lightsout.additions.arguments.Flags;
import lightsout.game.Cell;
import lightsout.game.Puzzle;
import lightsout.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What differs at a terminal, and what has to fit in one. */
class ScreenTest {
    @TempDir
    private Path home;

    /** Colour follows TERM, WT_SESSION and NO_COLOR; an empty field here is a variable that is not set. */
    @ParameterizedTest
    @CsvSource({
        "xterm,,, COLOUR",
        ", 1,, COLOUR",
        "xterm,, '', COLOUR",
        "xterm,, 1, TERMINAL",
        "dumb, 1,, TERMINAL",
        ",,, TERMINAL"
    })
    void colourFollowsTheEnvironment(String term, String session, String noColor, Screen.Mode mode) {
        Map<String, String> environment = new HashMap<>();
        environment.compute("TERM", (name, old) -> term);
        environment.compute("WT_SESSION", (name, old) -> session);
        environment.compute("NO_COLOR", (name, old) -> noColor);
        assertThat(Screen.Mode.ofTerminal(environment)).isEqualTo(mode);
    }

    /** Lit lamps are yellow, cursor and marks are blue, and the text is the same as without colour. */
    @Test
    void colourIsOnlyColour() {
        String script = "t\ni 0100/1110/0100\nt\nu\nk\n";
        String coloured = at(Screen.Mode.COLOUR, script);
        assertThat(shownIn("30;103", coloured)).isEqualTo("X".repeat(20));
        assertThat(shownIn("97;44", coloured)).isEqualTo("[.][.]()");
        assertThat(coloured.replaceAll("\033\\[[\\d;]+m", "")).isEqualTo(at(Screen.Mode.TERMINAL, script));
    }

    /** Returns the characters, blanks aside, that a terminal shows in the colour with this code. */
    private static String shownIn(String colour, String output) {
        return Stream.of(output.split("\033\\["))
                .filter(piece -> piece.startsWith(colour + "m"))
                .map(piece -> piece.substring(colour.length() + 1).replace(" ", ""))
                .collect(Collectors.joining());
    }

    /** A terminal echoes by itself, and gets a new prompt after an empty line. */
    @Test
    void aTerminalGetsNoEchoButANewPromptAfterAnEmptyLine() {
        assertThat(at(Screen.Mode.TERMINAL, "\n# note\n")).endsWith("[<>?]\nHoofdmenu> Hoofdmenu> Hoofdmenu> \n");
    }

    /** Only a terminal is told how the rows of Invoer end; a script goes straight on to the prompt. */
    @Test
    void onlyATerminalIsToldHowRowsEnd() {
        assertThat(at(Screen.Mode.TERMINAL, "t\ni\n")).endsWith("een lege regel sluit af.\nRij> \n");
        assertThat(at(Screen.Mode.SCRIPT, "t\ni\n")).endsWith("Tekenen> i\nRij> \n");
    }

    /** Moves and prompts are written at once, or a player would wait for what is still in the buffer. */
    @Test
    void stepsAndPromptsAreWrittenAtOnce() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Screen screen = new Screen(out, Screen.Mode.SCRIPT, Language.DUTCH, new Puzzle(0, new Flags().firstBoard()));
        screen.moved(new Cell(0, 0), 1);
        assertThat(out.toString()).endsWith("Zet A1\n");
        screen.prompt("Hoofdmenu");
        assertThat(out.toString()).endsWith("Hoofdmenu> ");
    }

    /** Only a terminal pauses after a step. A pause fails at once in an interrupted thread, so nothing is timed. */
    @ParameterizedTest
    @CsvSource({"SCRIPT, 0, Puzzel>", "TERMINAL, 1, Zet A1", "COLOUR, 1, Zet A1"})
    void onlyATerminalPausesAfterAStep(Screen.Mode mode, int status, String lastLine) {
        Thread.currentThread().interrupt();
        Session session = Session.run(Session.stream("u\na1\ns\n"), mode, home);
        assertThat(Thread.interrupted()).as("no pause took the interrupt").isEqualTo(mode == Screen.Mode.SCRIPT);
        assertThat(session.status()).isEqualTo(status);
        assertThat(session.out().strip()).endsWith(lastLine);
    }

    /** The planned pauses of any number of automatic moves add up to four seconds at most. */
    @Test
    void noRunPausesForMoreThanFourSeconds() {
        assertThat(IntStream.rangeClosed(1, 400).map(steps -> steps * Screen.pauseMillis(steps)))
                .allMatch(total -> total >= 400 && total <= 4000);
    }

    /** The largest board with a message takes exactly 24 lines. */
    @ParameterizedTest
    @ValueSource(strings = {"g 120", "<", "c3"})
    void theLargestBoardFillsEightyByTwentyFour(String command) {
        for (String language : new String[] {"nl", "en"}) {
            String screen = Session.of("p\nh 20\nb 20\no j\nn 2\nt\nt\nr\n" + command, "--lang", language)
                    .lastScreen();
            assertThat(screen).hasLineCount(24);
            Session.assertClean(screen);
        }
    }

    /** Wide characters count as two columns, and are wrapped although they have no space to break at. */
    @Test
    void wideTextIsWrappedByColumns() {
        assertThat(Session.of("\u4E2D".repeat(60))
                        .lastScreen()
                        .lines()
                        .map(line -> line.replace("\u4E2D", "xx").length()))
                .allMatch(columns -> columns <= 80);
    }

    /** Returns the output of a script in this mode, with a fixed seed and no last game. */
    private String at(Screen.Mode mode, String script) {
        return Session.run(Session.stream(script), mode, home.resolve(mode.name()), "--seed=1")
                .out();
    }
}
