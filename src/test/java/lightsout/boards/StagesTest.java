package lightsout.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import lightsout.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each stage of the board reader alone. */
class StagesTest {
    private final Legend legend = BoardReaderTest.USUAL;

    /** Unfolding gives each row a line of its own, with the number of the line that it started on. */
    @Test
    void unfoldingKeepsTheLineNumbers() {
        List<Line> lines = Unfolder.unfold("b = [\n[0,1], [1,\n1],\n\n[0,0]]", legend, true);
        assertThat(lines.stream()
                        .filter(line -> line.origin().isArray())
                        .map(line -> line.number() + ":" + line.cells()))
                .containsExactly("2:01", "2:11", "5:00");
    }

    /** Cutting gives a cell for each word, number and empty field of a table, and for each character elsewhere. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {"true,,0.0 > 1_0", "| x |   | > 1_", "1,0;0,0 > 10", "x.?, > 10?", "01 / 1 > 01/1"})
    void cuttingGivesCells(String text, String cells) {
        assertThat(new Cutter(legend).cut(1, text, Origin.TYPED).cells().replace(' ', '_'))
                .isEqualTo(cells);
    }

    /** Stripping rulers and labels leaves only the lamps of a table. */
    @Test
    void theFrameGoes() {
        assertThat(new Labels(legend)
                        .strip(new Rulers(legend).strip(lines(",0,1", "+--+", "0,1,1", "1,0,1", "2,0,0", "---"))))
                .extracting(Line::cells)
                .containsExactly("11", "01", "00");
    }

    /** Grouping parts boards at a title, and says which lines each took. */
    @Test
    void groupingPartsBoards() throws Refusal {
        assertThat(new Grouper(legend).group(lines("01", "11", "00", "next", "10/01")))
                .containsExactly(new Board("01/11/00", false, 1, 3), new Board("10/01", false, 5, 5));
    }

    /** A grid takes empty cells for dark ones if it writes no others, and else for margins. */
    @Test
    void aGridSettlesItsEmptyCells() throws Refusal {
        assertThat(new Grid(lines(",x,x", ",,x"), legend).read().rows()).isEqualTo("011/001");
        assertThat(new Grid(lines(",x,x", ",.,x"), legend).read().rows()).isEqualTo("11/01");
    }

    /** Returns these texts as typed lines, numbered from 1. */
    private List<Line> lines(String... texts) {
        return IntStream.range(0, texts.length)
                .mapToObj(i -> new Cutter(legend).cut(i + 1, texts[i], Origin.TYPED))
                .toList();
    }
}
