package lightsout.additions.keeping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import lightsout.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nieuw at a terminal leads through the open levels of a pack to its end. */
class NextLevelTest extends WithPack {
    /** Writes a pack whose levels B2, A3, C3 and A1 solve, and one in which only the second and fourth can be won. */
    @BeforeEach
    void writePacks() throws IOException {
        write("four", "010/111/010;110/100/000;011/001/000;000/100/110");
        write("odd", "10/00/00;010/111/010;000/000/000;110/100/000;10/00/00");
    }

    /** Nieuw brings the next open level and goes round; from a replay it goes by number. Each row has two runs. */
    @ParameterizedTest
    @CsvSource({
        "'', l four;u;n;a3;n;n;a1;n;b2;n;c3;n, 1 2 3 4 1 3 uit Nieuwe",
        "'', l four;u;n;n;n;n, 1 2 3 4 1",
        "l four:2;u;a3, l four:1;u;n, 1 3",
        "l four:2;u;a3, l four:1;u;b2;b;n, 1 3",
        "l four;u;b2;n;a3, l four:1;u;n;n, 1 2 3",
        "l four;u;b2;n;a3, l four:1;u;b2;n, 1 2",
        "l four;u;b2;n;a3, l four:1;u;n;n;<;<;n, 1 2 3 2",
        "l four:2;u;a3, l four:1;u;b2;n;<;n, 1 3 3",
        "l four;u;b2;t;l four:4;u;a1, l four:4;u;n, 4 2",
        "l four:2;u;a3;t;l four:1;u;b2, v;u;n, 1 3",
        "l four:2;u;a3;t;l four:1;u;b2;t;b game, l game;u;n, 1 3",
        "l four:2;u;a3;t;l four:1;u;b2;b;a1, v;u;n, 1 2",
        "l four;u;b2;n;a3;n;c3;n;a1;t;l four:1;u;b2, v;u;n, 1 2",
        "l four;u;b2;n;n;c3;n;a1, l four;u;n, 2 uit Nieuwe",
        "l four;u;b2;n;n;c3;n;a1;n;n, l four, 2",
        "l four;u;b2;n;n;c3;n;a1;n;a3;n, l four;u;n;n;n;n, opnieuw 1 2 3 4 uit Nieuwe",
        "'', l odd;u;n;n;b2;n;a3;n, 2 4 2 4 uit Nieuwe",
        "l odd;u;b2;n;a3;n, l odd;u;n;n, opnieuw 1 2 3"
    })
    void nieuwBringsTheNextOpenLevel(String before, String lines, String events) {
        typed(before);
        assertThat(events(typed(lines))).isEqualTo(events);
    }

    /** A skipped level comes back after the last, with its moves. */
    @Test
    void aSkippedLevelComesBackWithItsMoves() {
        typed("l four;u;b2;n;c1;c2;n;c3;n");
        assertThat(typed("l four;u;a1;n").lastScreen()).contains("Zetten: 2", "Bord 2 van 4", "nog open: 2\n");
    }

    /** If the only open board is the one on the screen, the pack ends and says how to return, also if it is twice. */
    @Test
    void theOnlyOpenBoardIsNoCircle() throws IOException {
        write("twice", "010/111/010;110/100/000;010/111/010");
        Session run = typed("l twice;u;n;a3;n;n");
        assertThat(events(run)).isEqualTo("1 2 3 uit Nieuwe");
        assertThat(run.lastScreen()).contains("nog open: 1, 3\nTerug naar het open level: typ T");
    }

    /** A dark level counts as solved, and those without a solution are counted apart, so the pack can be finished. */
    @Test
    void aLevelThatCannotBeWonIsNotOpen() {
        Session run = typed("l odd;u;b2;n;a3;n");
        assertThat(progress(run))
                .startsWith("1 van 5 opgelost, 2 zonder oplossing; nog open: 2, 4")
                .endsWith("3 van 5 opgelost, 2 zonder oplossing; er is geen level meer open.");
        assertThat(run.out()).doesNotContain("Terug naar");
        assertThat(typed("l odd", "--lang=en").out())
                .contains("3 of 5 solved, 2 without a solution; no level is left open.");
    }

    /** A level without a solution keeps its moves, though it is not open. */
    @Test
    void aLevelWithoutASolutionKeepsItsMoves() {
        typed("l odd:1;u;a1;n");
        assertThat(typed("l odd:1").lastScreen()).contains("Zetten: 1").doesNotContain("al opgelost");
    }

    /** The last screen says that a level is solved already only if others are open, and why a shown one stays open. */
    @ParameterizedTest
    @CsvSource({
        "l four;u;s, blijft open",
        "l four;u;l, blijft open",
        "l four;u;b2, ''",
        "l four;u;b2;b;s, ''",
        "u;n;s, ''",
        "l four;u;b2;t;l four:1, al opgelost",
        "l four;u;b2;n;a3;t;l four:1;u;n, al opgelost",
        "l four;u;b2;n, ''",
        "l odd;u;b2;n;a3;t;l odd:2, ''"
    })
    void theScreenSaysWhatCounts(String lines, String said) {
        String screen = typed(lines).lastScreen();
        assertThat(screen.contains("blijft open")).isEqualTo(said.equals("blijft open"));
        assertThat(screen.contains("al opgelost")).isEqualTo(said.equals("al opgelost"));
    }

    /** A stray try at a solved level does not come back when the place is just past the level before it. */
    @Test
    void anOldTryAtASolvedLevelIsPassedOver() {
        typed("l four:2;u;a3;b;c1");
        typed("l four:1;u;b2");
        assertThat(events(typed("l four"))).isEqualTo("3");
    }

    /** A script gets every level by number, whatever it solves, and none of the lines on progress. */
    @Test
    void aScriptGoesByNumber() {
        Session run = script("l odd;u;n;s;n;n;a3;n;n");
        assertThat(events(run)).isEqualTo("1 2 3 4 5 uit Nieuwe");
        assertThat(run.out()).doesNotContain("opgelost", "blijft open", "Terug naar");
    }
}
