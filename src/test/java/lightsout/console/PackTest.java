package lightsout.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lightsout.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Playing a pack from start to end. In these scripts and packs a semicolon ends a line. */
class PackTest {
    private static final Pattern EVENT = Pattern.compile("Bord (\\d) van|pak is (uit)|(Nieuwe) puzzel");

    @TempDir
    private Path home;

    /** Writes a pack of five levels, of which the first comes again as the fourth, and a lone board. */
    @BeforeEach
    void writeFiles() throws IOException {
        write("pack", "name,board;Cross,010/111/010;Corner,110/100/000;Wide,111/010;Again,010/111/010;End,101/000/101");
        write("lone", "1111/1111");
    }

    /** Nieuw follows the pack for as long as the puzzle is one of its levels. */
    @ParameterizedTest
    @CsvSource({
        "l pack;u;s;n;n;a1;n;n;n;n, 1 2 3 4 5 uit Nieuwe Nieuwe",
        "l pack:4;u;n;<;n, 4 5 5",
        "l pack;u;n;n;<;<;n, 1 2 3 2",
        "l pack:2;t;g 2;t;u;n, 2 Nieuwe",
        "l pack:2;l lone;u;n;<;<;n, 2 Nieuwe 3",
        "l pack:2;l pack:9;l missing;u;n, 2 3",
        "l pack:2;p;o j;t;u;n, 2 Nieuwe",
        "l pack:2;l lone:1;u;n, 2 1 uit Nieuwe"
    })
    void nieuwStartsTheNextLevel(String script, String events) {
        assertThat(events(script(script))).isEqualTo(events);
    }

    /** A pack goes on at its newest kept game, and opening it writes nothing. A number, or a script, starts anew. */
    @Test
    void aPackGoesOnWhereItWasLeft() throws IOException {
        typed("u;b2;n;c1", "pack");
        typed("u;n;a1");
        List<Path> files = Session.files(home, "");
        assertThat(typed("l pack").out()).containsSubsequence("Zetten: 1", "Bord 2 van 5, regel 3: Corner");
        assertThat(typed("", "pack").out()).containsSubsequence("Zetten: 1", "Bord 2 van 5");
        assertThat(Session.files(home, "")).isEqualTo(files);
        assertThat(events(script("l pack"))).isEqualTo("1");
        assertThat(events(typed("l pack;u;n;t;l lone"))).isEqualTo("2 3");
        assertThat(events(typed("l pack;u;n"))).isEqualTo("3 4");
        assertThat(typed("", "pack:2").out()).contains("Bord 2 van 5").doesNotContain("Zetten: 1");
    }

    /** A level is the board that --check checks: --torus and a torus column count, and the parameter does not. */
    @Test
    void theTorusParameterHasNoSay() throws IOException {
        write("mixed", "torus,board;yes,0110/1111;no,110/100/000");
        write("titled", "Torus levels;010/111/010;110/100/000");
        assertThat(script("p;o j;t;l pack").lastScreen()).doesNotContain("torus");
        assertThat(script("l mixed").lastScreen()).contains("torus");
        assertThat(script("l mixed;u;n").lastScreen()).doesNotContain("torus");
        assertThat(script("p;o n;t;l titled;u;n", "--torus").lastScreen()).contains("torus", "Bord 2 van 2");
        assertThat(script("p;o j;t;l titled").lastScreen()).contains("Fout: regel 1: 'Torus levels' noemt");
    }

    /** A lone board takes the parameter, unless it has a torus field. */
    @Test
    void aLoneBoardTakesTheParameter() throws IOException {
        write("flat", "{\"board\": \"010/111/010\", \"torus\": false}");
        assertThat(script("p;o j;t;l lone").lastScreen()).contains("torus");
        assertThat(script("p;o j;t;l flat").lastScreen()).contains("3 x 3").doesNotContain("torus");
    }

    /** The levels are those of --solve, also where a reader of one board would join them or have no doubt. */
    @Test
    void theLevelsAreThoseOfSolve() throws IOException {
        write("small", "01;11;;10;11");
        write("doubtful", "010;111;010;;110;110;100;000");
        assertThat(script("l small").lastScreen()).contains("Ingelezen: 2 x 2", "Bord 1 van 2");
        assertThat(script("l doubtful").lastScreen()).contains("Fout: regel 5: dit kan een bord van 4 x 3");
    }

    /** Invoer takes one board, and says how many it got. */
    @Test
    void invoerRefusesAPack() {
        assertThat(script("t;i;01/11;11/01;").lastScreen()).contains("Fout: ", "2 borden");
    }

    /** A board without a solution says so however it comes, and one that has a solution does not. */
    @ParameterizedTest
    @ValueSource(strings = {"t;i 10", "l dead:2", "l dead;u;n", "t;i 10;t;b game;l game"})
    void aBoardWithoutASolutionSaysSo(String script) throws IOException {
        write("dead", "11/11;10/");
        assertThat(script(script).lastScreen()).contains("Dit bord heeft geen oplossing");
        assertThat(script("l dead;t;i 11").out()).doesNotContain("geen oplossing");
    }

    /** Laad or Bewaar in Puzzel is pointed to Hoofdmenu, and never told to leave the name out. */
    @ParameterizedTest
    @ValueSource(strings = {"l pack:3", "b spel"})
    void aFileNameInPuzzelIsShownTheWay(String line) {
        assertThat(script("u;n;" + line).lastScreen())
                .contains("Zetten: 0", "Fout: ", "Hoofdmenu")
                .doesNotContain("weg");
    }

    /** Returns what a run has said of packs and new puzzles: the number of a level, "uit" or "Nieuwe". */
    private static String events(Session run) {
        return EVENT.matcher(run.out())
                .results()
                .map(event -> EVENT.matcher(event.group()).replaceAll("$1$2$3"))
                .collect(Collectors.joining(" "));
    }

    /** Writes a file in the home folder. */
    private void write(String name, String lines) throws IOException {
        Files.writeString(home.resolve(name), lines.replace(';', '\n'));
    }

    /** Runs a script. */
    private Session script(String lines, String... args) {
        return Session.in(home, lines.replace(';', '\n'), args);
    }

    /** Runs the game at a terminal. */
    private Session typed(String lines, String... args) {
        return Session.atTerminal(home, lines.replace(';', '\n'), args);
    }
}
