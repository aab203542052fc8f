package lightsout.boards;

import static lightsout.boards.BoardReaderTest.USUAL;
import static lightsout.boards.BoardReaderTest.read;
import static lightsout.boards.BoardReaderTest.remarks;
import static lightsout.boards.BoardReaderTest.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import lightsout.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A solution is no level, and no lamps are lost without a word. In these texts a tilde ends a line. */
class PacksTest {
    private final Packs packs = new Packs(new Random(2022));

    /** Random levels with named fields give their boards and not their solutions, without any remark. */
    @Test
    void objectsAndSheetsGiveOnlyTheirLevels() throws Refusal {
        for (int i = 0; i < 1000; i++) {
            for (Packs.Pack pack : List.of(packs.objects(), packs.sheet())) {
                assertThat(rows(pack.text(), USUAL)).as(pack.text()).isEqualTo(pack.boards());
                assertThat(remarks(pack.text())).as(pack.text()).isEmpty();
            }
        }
    }

    /** Random typed levels give their boards and not their solutions. */
    @Test
    void notesGiveOnlyTheirLevels() throws Refusal {
        for (int i = 0; i < 1000; i++) {
            Packs.Pack pack = packs.notes();
            assertThat(rows(pack.text(), USUAL)).as(pack.text()).isEqualTo(pack.boards());
        }
    }

    /** A list with a slip of one character gives the boards that were meant, or else a remark or a refusal. */
    @Test
    void aSlipInAListIsNeverSilent() {
        int refused = 0;
        for (int i = 0; i < 4000; i++) {
            Packs.Pack pack = packs.slip();
            try {
                if (remarks(pack.text()).isEmpty()) {
                    assertThat(rows(pack.text(), USUAL)).as(pack.text()).isEqualTo(pack.boards());
                }
            } catch (Refusal refusal) {
                assertThat(refusal.line()).as(pack.text()).isPositive();
                refused++;
            }
        }
        assertThat(refused).isBetween(1000, 3900);
    }

    /** What is not read is named once, with its line. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '^',
            value = {
                "1110,0000/0101/1100 > line 1: '1110'",
                "010/111/010/000,111/000 > line 1: '111/000'",
                "010/111/010~# example: 110/100/000 > line 2: '# example: 110/100/000'",
                "010/111/010 # was 110/100/000 > line 1: '010/111/010 # was 110/100/000'",
                "a: 010/111/010~* * *~b: 110/100/000 > line 2: '* * *'",
                "[{board: '01/11'},~{id: 2}] > line 2: '{id: 2}'",
                "{board: '01/11'}~{} > line 2: '{}'",
                "[{board: '01/11'},~{board: [0,1,1]}] > line 2: '{board: [0,1,1]}'",
                "[{board: '01/11'},~{baord: '110/100/000'}] > line 2 has no board in a field such as board",
                "{a: {board: '01/11'},~b: {board: 'not yet'}} > line 2: 'board: not yet'",
                "{levels: [{board: '01/11'}],~extra: [[0,1],[1,1]]} > line 2: 'extra: [[0,1],[1,1]]'",
                "a = {board: '01/11'}~b = [[1,0],[0,1]] > line 2: 'b = [[1,0],[0,1]]'",
                "{board: [[0,1],[1,1]]~,[0,0]]} > line 2: ',[0,0]]}'",
                "{board: '01/11'}~# {board: '10\\n01'} > line 2: '# {board: '10\\n01'}'",
                "~{board: 'top\\n01\\n11'} > line 2: 'top'",
                "{board: '01/11',~torus: 'maybe'} > line 2: 'torus: maybe'",
                "My levels,~id,board~1,01/11 > line 1: 'My levels,'",
                "id,board,done~1,01/11,~,,~2,,FALSE > line 4: '2,FALSE'",
                "id,board~1,01/11~2,not yet > line 3: '2,not yet'"
            })
    void whatIsNotReadIsNamed(String text, String remark) throws Refusal {
        assertThat(remarks(text.replace('~', '\n'))).singleElement().asString().contains(remark);
    }

    /** The other fields of a level, and a pack's own numbers, need no remark. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{board: '01/11', goal: '111/111/111', meta: {mask: [[0,1],[1,1]]}}",
                "{version: '1.0.0', made: '10/11/2021', id: '001', size: [10, 10], levels: [{board: '01/11'}]}",
                "{theme: {grid: '#001100'}, grid: '10x10', levels: [{board: '01/11'}]}",
                "/**~ * My levels~ */~let x = 0;~const levels = [{board: '01/11'}];",
                "100,010/111/010~101,110/100/000"
            })
    void aNameExcusesItsLamps(String text) throws Refusal {
        assertThat(remarks(text.replace('~', '\n'))).isEmpty();
    }

    /** The nearest "torus" counts: the level's own, or else that of its pack. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{levels: [{board: '01/11', torus: null}, {board: '01/11', torus: false}], Torus: True}",
                "[{torus: 1, levels: [{board: '01/11'}]}, {levels: [{board: '01/11'}]}]",
                "board;torus~01/11;WAAR~01/11;"
            })
    void theNearestTorusCounts(String text) throws Refusal {
        assertThat(read(text.replace('~', '\n'), USUAL).boards())
                .extracting(Board::torus)
                .containsExactly(true, false);
    }

    /** Each board keeps its own line, although solutions and cells of several lines stand above it. */
    @Test
    void boardsKeepTheirLines() throws Refusal {
        assertThat(read("board,solution\n01/11,\"10\n01\"\n10/01,", USUAL).boards())
                .extracting(Board::firstLine)
                .containsExactly(2, 4);
        assertThat(read("{solution: [\n[0],\n[1]],\ngrid: '01/11'}", USUAL).boards())
                .extracting(Board::firstLine)
                .containsExactly(4);
    }
}
