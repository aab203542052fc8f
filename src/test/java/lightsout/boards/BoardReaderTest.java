package lightsout.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lightsout.Session;
import lightsout.game.Naive;
import lightsout.text.Language;
import lightsout.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards as people write them: the right board, or a refusal with its cause. */
class BoardReaderTest {
    static final Legend USUAL = new Legend('X', '.', Size.ANY, false);

    /** Each of these forms is read as 011/100. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "011/100",
                "011\n100",
                "0 1 1\n\n1\t0\u00A00",
                "0,1,1,\n,,,\n1,0,0,",
                "0;1;1\n1;0;0",
                "-xX|x--|",
                ".##\n#..",
                "_@@\n@__",
                ".Oo/o..",
                ".**;*..",
                "\"0\",\"1\",\"1\"\n\"1\",\"0\",\"0\"",
                "|0|1|1|\n|1|0|0|",
                "[0][1][1]\n[1][0][0]",
                "`011/100`",
                "[[0,1,1],[1,0,0]]",
                "[0 1 1; 1 0 0]",
                "{{0,1,1},{1,0,0}}",
                "((0, 1, 1), (1, 0, 0))",
                "[\"011\", \"100\"]",
                "A = [0 1 1; 1 0 0];",
                "x = [0 1 1;\n 1 0 0];",
                "{\"name\": \"o\", \"board\": [[0,1,1],[1,0,0]]}",
                "int[][] b = {{0,1,1},{1,0,0}};",
                "np.array([[0, 1, 1],\n [1, 0, 0]])",
                "board = [\n [0,1,1],\n [1,0,0]\n]",
                "[\n [\n 0,\n 1,\n 1\n ],\n [\n 1,\n 0,\n 0\n ]\n]",
                "Level 3\n011\n100\nGood luck",
                "Level 1\n011/100",
                "Level 1\n[[0,1,1],[1,0,0]]",
                "A,B,C\n0,1,1\n1,0,0",
                "```\n011\n100\n```",
                " 2 | . (X)(X)|  Zetten: 10\n 1 |[X] .  . |\n     A  B  C    torus  pen 1\nPuzzel> ",
                "2 | . X X |\n1 | X . . |",
                " 2 | . \033[30;103m X \033[0m X |  Moves: 0\n 1 | X  .  . |"
            })
    void readsTheSameBoardInEveryForm(String text) throws Refusal {
        assertThat(rows(text, USUAL)).isEqualTo("011/100");
    }

    /** Returns texts that come close to another meaning, each with the screen's characters and its board. */
    static Stream<Arguments> nearMisses() {
        return Stream.of(
                Arguments.of("1 | 0 |\n0 | 1 |", "X.", "10/01"),
                Arguments.of("10 | 01 |", "X.", "10/01"),
                Arguments.of(" 1 | X  .  X |  Zetten: 0\n     A  B  C", "X.", "101"),
                Arguments.of("Level,1\n0,1\n1,1", "X.", "01/11"),
                Arguments.of("# Level 1\n011\nsize,1,1,1", "X.", "011"),
                Arguments.of("[\n [\n  1,\n  0\n ]\n]", "X.", "10"),
                Arguments.of("[\n[\n1 0\n0 1\n]]", "X.", "10/01"),
                Arguments.of("[[1],[0]]", "X.", "1/0"),
                Arguments.of("\"1\",\"0\"", "X.", "10"),
                Arguments.of("[0,1],[1,1],\n[0,0],[1,0]", "X.", "01/11/00/10"),
                Arguments.of("#O#\nOO#", "O#", "010/110"),
                Arguments.of("01/11", "01", "10/00"),
                Arguments.of("Xx/xx", "Xx", "10/00"),
                Arguments.of("/;/|;;/", "/;", "101/001"),
                Arguments.of("\",\"\n,,\"", "\",", "101/001"),
                Arguments.of(": [:] .\n. . :", ":.", "110/001"),
                Arguments.of("2|0\n0|2", "20", "10/01"),
                Arguments.of(" 2 | A |  Zetten: 0\n 1 | \u25CB |\n     A", "A\u25CB", "1/0"));
    }

    /** The screen's characters come before the usual ones, and before filler. */
    @ParameterizedTest
    @MethodSource("nearMisses")
    void tellsLookalikesApart(String text, String onOff, String expected) throws Refusal {
        assertThat(rows(text, new Legend(onOff.charAt(0), onOff.charAt(1), Size.ANY, false)))
                .isEqualTo(expected);
    }

    /** Returns bad texts, each with the part of the message that locates its fault. */
    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("011\n\n10\n001", "line 3: row 2 from the top is 2 wide, the first 3"),
                Arguments.of("011/10", "line 1: row 2 from the top"),
                Arguments.of("011\nhello\n001", "line 2: 'hello' is not a lamp"),
                Arguments.of("1?0\n011\n001", "line 1: '1?0'"),
                Arguments.of("0110\n1?0?", "line 2: '1?0?'"),
                Arguments.of("1\uD83D\uDE000\n011", "line 1: '1\uD83D\uDE000'"),
                Arguments.of("1;?;0\n0;1;1", "line 1: '?'"),
                Arguments.of(",NaN,1,0\n,0,1,1", "line 1: 'NaN'"),
                Arguments.of("0\t1\t1\n1\t0\tapprox. 1", "line 2: 'approx. 1'"),
                Arguments.of("1?0\n011/100", "line 1: '1?0'"),
                Arguments.of("Title\n010/1?1", "line 2: '1?1'"),
                Arguments.of("01/11\n00", "line 1: '01/11'"),
                Arguments.of("#.#\nO.#", "line 2: '#' and 'O' would both mean 'on'"),
                Arguments.of("-1-\n010", "line 2: '-' and '0' would both mean 'off'"),
                Arguments.of("1".repeat(21), "line 1: a row of 21 lamps"),
                Arguments.of("1\n".repeat(21), "line 21: too many rows"),
                Arguments.of(("1".repeat(25) + "\n").repeat(25), "line 21: too many rows"),
                Arguments.of("hello", "found no row"),
                Arguments.of("", "found no row"),
                Arguments.of(" 3 | X |  Moves: 0\n 1 | X |", "line 2: the rows do not count down"),
                Arguments.of(" 3 | X |  Moves: 0\n 2 | X |", "line 2: the rows do not count down"),
                Arguments.of(" 1 ||  Moves: 0", "line 1: the rows do not count down"),
                Arguments.of(" 2 | ? |  Moves: 0\n 1 | X |", "line 1: '?'"));
    }

    /** A bad text is refused with its line and cause, in English down to the details. */
    @ParameterizedTest
    @MethodSource("faults")
    void refusesWithTheLineAndTheCause(String text, String message) {
        assertThat(catchThrowableOfType(Refusal.class, () -> rows(text, USUAL)).in(Language.ENGLISH))
                .contains(message);
    }

    /** A refusal advises other characters only where those could make a board, and says that numbers are not read. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "0 1 A~1 0 1 > --on",
                "ABA~BBB > --on",
                "#O#~OOO > --on",
                "Level 3~2 1 2~1 1 1~2 1 2 > --on",
                "232~333~232 > --on",
                "0 1 0~1 2 1~0 1 0 > numbers",
                "[[0,3],[1,2],[4,4]] > numbers",
                "lit = [0, 1, 3] > numbers",
                "[3, 4] > numbers",
                "Level 2: 7, 23, 24 > numbers",
                "mask: 27 > numbers",
                "[[0, 1], [-1, 0]] > numbers",
                "0x1F 0x0A > numbers",
                "0,1,1~1,NaN?,0 > Write",
                "1,0~1,Name > Write",
                "a: 110/1?0/000 > Write",
                "0 1 \uD83D\uDD34~1 0 1 > Write",
                "hello > Write"
            })
    void advisesOnlyWhatHelps(String text, String advice) {
        String message = catchThrowableOfType(Refusal.class, () -> rows(text.replace('~', '\n'), USUAL))
                .in(Language.ENGLISH);
        assertThat(message).contains("010/111/010", advice);
        assertThat(message.contains("--on")).as(message).isEqualTo(advice.equals("--on"));
        assertThat(message.contains("numbers")).as(message).isEqualTo(advice.equals("numbers"));
    }

    /** Too many rows point to --size, but not in the menus, and not when it was given. */
    @Test
    void tooManyRowsPointToTheSize() {
        String rows = "01011\n".repeat(25);
        assertThat(Session.of(rows, "--solve").err()).contains("regel 21: te veel rijen", "--size");
        assertThat(Session.of(rows, "--solve", "--size", "3").err()).endsWith("te veel rijen; hooguit 20.\n");
        assertThat(Session.of("t\ni\n" + rows).lastScreen()).contains("te veel rijen; hooguit 20.\n");
    }

    /** Skipped lines and labels are named; past ten they are only counted. */
    @Test
    void namesWhatItSkips() throws Refusal {
        assertThat(remarks("Level 3\n\nA = [01\n11]\n" + "end\n".repeat(11)))
                .hasSize(11)
                .startsWith("Skipped on line 1: 'Level 3'", "Skipped on line 3: 'A ='", "Skipped on line 5: 'end'")
                .endsWith("Other skipped lines: 3");
    }

    /** One row of 9 or 16 lamps stays a row, with a remark on how to write a square. */
    @ParameterizedTest
    @ValueSource(ints = {8, 9, 16, 20})
    void remarksOnARowThatCouldBeASquare(int lamps) throws Refusal {
        assertThat(rows("1".repeat(lamps), USUAL)).hasSize(lamps);
        assertThat(String.join("", remarks("1".repeat(lamps))).contains("each row may also be a whole board"))
                .isEqualTo(lamps == 9 || lamps == 16);
    }

    /** A copied torus is a torus; any other board leaves the torus as it is set. */
    @Test
    void aCopiedTorusStaysOne() {
        String torus = Session.of("p\no j\nt\nu\na1").lastScreen();
        assertThat(Session.of("t\ni\n" + torus).lastScreen()).contains("Ingelezen: 5 x 5", "E    torus");
        assertThat(Session.of("t\ni\n" + torus.replace("torus", "")).lastScreen())
                .doesNotContain("torus");
        assertThat(Session.of("t\ni 01/11", "--torus").lastScreen()).contains("B    torus");
    }

    /** Returns the rows of the two tables of samples, each as a text and what it must give. */
    static List<Arguments> samples() throws IOException {
        List<Arguments> samples = new ArrayList<>();
        for (String[] row : table("boards.tsv")) {
            String text = Files.readString(Session.RESOURCES.resolve("boards").resolve(row[0]));
            samples.add(Arguments.of(text, row[1].replaceFirst("line .*", "!$0:")));
        }
        for (String[] row : table("texts.tsv")) {
            samples.add(Arguments.of(row[1].replace("\\n", "\n").replace("\\t", "\t"), row[0]));
        }
        return samples;
    }

    /** Each sample gives its boards, or the refusal that follows its exclamation mark. */
    @ParameterizedTest
    @MethodSource("samples")
    void readsEachSample(String text, String expected) throws Refusal {
        if (expected.startsWith("!")) {
            refusesWithTheLineAndTheCause(text, expected.substring(1));
        } else {
            assertThat(rows(text, USUAL)).isEqualTo(expected);
        }
    }

    /** Returns the rows of a table among the resources, without its comments. */
    private static List<String[]> table(String name) throws IOException {
        return Files.readAllLines(Session.RESOURCES.resolve(name)).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t"))
                .toList();
    }

    /** Returns what the reader makes of a text with this legend, in English. */
    static BoardReader.Reading read(String text, Legend legend) throws Refusal {
        return new BoardReader(legend.on(), legend.off(), legend.size(), true, Language.ENGLISH).read(text);
    }

    /** Returns the reader's remarks on a text, in English. */
    static List<String> remarks(String text) throws Refusal {
        return read(text, USUAL).remarks();
    }

    /** The column letters belong to the board, but a message under it does not. */
    @Test
    void namesWhatItSkipsOfAScreen() throws Refusal {
        assertThat(remarks(" 1 | X |  Zetten: 1\n     A    torus\nZet A1"))
                .containsExactly("Skipped on line 3: 'Zet A1'");
    }

    /** A screen of 20 by 20 reads back, although the row numbers 10 and 11 look like lamps. */
    @Test
    void readsBackTheLargestScreen() throws Refusal {
        String board = rows(Session.of("p\nh 20\nb 20\nt\nt\nr\n").lastScreen(), USUAL);
        assertThat(board).hasSize(419);
        assertThat(Session.of("t\ni " + board + "\nt\n").lastScreen())
                .isEqualTo(Session.of("p\nh 20\nb 20\nt\nt\nr\nt\n").lastScreen());
    }

    /** Returns the boards that the reader makes of a text, each as rows such as 010/111, with blanks between them. */
    static String rows(String text, Legend legend) throws Refusal {
        return read(text, legend).boards().stream()
                .map(board -> Naive.rows(
                        board.geometry(false).height(), board.geometry(false).width(), board.lamps()))
                .collect(Collectors.joining(" "));
    }
}
