package lightsout.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lightsout.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Typing that does what was meant. In these scripts a semicolon ends a line. */
class SlipsTest {
    /** A cell is played or drawn as a cell, with or without a blank, even if its letter is a key. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "u;a5;b 2 | u;a5;b2",
                "u;d 3 | u;d3",
                "u;d c 3 | u;c3",
                "u;d;e 5 | u;e5",
                "u;a 1, B 2 c3 | u;a1 b2 c3",
                "p;b 20;t;u;a1;l 3;t 1;n 2;s 4 | p;b 20;t;u;a1 l3 t1 n2 s4",
                "t;o c3, a 5 | t;wwssowwaao",
                "t;toggle b1 | t;so",
                "p;n 1;t;t;o c1 | t;sso;t;p;n 1;t;t;c;o"
            })
    void aCellIsTakenAsACell(String script, String plain) {
        assertThat(screen(script)).doesNotContain("Fout: ", "Gelezen: ").isEqualTo(screen(plain));
    }

    /** Where a cell or a file name makes no sense it is refused with the cause, and the board stays as it was. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "t;g 5 | c3 | C3 is een vakje; zetten doe je in Puzzel, tekenen in Tekenen met o c3",
                "t;g 5 | c 3 d4 | C3 is een vakje",
                "t;g 5 | c3d4 | C3 is een vakje",
                "t;g 5 | a 1 | A1 is een vakje",
                "t;g 5 | o a1 f1 | F1 ligt buiten het bord",
                "t;g 5 | o x? a1 | is geen vakje",
                "t;g 5;t | e2 | E2 is een vakje",
                "p;b 20;t | s1 | S1 is een vakje",
                "p;b 20 | t 1 | T1 is een vakje",
                "u;a1 | b 2x | is geen vakje",
                "u;a1 | l3 | L3 ligt buiten het bord",
                "u;a1 | e 9 | E9 ligt buiten het bord",
                "u;n;a1 | b spel.txt | Bewaar en Laad horen bij Hoofdmenu",
                "u;n;a1 | L ~/spel | '~/spel' is een bestandsnaam",
                "u;n;a1 | b 2.txt | '2.txt' is een bestandsnaam",
                "u;a1 | q | of typ stop"
            })
    void aMisplacedCellIsRefused(String before, String slip, String message) {
        assertThat(screen(before + ";" + slip))
                .contains("Fout: ", message)
                .startsWith(screen(before).split("\n {5}A")[0]);
    }

    /** A key stays a key where it takes the number, or where the board has no such cell. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "p;b 20;t;t;g5 | Gegenereerd: 5",
                "p;b4 | breedte 4",
                "p;a1 | aan 1",
                "p;b 20;t;l2 | kan '2' niet lezen",
                "p;b 20;t;t;i 1 | Ingelezen: 1 x 1",
                "t;w 3 | Gelezen: W",
                "t;o nu | Gelezen: O",
                "u;a1;b 7 | Gelezen: B",
                "u;a1;b nu. | Gelezen: B",
                "u;n;l 3 | Gelezen: L"
            })
    void aKeyStaysAKey(String script, String message) {
        assertThat(screen(script)).contains(message);
    }

    /** The words that people try work in every menu and in both languages. */
    @ParameterizedTest
    @ValueSource(strings = {"#", "p", "u", "t"})
    void commonWordsWorkEverywhere(String menu) {
        for (String language : List.of("--lang=nl", "--lang=en")) {
            String start = "u;a1;t;" + menu + ";";
            for (String word : List.of("stop", "Stoppen", "QUIT", "exit")) {
                assertThat(screen(start + word + ";?", language)).endsWith("> " + word + "\n");
            }
            assertThat(List.of(screen(start + "help", language), screen(start + "hulp", language)))
                    .containsOnly(screen(start + "?", language));
            assertThat(screen(start + "undo", language)).isEqualTo(screen(start + "<", language));
            assertThat(screen(start + "<;redo", language)).isEqualTo(screen(start + "<;>", language));
        }
    }

    /** "terug" and "back" leave any submenu, and "width" is Breedte, in both languages and nowhere else. */
    @ParameterizedTest
    @ValueSource(strings = {"--lang=nl", "--lang=en"})
    void backAndWidthWorkInEitherLanguage(String language) {
        for (String menu : List.of("p", "u", "t")) {
            assertThat(List.of(screen(menu + ";back", language), screen(menu + ";TERUG", language)))
                    .containsOnly(screen(menu + ";t", language));
        }
        assertThat(screen("p;width 7", language)).isEqualTo(screen("p;b 7", language));
        assertThat(List.of(screen("back", language), screen("u;width", language)))
                .allMatch(screen -> screen.contains("Fout: ") || screen.contains("Error: "));
    }

    /** Undo and redo say when they leave the puzzle, with the key that returns; other commands do not name undo. */
    @Test
    void undoSaysWhenItLeavesThePuzzle() {
        assertThat(screen("u;n;n;a1;<")).doesNotContain("andere puzzel");
        assertThat(screen("u;n;n;a1;<;<")).contains("andere puzzel; met > ga je terug");
        assertThat(screen("u;n;n;<;>")).contains("andere puzzel; met < ga je terug");
        assertThat(screen("t;g 5;c").replace("[<>?]", "")).doesNotContain("<");
    }

    /** A line of blanks at Aan or Uit is refused, so that the next line is a command again. An empty one is skipped. */
    @ParameterizedTest
    @ValueSource(strings = {"a", "u"})
    void blanksAnswerTheCharacterPrompt(String key) {
        assertThat(screen("p;" + key + "; \t")).contains("Fout: ' ' kan geen lamp zijn");
        assertThat(screen("p;" + key + "; ;t")).endsWith("Hoofdmenu> \n");
        assertThat(screen("p;" + key + ";;t")).contains(" t,").endsWith("Parameters> \n");
    }

    /** Los op names its case in the screen's characters just before the top row, and none if Volg was enough. */
    @Test
    void solveShowsItsCase() {
        String start = "p\na #\nt\nt\ni 00000/00000/00000/";
        assertThat(Session.of(start + "00000/10001\nt\nu\nl").out()).contains("> l\nOnderste rij #...#: zet A5 B5 ");
        assertThat(Session.of(start + "10000/11000\nt\nu\nl").out())
                .contains("Opgelost")
                .doesNotContain("Onderste");
    }

    /** Returns the last screen of a script whose lines end in semicolons. */
    private static String screen(String script, String... args) {
        return Session.of(script.replace(';', '\n'), args).lastScreen();
    }
}
