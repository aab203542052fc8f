package lightsout.additions.keeping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Playing a pack within one run. */
class PackTest extends WithPack {
    /** Nieuw follows the pack for as long as the puzzle is one of its levels. */
    @ParameterizedTest
    @CsvSource({
        "l pack;u;s;n;n;a1;n;n;n;n, 1 2 3 4 5 uit Nieuwe Nieuwe",
        "l pack:4;u;n;<;n, 4 5 5",
        "l pack;u;n;n;<;<;n, 1 2 3 2",
        "l pack:2;t;g 2;t;u;n, 2 Nieuwe",
        "l pack:2;l lone;u;n;<;<;n, 2 Nieuwe 3",
        "l pack:2;l pack:9;l missing;u;n, 2 Fout Fout 3",
        "l pack:2;p;o j;t;u;n, 2 Nieuwe",
        "l pack:2;l lone:1;u;n, 2 1 uit Nieuwe"
    })
    void nieuwStartsTheNextLevel(String script, String events) {
        assertThat(events(script(script))).isEqualTo(events);
    }

    /** A puzzle is a level only if it came as one, and undo and redo bring a level back with its pack. */
    @ParameterizedTest
    @CsvSource({
        "l pack:2;t;i 010/111/010;t;u;n, 2 Nieuwe",
        "l pack:2;t;o a1 a1;t;u;n, 2 Nieuwe",
        "l pack:2;l cross;u;n, 2 Nieuwe",
        "l pack;u;n;n;n;<;<;<;n, 1 2 3 4 2",
        "l pack:2;l other;<;u;n, 2 1 3",
        "l pack:2;l other;<;>;u;n;n, 2 1 2 uit Nieuwe",
        "l pack:2;t;g 2;<;t;u;n, 2 3"
    })
    void onlyWhatCameAsALevelIsOne(String script, String events) throws IOException {
        write("cross", "010/111/010");
        write("other", "111/000/000;000/000/111");
        assertThat(events(script(script))).isEqualTo(events);
    }

    /** No generated puzzle is a level, though this pack has every lit board of 2 by 2. */
    @Test
    void aGeneratedPuzzleIsNoLevel() throws IOException {
        write("all", "00/01;00/10;00/11;01/00;01/01;01/10;01/11;10/00;10/01;10/10;10/11;11/00;11/01;11/10;11/11");
        assertThat(events(script("l all;t;g 2;t;u;n;n;n"))).isEqualTo("1 Nieuwe Nieuwe Nieuwe");
        typed("u;n;a1;n;a1", "--size=2");
        assertThat(events(typed("l all"))).isEqualTo("1");
    }

    /** A save goes on in the open pack; of equal levels it is the last that was reached, or else the first. */
    @ParameterizedTest
    @CsvSource({
        "l pack:2;u;a1;t;b game;l pack;l game;u;n, 2 1 2 3",
        "l pack;b game;l pack:3;l game, 1 3 1",
        "l pack;b game;l pack:5;l game, 1 5 4",
        "l pack:2;b game;l lone:1;l game;u;n, 2 1 Nieuwe",
        "l pack:2;b game;l lone:1;<;t;g 2;t;l game, 2 1 2"
    })
    void aSaveGoesOnInTheOpenPack(String script, String events) {
        assertThat(events(script(script))).isEqualTo(events);
    }

    /** FILE opens its pack, also if the first command leaves it. */
    @Test
    void theFileIsTheOpenPack() {
        script("l pack:2;b game");
        assertThat(events(script("l game", "pack"))).isEqualTo("1 2");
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

    /** A level without a solution points to Nieuw, and any other such board to Genereer. */
    @ParameterizedTest
    @CsvSource({"l dead:2, Nieuw", "l dead;u;n, Nieuw", "l dead:2;b game;l game, Nieuw", "l dead;t;i 10, Genereer"})
    void aLevelWithoutASolutionPointsToNieuw(String script, String option) throws IOException {
        write("dead", "11/11;10/");
        assertThat(script(script).lastScreen()).containsPattern("geen oplossing; .*" + option);
    }

    /** With a FILE the first screen advises neither N nor V, as both would leave what was loaded. */
    @ParameterizedTest
    @ValueSource(strings = {"pack", "lone", "01/11"})
    void theFirstScreenFitsTheFile(String file) {
        typed("u;n;a1");
        assertThat(typed("").out()).contains("dan N", "Typ V");
        assertThat(typed("", file).out()).contains("Typ U", "Met <").doesNotContain("dan N", "Typ V");
    }

    /** Laad or Bewaar in Puzzel is pointed to Hoofdmenu, and never told to leave the name out. */
    @ParameterizedTest
    @ValueSource(strings = {"l pack:3", "b spel"})
    void aFileNameInPuzzelIsShownTheWay(String line) {
        assertThat(script("u;n;" + line).lastScreen())
                .contains("Zetten: 0", "Fout: ", "Hoofdmenu")
                .doesNotContain("weg");
    }
}
