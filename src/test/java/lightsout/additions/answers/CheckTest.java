package lightsout.additions.answers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lightsout.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** --check: levels against their stated minima. In these packs @ is a board, % its grid, and ~ a line end. */
class CheckTest {
    private static final String CROSS = "010/111/010";
    private static final String NO_SOLUTION = "10000/00000/00000/00000/00000";
    private static final Pattern CAPTION = Pattern.compile("\"name\":\"?(.*?)\"?,\"line\".*\"stated\":(\\w+)");

    /** Each form gives its levels a name and a minimum, and nothing that belongs to the pack or to another level. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '$',
            value = {
                "[{id: 7, Name: 'a', min_moves: 4, board: '@'}, {id: 8, name: null, board: '@'}] > a=4 + 8=null",
                "{moves: ['B2'], par: 'hard', optimalMoves: '07', board: '@'} > null=7",
                "{moves: 'B2', board: '@'}~{par: 3.0, board: '@'} > null=null + null=3",
                "levels = {a: {par: 1, grid: '@'}, b: {title: 'c', grid: '@'}} > a=1 + c=null",
                "easy = [[0,1,0],[1,1,1],[0,1,0]]~hard = [[1,1,0],[1,0,0],[0,0,0]] > easy=null + hard=null",
                "[Level(name='a', par=2, rows='@'), Level(par=3, name='b', rows='@')] > a=2 + b=3",
                "[{moves: 9, minMoves: 1, board: '@'}, {best: 2, board: '@'}] > null=1 + null=2",
                "{name: 'pack', par: 9, levels: ['@', '@']} > null=null + null=null",
                "name,par,best,board~a,4.5,1,@~b,,1,@ > a=null + b=1",
                "| **Name** | **Par** | **Board** | 3 stars |~|-|-|-|-|~| a | 4 | @ | 1 | > a=4",
                "board,3-star~@,1 > null=null",
                "Naam;Min Moves;bord~a;4,0;@~b;;@ > a=4 + b=null",
                "## Cross (par 1)~~```text~%~```~~=== Two, 4 zetten ===~% > Cross (par 1)=1 + Two, 4 zetten=4",
                "Level 4 moves: 7~%~~Spar 4~%~~par 4.5~% > Level 4 moves: 7=7 + Spar 4=null + par 4.5=null",
                "1~%~~2~3x3~A B C~% > 1=null + 2=null",
                "%~par 1~~%~par 2~Solution: B2~~%~par 3 > null=1 + null=2 + null=3",
                "par 1~%~~%~~par 3~% > null=1 + null=null + null=3",
                "a,@,3~b,@,4 > a 3=3 + b 4=4",
                "a: @ 1 move~7,@,par: 4~- '@' > a 1 move=1 + 7 par: 4=4 + null=null",
                "7: 110 001 011~1 1 0; 0 0 1; 0 1 1 > 7=null + null=null",
                "@ // 1~@// 2~@ # 3~@ // par 4~@, 5 > 1=null + 2=null + 3=null + null=4 + null=5",
                "[a]~board = '@'~par = 7~#=== Hard ===~[b]~board = '@'~par = 1 > a=7 + b=1",
                "[[level]]~board = '@'~### par = 7~[[level]]~board = '@' ### par = 7 > null=null + null=null",
                "[a.Cross]~board = '@'~[a.'Go!']~board = '@'~[\"Level 1.5\"]~board = '@' > Cross=null + Go!=null"
                        + " + Level 1.5=null",
                "a := '@'~b := '@'~par = 7~=====~c = [['@']] > a=7 + b=7 + null=null",
                "| name | par | board |~|-|-|-|~| a \\| b | 1 | @ | > a | b=1",
                "Level 1, par 2~@~~Level 2~@ > Level 1, par 2=2 + Level 2=null"
            })
    void aLevelHasItsOwnNameAndMinimum(String pack, String captions) {
        Session session = Session.of(written(pack), "--check", "--json");
        assertThat(session.err()).doesNotContain("regel");
        assertThat(CAPTION.matcher(session.out())
                        .results()
                        .map(level -> level.group(1) + "=" + level.group(2))
                        .collect(Collectors.joining(" + ")))
                .isEqualTo(captions);
    }

    /** The name with the highest rank counts, in every form and in either order; two that differ leave no minimum. */
    @ParameterizedTest
    @CsvSource({
        "par, 5, best, 1, 5",
        "par, 5, bestMoves, 1, 5",
        "par, 2, moves, 9, 2",
        "optimal, 1, par, 6, 1",
        "min, 3, optimal, 3, 3",
        "min, 1, optimal, 2, null",
        "best, 1, moves, 2, null"
    })
    void theClearestMinimumCounts(String one, int first, String other, int second, String stated) {
        List<String> forms = List.of(
                "board,%s,%3$s~@,%2$d,%4$d~@,%2$d,%4$d",
                "[{%s: %d, board: '@', %s: %d}, {%1$s: %2$d, %3$s: %4$d, board: '@'}]",
                "A (%s %d, %s %d): @~B: @, %1$s %2$d, %3$s %4$d",
                "- name: A~  %s: %d~  %s: %d~  board: @~- name: B~  board: @~  %1$s: %2$d~  %3$s: %4$d");
        for (String form : forms) {
            for (String pack :
                    List.of(form.formatted(one, first, other, second), form.formatted(other, second, one, first))) {
                assertThat(Session.of(written(pack), "--check", "--json").out().lines())
                        .as(pack)
                        .hasSize(2)
                        .allMatch(level -> level.contains("\"stated\":" + stated + ","));
            }
        }
    }

    /** A minimum that has no board is not checked, so its pack does not pass; --solve does not mind. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,par,board~A,1,@~B,3,",
                "Pack~~Hard (par 3)~name,par,board~A,1,@",
                "[~{par: 1, board: '@'},~{par: 3}]",
                "{~a: {par: 1, board: '@'},~b: {par: 3}}",
                "[{levels: [{par: 1, board: '@'}]},~{levels:~[{par: 3}]}]",
                "[{par: 1,~board: '@',~next: {par: 3, board: '@'}}]",
                "A (par 1)~@~B (par 3)~C (par 1)~@"
            })
    void aMinimumWithoutABoardDoesNotPass(String pack) {
        Session session = Session.of(written(pack), "--check");
        assertThat(session.status()).isEqualTo(5);
        assertThat(session.err()).contains("het minimum op regel 3 hoort bij geen bord");
        assertThat(Session.of(written(pack), "--solve").status()).isZero();
    }

    /** A ruler in a comment hides no wrong minimum, and the number in a comment is not taken for a right one. */
    @Test
    void aCommentLetsNoPackPass() {
        String toml = "[cross]~board = '@'~par = 7~#=== Hard ===~[again]~board = '@'~par = 1";
        assertThat(Session.of(written(toml), "--check").status()).isEqualTo(4);
        assertThat(Session.of(written("@ // 1~@ // 1"), "--check").status()).isEqualTo(5);
    }

    /** A heading, a player's record and a list of scores are no minimum without a board. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,par,3-star,board~World 1,,,~A,1,2,@",
                "A (par 1)~@~best 12~~B (par 1)~@~best 3",
                "{levels: [{par: 1, board: '@', stats: {best: 9}}], scores: [{name: 'Ann', moves: 12}]}"
            })
    void whatIsNoLevelLetsAPackPass(String pack) {
        assertThat(Session.of(written(pack), "--check").status()).isZero();
    }

    /** Only the levels that fail are listed, in columns, and one without a name by its number. */
    @Test
    void listsTheFailuresAndCounts() {
        String pack =
                written("id,par,board~w1-2,9,@~" + "fine,1,@~".repeat(7) + "\u4E2D\u2019\u2013,0,@~,," + NO_SOLUTION);
        assertThat(Session.of(pack, "--check")).isEqualTo(new Session(3, """
                w1-2    regel 2   staat op 9, kan in 1
                \u4E2D\u2019\u2013    regel 10  staat op 0, kan in 1
                bord 10 regel 11  onoplosbaar
                10 borden, 9 met een minimum: 1 onoplosbaar, 2 met een verkeerd minimum
                """, ""));
        assertThat(Session.of("", "--check", "--lang=en", CROSS).out())
                .isEqualTo("board 1 line 1  no minimum found, takes 1\n"
                        + "1 board, 0 with a minimum: 0 unsolvable, 0 with a wrong minimum\n");
    }

    /** The worst decides: a refusal, no solution, a wrong minimum, no minimum. The flags of --solve hold. */
    @ParameterizedTest
    @CsvSource({
        "@ par 1, -, 0",
        "@, -, 5",
        "@ par 1, - 01/11, 5",
        "@ par 2, - 01/11, 4",
        "@, - 10, 3",
        "@ par 2, -, 4",
        "@ par 99999999999999999999, -, 4",
        "@ par 2, - 10, 3",
        "@ par 2, - 10 01/1, 1",
        "101/000/101 par 1, --all-on, 0",
        "111/100/100 par 1, --torus, 0",
        "111/100/100 par 1, --size 3, 4"
    })
    void givesAnExitCode(String pack, String arguments, int status) {
        assertThat(Session.of(written(pack), ("--check " + arguments).split(" "))
                        .status())
                .isEqualTo(status);
    }

    /** With several sources each failure names its own; a refused source alone gives no count that looks fine. */
    @Test
    void namesTheSourceIfThereAreSeveral(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.txt"), written("one: @ par 2"));
        assertThat(Session.in(folder, "", "--check", "a.txt", CROSS).out())
                .startsWith("one par 2 'a.txt' regel 1  staat op 2, kan in 1\nbord 1 '010/111/010' regel 1  geen");
        assertThat(Session.of("01/1", "--check").out()).isEmpty();
    }

    /** A level whose minimum is not found, or is no whole number, is listed with its true one; one line advises. */
    @ParameterizedTest
    @ValueSource(strings = {"score,board~1,@~1,@", "par,board~2.5,@~-1,@", "par,board~about 1,@~,@"})
    void aLevelWithoutAMinimumDoesNotPass(String pack) {
        Session session = Session.of(written(pack), "--check");
        assertThat(session.status()).isEqualTo(5);
        assertThat(session.out()).isEqualTo("""
                bord 1 regel 2  geen minimum gevonden, kan in 1
                bord 2 regel 3  geen minimum gevonden, kan in 1
                2 borden, 0 met een minimum: 0 onoplosbaar, 0 met een verkeerd minimum
                """);
        assertThat(session.err()).hasLineCount(1).contains("par 4", "--solve");
    }

    /** A level without a board is named, as it has not been checked. */
    @Test
    void whatIsNotCheckedIsNamed() {
        assertThat(Session.of(written("id,board~a,@~b,"), "--check").err()).contains("regel 3: 'b'");
    }

    /** A name is cut at 40 characters, escaped in JSON and free of control codes on the screen; the JSON reads back. */
    @Test
    void aNameStaysText() {
        String name = "a\\\"b\\\\\\u001b[2J\\u202e\\u00e9";
        String pack = written("[{name: \"" + name + "\", par: 3, board: '@'},~{name: '" + "z".repeat(99) + "', board: '"
                + NO_SOLUTION + "'}]");
        String json = Session.of(pack, "--check", "--json").out();
        assertThat(json.lines())
                .containsExactly(
                        "{\"name\":\"" + name + "\",\"line\":1,\"board\":\"" + CROSS
                                + "\",\"torus\":false,\"stated\":3,\"fewest\":1}",
                        "{\"name\":\"" + "z".repeat(40) + "\",\"line\":2,\"board\":\"" + NO_SOLUTION
                                + "\",\"torus\":false,\"stated\":null,\"fewest\":null}");
        assertThat(Session.of(json, "--solve", "--json")).isEqualTo(Session.of(pack, "--solve", "--json"));
        assertThat(Session.of(pack, "--check").out()).startsWith("a\"b\\^[[2J?\u00E9 ");
        assertThat(Session.of(pack, "--solve").out())
                .contains("Bord 1 van 2, regel 1: a\"b\\^[[2J?\u00E9\n", "regel 2: " + "z".repeat(40) + "\n");
    }

    /** Returns a pack with its boards and line ends written out. */
    private static String written(String pack) {
        return pack.replace("@", CROSS).replace("%", "010~111~010").replace('~', '\n');
    }
}
