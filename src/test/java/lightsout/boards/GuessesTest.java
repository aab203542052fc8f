package lightsout.boards;

import static lightsout.boards.BoardReaderTest.remarks;
import static lightsout.boards.BoardReaderTest.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import lightsout.Session;
import lightsout.text.Language;
import lightsout.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the reader doubts, and how --size ends that. In these texts a tilde ends a line. */
class GuessesTest {
    /** A doubt names its line, the size that was read, its reason and the ways to settle it. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "~0110~1001~~1111~0000 > Line 2 was read as 4 x 4 > an empty line",
                "0,1~1,1~,~1,0~0,1 > Line 1 was read as 4 x 2 > an empty line",
                "010111010~110100000 > Line 1 was read as 2 x 9 > a whole board",
                "~{\"board\": \"0101110100000000\"} > Line 2 was read as 1 x 16 > a whole board",
                "// 010~// 111 > Line 2 was read as 1 x 3 > one row of a larger",
                "cbind(c(1,1,0), c(0,0,1)) > Line 1 was read as 2 x 3 > R fills by column",
                "matrix(c(1,1,~0,0), nrow = 2, byrow = FALSE) > Line 1 was read as 2 x 2 > R fills by column",
                "structure(c(1,1,0,0), dim = c(2L, 2L)) > Line 1 was read as 1 x 4 > R fills by column"
            })
    void aDoubtIsTold(String text, String beginning, String reason) throws Refusal {
        assertThat(remarks(text.replace('~', '\n')))
                .anySatisfy(remark -> assertThat(remark).startsWith(beginning).contains(reason, " / ", "--size"));
    }

    /** A number that fits as a row is read as one, with a remark whose advice works. */
    @ParameterizedTest
    @ValueSource(strings = {"Level 100 / 010/111/010", "010/111/010 / 100 points"})
    void aRowThatMayBeANumberIsTold(String text) throws Refusal {
        assertThat(remarks(text))
                .singleElement()
                .asString()
                .startsWith("Line 1 was read as 4 x 3")
                .contains("a number", "a comma");
        assertThat(remarks(text.replace(" / ", ", "))).isEmpty();
    }

    /** A name at a lone slash is named in a remark if it may be a mistyped row. */
    @ParameterizedTest
    @CsvSource({"1?0 / 010/111/010, 1?0", "110 / 1110/1010/1101, 110", "0100/1110/0100 / 11, 11"})
    void aNameThatMayBeARowIsNamed(String text, String name) throws Refusal {
        assertThat(remarks(text)).containsExactly("Skipped on line 1: '" + name + "'");
    }

    /** A text that says what it means raises no doubt. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 1 1 0~~1 0 0 1~~0 0 0 1",
                "x,,x~,,~x,,x~,x,",
                "|0|1|~|---|---|~|1|0|~|0|0|",
                "[~[~0,~1~],~[~1,~1~],~[~1,~0~]~]",
                "010111010/110100000",
                "100 / 010 / 111 / 010",
                "1110 / 1110/1010/1101",
                "{\"board\": [[0,1,0,1,1,1,0,1,0], [1,1,0,1,0,0,0,0,0]]}~{\"board\": \"10\"}",
                "matrix(c(1,1,~0,0), nrow = 2, byrow = TRUE)",
                "np.matrix([[0,1],[1,1]])"
            })
    void aClearTextRaisesNoDoubt(String text) throws Refusal {
        assertThat(remarks(text.replace('~', '\n'))).noneMatch(remark -> remark.contains("was read as"));
    }

    /** Ten doubts are told at most, and the menus do not point to a flag that they lack. */
    @Test
    void doubtsAreFewAndFitThePlace() throws Refusal {
        assertThat(remarks("// 010\n".repeat(30))).hasSize(10);
        assertThat(Session.of("t\ni 010111010").lastScreen())
                .contains("gelezen als 1 x 9", "met /")
                .doesNotContain("--size");
    }

    /** With --size 2x3, flat and stacked boards are cut, without a doubt. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "010111~110100",
                "0;1;0;1;1;1~1;1;0;1;0;0",
                "[[0,1,0,1,1,1], [1,1,0,1,0,0]]",
                "a = [0,1,0,1,~1,1]~b = [1,1,0,1,0,0]",
                "010~111~110~100",
                "010~111~~110~100",
                "1~010~111~Level 100~110~100",
                "a: 010/111~b: 110/100",
                "{\"board\": [0,1,0,1,1,1]}~{\"board\": \"110100\"}"
            })
    void aSizeCutsTheBoards(String written) throws Refusal {
        String text = written.replace('~', '\n');
        assertThat(rows(text, sized(2, 3))).isEqualTo("010/111 110/100");
        assertThat(BoardReaderTest.read(text, sized(2, 3)).remarks()).allMatch(line -> line.startsWith("Skipped"));
    }

    /** A size comes before the square, and lifts the limits of one grid; a count or a size may head the stack. */
    @Test
    void aSizeEndsEveryGuess() throws Refusal {
        assertThat(rows("easy: " + "1".repeat(9) + "0".repeat(27), sized(4, 9)))
                .isEqualTo("111111111" + "/000000000".repeat(3));
        assertThat(rows(("1".repeat(25) + "\n").repeat(25), sized(5, 5)).split(" "))
                .hasSize(25);
        assertThat(rows("11\n" + "010\n111\n".repeat(11), sized(2, 3)))
                .isEqualTo("010/111 ".repeat(11).strip());
        assertThat(rows("1 1\n" + "1\n".repeat(3), sized(1, 1))).isEqualTo("1 1 1");
    }

    /** With --size 3, a board of another size is refused with its line and the size that was read. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "010/111/010~0110/1001 > line 2: the board is 2 x 4",
                "010/111/010/110/100/000 > line 1: the board is 6 x 3",
                "//////// / 1 > line 1: the board is 1 x 1",
                "010~111~010~110 > line 1: the board is 4 x 3",
                "0 1 0   1 1 0~1 1 1   1 0 0~0 1 0   0 0 0 > line 1: the board is 3 x 6",
                "~{\"board\": [[0,1],[1,1]]} > line 2: the board is 2 x 2"
            })
    void anotherSizeIsRefused(String text, String message) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> rows(text.replace('~', '\n'), sized(3, 3)));
        assertThat(refusal.in(Language.ENGLISH)).contains(message, "3 x 3");
    }

    /** Returns the usual characters with this size. */
    static Legend sized(int height, int width) {
        return new Legend('X', '.', new Size(height, width), true);
    }
}
