package lightsout.additions.keeping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import lightsout.Session;
import lightsout.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which levels are solved, and what follows from that. B2 solves levels 1 and 4, and A3 solves level 2. */
class SolvedTest extends WithPack {
    private static final String SOLVED = STATE + "/solved";

    /** A board is solved by Doe zet or Volg, wherever it came from, and nothing takes that back. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            l pack;u;b2                            | 2-3, 5
            l pack;u;v                             | 2-3, 5
            l pack;u;b2;<;b                        | 2-3, 5
            l pack;u;b2 a1                         | 1-5
            l pack;u;s                             | 1-5
            l pack;u;l;<;>                         | 1-5
            l pack;u;s;v;h                         | 1-5
            l pack;u;s;<;b2                        | 2-3, 5
            l pack;t;c                             | 1-5
            t;i 110/100/000;t;u;a3                 | 1, 3-5
            t;i 010/111/010;t;p;o j;t;u;b2         | 1-5
            """)
    void onlyThePlayersOwnMovesSolve(String play, String open) {
        typed(play);
        assertThat(progress(typed("l pack"))).singleElement().asString().endsWith("nog open: " + open);
    }

    /** A win on a torus solves those lamps on a torus only. */
    @Test
    void aWinOnATorusCountsForTheTorus() {
        assertThat(typed("t;i 010/111/010;t;p;o j;t;u;b2").out()).contains("Opgelost in 1 zet");
        assertThat(home().resolve(SOLVED)).hasContent("010/111/010 torus");
    }

    /** The progress follows the line of a level, a win on a level and the end of the pack, and nothing else. */
    @Test
    void theProgressIsShown() {
        assertThat(typed("l pack;u;b2;n;s;t;l pack:5;u;n").out())
                .contains("Cross\n0 van 5 opgelost; nog open: 1-5\n")
                .contains("volgende puzzel.\n2 van 5 opgelost; nog open: 2-3, 5\n")
                .contains("Corner\n2 van 5 opgelost; nog open: 2-3, 5\n")
                .contains("End\n2 van 5 opgelost; nog open: 2-3, 5\n");
        assertThat(progress(typed("l pack:2;u;s"))).hasSize(2);
        assertThat(progress(typed("v"))).hasSize(1);
        assertThat(progress(typed("t;i 010/111/010;t;u;b2;n"))).isEmpty();
    }

    /** A long list of open levels is cut short, so that the line fits. */
    @Test
    void aLongListIsCutShort() {
        BitSet open = new BitSet();
        for (int number = 1; number < 10_000; number += 2) {
            open.set(number);
        }
        assertThat(new ProgressLine(open, 0, 10_000).in(Language.DUTCH))
                .isEqualTo("5000 van 10000 opgelost; nog open: 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, ...");
        assertThat(new ProgressLine(open, 2500, 10_000).in(Language.DUTCH))
                .isEqualTo("2500 van 10000 opgelost, 2500 zonder oplossing; nog open: 1, 3, 5, 7, 9, 11, ...");
    }

    /** Going back to a skipped level by V costs nothing: the pack opens with the game that was left further on. */
    @Test
    void goingBackCostsNoProgress() throws IOException {
        write("pack", "010/111/010;110/100/000;011/001/000;000/100/110;000/001/011");
        typed("u;b2;n;a1;n;c3;n;a1;n;b2", "pack");
        assertThat(events(typed("v;u;a1 a3;n", "pack"))).isEqualTo("5 2 5");
        assertThat(typed("", "pack").out()).containsSubsequence("Zetten: 1", "Bord 5 van 5", "nog open: 5\n");
    }

    /** A try that was abandoned does not come back once its level is solved, but a replay at the place goes on. */
    @Test
    void aSolvedLevelStartsAnew() {
        typed("l pack:2;u;c1;c2");
        typed("t;i 110/100/000;t;u;a3;n");
        typed("l pack:1;u;b2");
        assertThat(typed("l pack:1;u;n").out()).contains("Bord 2").doesNotContain("Zetten: 2");
        typed("l pack:2;u;c1");
        assertThat(typed("l pack").out()).containsSubsequence("Zetten: 1", "Bord 2");
        assertThat(typed("l pack:2").out()).doesNotContain("Zetten: 1");
    }

    /** A pack that is solved says so, starts again after its end, and is then replayed in order. */
    @Test
    void aSolvedPackStartsAgain() throws IOException {
        write("pack", "010/111/010;110/100/000");
        assertThat(typed("l pack;u;b2;n;a3;n").out())
                .contains("volgt geen ander level.\n2 van 2 opgelost; er is geen level meer open.\nNieuwe puzzel");
        assertThat(events(typed("l pack;u;b2;t;l pack;l pack"))).isEqualTo("opnieuw 1 2 2");
    }

    /** A win in another window shows at the next level. */
    @Test
    void twoWindowsShareTheirWins() {
        Session.Pause other = () -> typed("l pack:2;u;a3");
        assertThat(progress(Session.withPauses(home(), "l pack\nu\n", other, "n\n")))
                .containsExactly("0 van 5 opgelost; nog open: 1-5", "1 van 5 opgelost; nog open: 1, 3-5");
    }

    /** The win is written before the game and the place: if all three fail, the one warning names the first. */
    @Test
    void theWinIsWrittenFirst() {
        Session.Pause block = () -> {
            Files.move(home().resolve(STATE), home().resolve("away"));
            write(STATE, "a file in the place of the folder");
        };
        String warning =
                Session.withPauses(home(), "l pack\nu\n", block, "b2\n").lastScreen();
        assertThat(warning).containsOnlyOnce("Gebruik Bewaar").contains("lightsout/solved'");
    }

    /** A win that cannot be written is said once and stops nothing else; it is written as soon as that works. */
    @Test
    void aWinThatCannotBeWrittenWaits() throws IOException {
        Path file = Files.createDirectories(home().resolve(SOLVED));
        Session.Pause mend = () -> {
            assertThat(events(typed("v"))).isEqualTo("3");
            Files.delete(file);
        };
        Session run = Session.withPauses(home(), "l pack\nu\nb2\nn\na3\nn\n", mend, "a1\n");
        assertThat(run.out()).containsOnlyOnce("Gebruik Bewaar").contains("nog open: 3, 5");
        assertThat(Files.readAllLines(file)).containsExactlyInAnyOrder("010/111/010", "110/100/000");
    }
}
