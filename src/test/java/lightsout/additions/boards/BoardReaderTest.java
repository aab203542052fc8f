package lightsout.additions.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lightsout.Session;
import lightsout.additions.boards.lamps.Asker;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Size;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards as people write them: the boards that were meant, or a refusal with its line and its cause. */
class BoardReaderTest {
    /** Returns the rows of the table of rules: what is expected, the flags, and the text. */
    static Stream<Arguments> rules() throws IOException {
        return table("texts.tsv")
                .map(row ->
                        Arguments.of(row[0], row[1], row[2].replace('~', '\n').replace("\\t", "\t")));
    }

    /** Each text of the table gives its boards, or a refusal that starts as the table says after its "!". */
    @ParameterizedTest
    @MethodSource("rules")
    void followsEachRule(String expected, String flags, String text) {
        String outcome = outcome(text, flags.isEmpty() ? new String[0] : flags.split(" "));
        if (expected.startsWith("!")) {
            assertThat(outcome).containsSubsequence(expected.split(" \\.\\.\\. "));
        } else {
            assertThat(outcome).isEqualTo(expected);
        }
    }

    /** Returns the sample files, each with its boards or the line that its refusal must name. */
    static Stream<Arguments> samples() throws IOException {
        return table("boards.tsv").map(row -> Arguments.of(row[0], row[1]));
    }

    /** Each sample gives what it means, also with the BOM and the CRLF of Windows. Laad reads one board. */
    @ParameterizedTest
    @MethodSource("samples")
    void readsEachSample(String name, String expected) throws IOException, Refusal {
        String text = Files.readString(Session.RESOURCES.resolve("boards").resolve(name));
        for (String saved : List.of(text, "\uFEFF" + text.replace("\r\n", "\n").replace("\n", "\r\n"))) {
            if (expected.startsWith("line")) {
                assertThat(outcome(saved)).startsWith("!" + expected + ":");
            } else {
                assertThat(expected.contains(" ") ? outcome(saved) : loaded(saved))
                        .isEqualTo(expected);
            }
        }
    }

    /** Returns the one board that the menus read in a text. */
    private static String loaded(String text) throws Refusal {
        Puzzle puzzle = new Puzzle(0, new Geometry(1, 1, false));
        List<Board> boards = new BoardReader(puzzle, Size.OPEN, Asker.MENUS, Language.ENGLISH)
                .read(text)
                .boards();
        assertThat(boards).hasSize(1);
        return boards.get(0).rows();
    }

    /** What gives no board is named once, with its line. In these texts a tilde ends a line. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '^',
            value = {
                "My pack~Level 1~010/111/010~Level 2~110/100/000 > line 1: 'My pack'",
                "010/111/010~# example: 110/100/000 > line 2: '# example: 110/100/000'",
                "010/111/010~4x4 > line 2: '4x4'",
                "[{board: '01/11'},~{id: 2, board: ''}] > line 2: 'id: 2 board:' has no board",
                "a = [[0,1,0],[1,1,1],[0,1,0]]~b = [[1,0],[0,1]] > line 2: 'b: 1 0 0 1'",
                "{board: '010/111/010',~target: '110/100/000'} > line 2: 'target: 110/100/000'",
                "{easy: '010/111/010',~no_solution: '110/100/000'} > line 2: 'no_solution: 110/100/000'",
                "[{board: '010/111/010',~preview: '110/100/000', made: '2026-01-10 11:00'}] > line 2: 'preview: 110",
                "[{board: '010/111/010',~a: {board: '01/11'}, b: {solution: '01/11'}}] > line 2: 'a: board: 01/11'",
                "{start: '010/111/010',~boss: '110/1?0/000'} > line 2: 'boss: 110/1?0/000'",
                "---~[[0,1,0],[1,1,1],[0,1,0]] > line 1: '---'",
                "My levels,~id,board~1,01/11 > line 1: 'My levels,'",
                "id,board~1,01/11~,~2, > line 4: '2'",
                ",par,board~0,1,01/11~7,3, > line 3: '7 par: 3 board:' has no board",
                "name,,board~A,10/11,01/11 > line 2: '10/11'",
                "[[level]]~board = '01/11'~[[level]]~par = 2 > line 3: 'par: 2' has no board",
                "id,par,board~1,1,01/11~World two,, > line 3: 'World two'",
                "|id|board|~|-|-|~|1|01/11|~Have fun! > line 4: 'Have fun!'",
                "|id|par|board|~|-|-|-|~|1|1|01/11|~|2|3|| > line 4: 'id: 2 par: 3 board:' has no board"
            })
    void whatIsNotReadIsNamed(String text, String remark) {
        assertThat(solve(text.replace('~', '\n')).err()).hasLineCount(1).contains("Skipped on " + remark);
    }

    /** A solution needs no word, and neither does a header that comes again or a title that heads an answer. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "010/111/010~Solution: 000/010/000",
                "name,par,board~A,1,01/11~Name,Par,Board~B,1,11/10",
                "One~010~111~010~par 1~~Two~110~100~000~par 1"
            })
    void whatIsUsedIsNotCalledSkipped(String text) {
        assertThat(solve(text.replace('~', '\n')))
                .extracting(Session::status, Session::err)
                .containsExactly(0, "");
    }

    /** The title of a lone board heads no answer, so it is shown: it may be a mistyped row. */
    @Test
    void theTitleOfALoneBoardIsShown() {
        assertThat(solve("Level 1\n010\n111\n010").err()).isEqualTo("standard input: Title on line 1: 'Level 1'\n");
    }

    /** A board reads back in any two characters that can be chosen for on and off, apart from those that separate. */
    @Test
    void readsEveryOnAndOffCharacter() {
        for (char sign = '!'; sign <= '~'; sign++) {
            if (Chars.canBeLamp(sign) && "/,;X.".indexOf(sign) < 0) {
                String board = "a b a a\nb b b a\na b b a\na a a b";
                String on = board.replace('a', '.').replace('b', sign);
                String off = board.replace('b', 'X').replace('a', sign);
                assertThat(outcome(on, "--on=" + sign)).as(on).isEqualTo("0100/1110/0110/0001");
                assertThat(outcome(off, "--off=" + sign)).as(off).isEqualTo("0100/1110/0110/0001");
            }
        }
    }

    /** Only the first ten skipped lines are named. */
    @Test
    void countsTheOtherSkippedLines() {
        assertThat(solve("01/11\n" + "title\n".repeat(13)).err())
                .hasLineCount(11)
                .endsWith("lines: 3\n");
    }

    /** The menus ask for one board, and their advice names no flag. In these texts a tilde ends a line. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "010~111~010~110~100~000 > Loaded: 6 x 3",
                "0110~1001~~1111 > Loaded: 3 x 4",
                "010111010 > Loaded: 1 x 9",
                "2 1 2~1 1 1~2 1 2 > with On and Off, under Parameters",
                "Torus~010~111~010 > Turn it on with O under Parameters",
                "0 = on~010~111~010 > set On to 0 and Off to 1"
            })
    void theMenusGiveTheirOwnAdvice(String text, String said, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a"), text.replace('~', '\n'));
        assertThat(Session.in(folder, "l a", "--lang=en").lastScreen().replace("\n  ", " "))
                .contains(said)
                .doesNotContain("--");
    }

    /** FILE gets the flags as advice, except --size, which does not bind it. */
    @Test
    void theFileArgumentIsNotToldOfSize(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a"), "x,,x,\n,x,,x");
        assertThat(Session.in(folder, "", "--solve", "a").err()).contains("2 x 4", "--size");
        assertThat(Session.in(folder, "", "a").err()).contains("2 x 4").doesNotContain("--size");
        assertThat(Session.of("", "#O#/OOO").err()).contains("--on en --off");
    }

    /** A copy of the screen reads back with its torus, in colour too, and with blanks after its lines. */
    @ParameterizedTest
    @ValueSource(strings = {"\n", "   \n", "\033[0m\n"})
    void aCopyOfTheScreenReadsBack(String lineEnd) {
        String screen = Session.of("t\ni 0110/1000/0011\nw", "--torus").lastScreen();
        assertThat(outcome(screen.replace("\n", lineEnd))).isEqualTo("0110/1000/0011,torus");
    }

    /** Brackets may go 100 deep, and no further. */
    @Test
    void refusesBracketsPastOneHundred() {
        assertThat(outcome("[".repeat(100) + "'010/111/010'" + "]".repeat(100))).isEqualTo("010/111/010");
        assertThat(outcome("[".repeat(101))).contains("more than 100 deep");
    }

    /** A text with a NUL is refused with the way to save it. */
    @Test
    void refusesOtherEncodings() {
        assertThat(outcome("0\0001\000")).contains("UTF-8", "CSV");
    }

    /** Returns the boards that --solve reads in a text, with ",torus" after a torus, or "!" and its refusal. */
    static String outcome(String text, String... flags) {
        Session session = solve(text, flags);
        if (session.status() == 1) {
            return session.err().strip().replace("Error: standard input: ", "!");
        }
        return session.out()
                .lines()
                .map(line -> line.split("\"")[3] + (line.contains("true") ? ",torus" : ""))
                .collect(Collectors.joining(" "));
    }

    /** Runs --solve in English on a text. */
    static Session solve(String text, String... flags) {
        Stream<String> all = Stream.concat(Stream.of("--solve", "--json", "--lang=en"), Stream.of(flags));
        return Session.of(text, all.toArray(String[]::new));
    }

    /** Returns the cells of each row of a table among the resources, without its comments. */
    private static Stream<String[]> table(String name) throws IOException {
        List<String> lines = Files.readAllLines(Session.RESOURCES.resolve(name));
        return lines.stream().filter(line -> !line.startsWith("#")).map(line -> line.split("\t"));
    }
}
