package lightsout.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import lightsout.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The screen says where to go next, in both languages. In these scripts a semicolon ends a line. */
class GuidanceTest {
    @TempDir
    private Path folder;

    /** Lamps that a changed size or torus leaves behind are no level, also when undo or redo brings them back. */
    @ParameterizedTest
    @ValueSource(
            strings = {"h 7;b 7;t;u", "h 20;b 20;t;u", "o j;b 8;t;u", "h 7;t;u;a1;<", "h 7;b 7;t;u;n;<", "h 7;<;>;t;u"})
    void anotherBoardStartsAtLevelThree(String change) {
        String script = "t;g 9;t;p;" + change + ";n";
        assertThat(screen(script, "nl")).contains("Nieuwe puzzel: 3 zetten");
        assertThat(screen(script + ";s;n", "en")).contains("New puzzle: 4 moves");
    }

    /** A puzzle that is made, loaded or solved after the change has its own level again. */
    @Test
    void onlyLeftoversCountAsNoLevel() {
        assertThat(screen("t;g 9;t;p;h 7;t;t;g 8;t;u;n", "nl")).contains("puzzel: 8 zetten");
        assertThat(screen("t;g 9;t;b x;p;h 7;t;l x;u;n", "nl")).contains("puzzel: 9 zetten");
        assertThat(screen("t;g 9;t;p;h 5;t;u;n", "nl")).contains("puzzel: 9 zetten");
        assertThat(screen("t;i 101/000/101/000;t;p;h 3;t;u;k", "nl")).contains("(6 zetten)");
        assertThat(screen("t;i 101/000/101/000;t;p;h 3;t;u;s;n", "nl")).contains("puzzel: 7 zetten");
    }

    /** Leftovers that are loaded count as a drawing. Nothing else has changed, so that is no step for undo. */
    @Test
    void loadedLeftoversAreADrawing() {
        String loaded = "t;i 101/000/101/000;t;p;h 3;t;b x;l x;u;";
        assertThat(screen(loaded + "n", "nl")).contains("puzzel: 6 zetten");
        assertThat(screen(loaded + "<;>;n", "nl")).contains("puzzel: 6 zetten");
        assertThat(screen(loaded + "<", "nl")).contains(" 4 |");
    }

    /** Only a win that brings no harder puzzle points to another board. */
    @ParameterizedTest
    @CsvSource({"nl, Geen moeilijkere puzzel", "en, No harder puzzle"})
    void theTopLevelIsSaid(String language, String message) {
        assertThat(screen("t;g 15;t;u;s;n", language)).contains(": 15 ", message, "Parameters");
        assertThat(screen("t;g 14;t;u;s;n", language)).contains(": 15 ").doesNotContain(message);
        assertThat(screen("t;g 15;t;u;n", language)).contains(": 15 ").doesNotContain(message);
        assertThat(screen("p;h 1;b 1;t;u;n", language)).contains(": 1 ").doesNotContain(message);
    }

    /** A word of other menus is refused with their names; a lone key or an unknown word is not. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "u;bewaar | nl | Fout: 'bewaar' hoort bij Hoofdmenu;",
                "t;pen 1 | nl | Fout: 'pen' hoort bij Parameters;",
                "los op | nl | Fout: 'los' hoort bij Puzzel;",
                "u;to | nl | Fout: 'to' hoort bij Parameters, Tekenen;",
                "u;save | en | Error: 'save' belongs in Main;",
                "p;random | en | Error: 'random' belongs in Edit;",
                "u;r | nl | Fout: 'r' is hier geen optie",
                "u;wat | nl | Fout: 'wat' is hier geen optie"
            })
    void aWordOfAnotherMenuIsPointedTo(String script, String language, String message) {
        assertThat(screen(script, language)).contains(message, "stop");
    }

    /** Tekenen's help names the pen, Begin says what it did, and Laad and FILE point to Puzzel. */
    @ParameterizedTest
    @CsvSource({"nl, Terug bij de beginstand, Typ U om Puzzel", "en, Back at the beginning, Type U to open Puzzle"})
    void theNextStepIsSaid(String language, String restarted, String pointer) {
        assertThat(screen("t;?", language)).contains(" pen (N in Parameters)");
        assertThat(screen("u;n;a1;b", language)).contains(restarted);
        assertThat(screen("b game;l game", language)).contains(pointer);
        assertThat(Session.in(folder, "", "--lang", language, "game").lastScreen())
                .contains(pointer);
        assertThat(screen("l gone", language)).doesNotContain(pointer);
    }

    /** After Toggle, text with a digit that is no cell is refused, and no lamp flips. */
    @ParameterizedTest
    @ValueSource(strings = {"o 3c", "o 3 3", "toggle 33"})
    void aMistypedCellTogglesNothing(String line) {
        assertThat(screen("t;" + line, "nl")).contains("is geen vakje", "[.]").doesNotContain("X");
        assertThat(screen("t;" + line, "en")).contains("is not a cell", "[.]").doesNotContain("X");
    }

    /** At a terminal an empty line leaves the prompt for a file name, as a line says; a script skips it. */
    @ParameterizedTest
    @CsvSource({"b, nl, Enter ga je terug, Hoofdmenu> ", "l, en, Enter alone goes back, Main> "})
    void enterLeavesTheFilePrompt(String key, String language, String told, String prompt) throws IOException {
        String out = Session.run(Session.stream(key + "\n \n"), Screen.Mode.TERMINAL, folder, "--lang", language)
                .out();
        assertThat(out.strip()).contains(told).endsWith(prompt).doesNotContain("Fout", "Error");
        assertThat(Session.files(folder, "")).containsExactly(folder);
        assertThat(Session.in(folder, "b\n\nstop", "--lang", language).out()).doesNotContain(told);
        Session.run(Session.stream("b\ngame\n"), Screen.Mode.TERMINAL, folder);
        assertThat(Session.files(folder, "")).containsExactly(folder, folder.resolve("game"), folder.resolve("stop"));
    }

    /** Returns the last screen of a script in this language, with its wrapped lines joined. */
    private String screen(String script, String language) {
        return Session.in(folder, script.replace(';', '\n'), "--lang", language)
                .lastScreen()
                .replace("\n  ", " ");
    }
}
