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

    /** A line that cannot be carried out whole is refused with the cause, and the board stays as it was. */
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
                "u;n;a1 | b spel.txt | Begin neemt geen waarde, maar erachter staat 'spel.txt'",
                "u;n;a1 | l spel | Los op neemt geen waarde, maar erachter staat 'spel'",
                "u;n;a1 | los op nu | Los op neemt geen waarde, maar erachter staat 'nu'",
                "u;n;a1 | < 3 | < neemt geen waarde",
                "u;n;a1 | b 7 | B7 ligt buiten het bord",
                "u;n;a1 | 3,3 | zoals c3",
                "t;g 5 | c6 | Schoon neemt geen waarde, maar erachter staat '6'",
                "t;g 5 | w 3 | W/A/S/Z neemt geen waarde",
                "t;g 5 | o nu | 'nu' is geen vakje",
                "t;g 5 | g 1.5 | kies 1 heel getal, 0-25",
                "t;g 5;t | s spel.txt | Stoppen neemt geen waarde",
                "t;g 5;t | stop nu | Stoppen neemt geen waarde",
                "t;g 5;t | b.txt | een spatie voor de hele naam",
                "t;g 5;t | laad/a | een spatie voor de hele naam",
                "t;g 5;t | b spel\033[D2 | werken niet in een naam",
                "t;g 5;t | l;spel\033[3~2 | werken niet in een naam",
                "u;a1 | q | of typ stop"
            })
    void aSlipIsRefused(String before, String slip, String message) {
        String screen = screen(before + ";" + slip);
        assertThat(screen).startsWith(screen(before).split("\n {5}A")[0]);
        assertThat(screen.replace("\n  ", " ")).contains("Fout: ", message);
    }

    /** A key stays a key where it takes the number. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "p;b 20;t;t;g5 | Gegenereerd: 5",
                "p;b4 | breedte 4",
                "p;a1 | aan 1",
                "p;b 20;t;l2 | kan '2' niet lezen",
                "p;b 20;t;t;i 1 | Ingelezen: 1 x 1"
            })
    void aKeyStaysAKey(String script, String message) {
        assertThat(screen(script)).contains(message);
    }

    /** A comment may follow a key, a word, cells or a run; an option that takes any text keeps its #. */
    @Test
    void aCommentIsNoSlip() {
        assertThat(screen("t # draw;wwso # one;o#two;o e5 # three;t;u;c3 # 1;doe zet a1 # 2;volg # on"))
                .isEqualTo(screen("t;wwso;o;o e5;t;u;c3;d a1;v"));
        assertThat(screen("p;a #")).contains("aan #");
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
