package lightsout.additions.boards;

import static lightsout.additions.boards.BoardReaderTest.outcome;
import static lightsout.additions.boards.BoardReaderTest.solve;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lightsout.game.Geometry;
import lightsout.game.Naive;
import org.junit.jupiter.api.Test;

/** Seeded random boards in mixed forms, and seeded junk. */
class FormsTest {
    private static final List<String> CHARACTERS =
            List.of("0 1", "0 1", ". X", "- x", ". #", "_ *", "0 @", "\u25CB \u25CF", "\u2B1B \uD83D\uDFE8");
    private static final List<String> WORDS =
            List.of("false true", "False True", "ONWAAR WAAR", "uit aan", "0.0 1.0", "0.000e+00 1.000e+00");
    private static final List<String> ABOVE = List.of(
            "",
            "",
            "Level 3\n",
            "Level 1\n\n",
            "# puzzel 12\n",
            "=== Level 1 ===\n",
            "Title\n=========================\n",
            "```\n");
    private static final List<String> BELOW = List.of("", "\n", "\n\n", "\nend\n", "\n```", "\n\nHave fun!\n");
    private static final List<String> NAMES = List.of("easy", "Level 10", "X", "pack 1/10", "10/11/2021", "5x5");
    private static final List<String> LIST_LINES = List.of(
            "%1$s",
            "%2$s: %1$s",
            "%3$d,%1$s,%2$s",
            "%1$s # %2$s",
            "%3$d. %1$s",
            "| %2$s | `%1$s` |",
            "- %1$s",
            "%2$s\t%1$s\t%3$d",
            "<b id=\"%3$d\">%1$s</b>",
            "{ b: '%1$s', at: [1, 1] },");
    private static final List<String> OTHER_FIELDS = List.of(
            "\"solution\": [[0, 0, 0], [0, 1, 0], [0, 0, 0]]",
            "\"moves\": [\"B2\", \"C3\"]",
            "\"id\": \"001\"",
            "\"name\": \"a \\\"board\\\": {1} [\"",
            "\"at\": [1, 1]",
            "\"by\": {\"tags\": [\"x\"], \"width\": 2}",
            "\"torus\": false",
            "\"url\": \"http://a/b # c\"",
            "\"par\": null");
    private static final List<String> JUNK =
            List.of(("0~1~01~X~.~#~-~- ~ ~\t~,~/~|~;~[~]~],[~(~)~{~}~\"~'~=~:~\n~\n~\n\n~2~ 2 |~ 1 |~"
                            + "|  Zetten: 3~A~?~true~1.0~//~/*~# a~torus~"
                            + "{\"board\":~\"width\":1~solution~id,board\n~`~"
                            + "\\~01/11/10~[ ]~\033[~\uD83D\uDCA1~\uD83D~\u2028~\u2502")
                    .split("~"));

    private final Random random = new Random(2022);

    /** A square in any mix of symbols, separators, frames and titles gives that very board. */
    @Test
    void aWrittenSquareReadsBack() {
        for (int i = 0; i < 2000; i++) {
            String board = square();
            String text = pick(ABOVE) + written(board) + pick(BELOW);
            assertThat(outcome(text)).as(text).isEqualTo(board);
        }
    }

    /** A board of any other shape reads back with its size, and without it is never another board. */
    @Test
    void anyWrittenBoardReadsBackWithItsSize() {
        for (int i = 0; i < 2000; i++) {
            String board = board(3);
            String text = pick(ABOVE) + written(board) + pick(BELOW);
            String size = board.split("/").length + "x" + board.indexOf('/');
            assertThat(outcome(text, "--size", size)).as(text).isEqualTo(board);
            assertNoOtherBoard(text, board);
        }
    }

    /** Random boards in a list, each with a random name, number or markup, give those very boards and no remark. */
    @Test
    void aNamedListReadsBack() {
        for (int i = 0; i < 1000; i++) {
            List<String> boards =
                    Stream.generate(this::square).limit(1 + random.nextInt(4)).toList();
            String line = pick(LIST_LINES);
            String text = boards.stream()
                    .map(board -> line.formatted(word(board), pick(NAMES), random.nextInt(100)))
                    .collect(Collectors.joining("\n"));
            assertThat(outcome(text)).as(text).isEqualTo(String.join(" ", boards));
            assertThat(solve(text).err()).as(text).isEmpty();
        }
    }

    /** Random packs, as objects, as a sheet or typed, give their levels and not their solutions. */
    @Test
    void aPackGivesOnlyItsLevels() {
        Packs packs = new Packs(random);
        for (int i = 0; i < 2000; i++) {
            Packs.Pack pack = packs.any();
            assertThat(outcome(pack.text())).as(pack.text()).isEqualTo(pack.boards());
        }
    }

    /** A list gives its boards, and with a slip of one character it gives those same boards or is refused. */
    @Test
    void aSlipInAListGivesNoOtherBoard() {
        Packs packs = new Packs(random);
        for (int i = 0; i < 4000; i++) {
            Packs.Pack pack = packs.list();
            assertThat(outcome(pack.text())).as(pack.text()).isEqualTo(pack.boards());
            assertNoOtherBoard(packs.withSlip(pack), pack.boards());
        }
    }

    /** A square reads back in every form, and with one lamp wrong, lost or doubled it is the same or refused. */
    @Test
    void aSlipInAGridGivesNoOtherBoard() {
        for (int i = 0; i < 3000; i++) {
            String board = square();
            int at = random.nextInt(board.length());
            at -= board.charAt(at) == '/' ? 1 : 0;
            String typed = pick(List.of("?", "", board.substring(at, at + 1).repeat(2)));
            String slipped = board.substring(0, at) + typed + board.substring(at + 1);
            long form = random.nextLong();
            assertThat(outcome(inForm(board, form))).as(inForm(board, form)).isEqualTo(board);
            assertNoOtherBoard(inForm(slipped, form), board);
        }
    }

    /** Returns a board written between titles; the same number gives the same form. */
    private String inForm(String board, long form) {
        random.setSeed(form);
        return pick(ABOVE) + written(board) + pick(BELOW);
    }

    /** Asserts that a text gives these boards, or a refusal that names a line. */
    private static void assertNoOtherBoard(String text, String boards) {
        assertThat(outcome(text)).as(text).matches("!line \\d.*|" + boards);
    }

    /** Random boards in JSON objects, among random other fields, give those very boards and no remark. */
    @Test
    void jsonObjectsReadBack() {
        for (int i = 0; i < 1500; i++) {
            List<String> boards =
                    Stream.generate(() -> board(3)).limit(1 + random.nextInt(3)).toList();
            String objects = boards.stream().map(this::object).collect(Collectors.joining(pick(List.of(", ", "\n"))));
            String text = pick(List.of("%s", "[%s]", "{\"v\": \"1.0.0\", \"packs\": [{\"levels\": [%s]}]}"))
                    .formatted(objects)
                    .replace(", ", pick(List.of(",", ", ", ",\n  ")));
            assertThat(outcome(text)).as(text).isEqualTo(String.join(" ", boards));
            assertThat(solve(text).err()).as(text).isEmpty();
        }
    }

    /** With their size given, random boards that are flat or stacked give those very boards. */
    @Test
    void flatAndStackedBoardsReadBackWithTheirSize() {
        for (int i = 0; i < 1000; i++) {
            Geometry g = new Geometry(random.nextInt(1, 8), random.nextInt(2, 21), false);
            List<String> boards = Stream.generate(() -> Naive.rows(g.height(), g.width(), Naive.some(g, 0.5, random)))
                    .limit(1 + random.nextInt(12))
                    .toList();
            String all = String.join(
                    "/",
                    random.nextBoolean()
                            ? boards
                            : boards.stream().map(b -> b.replace("/", "")).toList());
            String text = rows(all, pick(CHARACTERS), pick(List.of("", " ", ",", "\t")), "%s", "\n");
            assertThat(outcome(text, "--size", g.height() + "x" + g.width()))
                    .as(text)
                    .isEqualTo(String.join(" ", boards));
        }
    }

    /** Returns the board as one word: with slashes, or as digits if it is a large square that is no number. */
    private String word(String board) {
        int side = board.indexOf('/');
        boolean digits = side >= 5 && board.startsWith("0");
        return digits ? board.replace("/", "") : rows(board, pick(CHARACTERS), "", "%s", "/");
    }

    /** Returns the board as a JSON object, with its fields in a random order among some others. */
    private String object(String board) {
        String lamps = pick(List.of("0 1", "false true", "\"0\" \"1\"", "0.0 1.0"));
        List<String> fields = new ArrayList<>(OTHER_FIELDS);
        Collections.shuffle(fields, random);
        fields.subList(random.nextInt(5), fields.size()).clear();
        int form = random.nextInt(4);
        String value = switch (form) {
            case 0 -> "[" + rows(board, lamps, ", ", "[%s]", ", ") + "]";
            case 1 -> "\"" + rows(board, pick(CHARACTERS), "", "%s", pick(List.of("/", "\\/"))) + "\"";
            case 2 -> "[" + rows(board, lamps, ", ", "%s", ", ") + "]";
            default -> "[" + rows(board, pick(CHARACTERS), "", "\"%s\"", ", ") + "]";
        };
        fields.add("\"" + pick(List.of("board", "Bord", "GRID", "cells", "lights")) + "\": " + value);
        if (form > 1) {
            fields.add("\"width\": " + (board + "/").indexOf('/'));
        }
        Collections.shuffle(fields, random);
        return "{" + String.join(", ", fields) + "}";
    }

    /** Any text gives boards that the game can hold, or a refusal that names a line. */
    @Test
    void anyTextGivesBoardsOrARefusal() {
        int accepted = 0;
        for (int i = 0; i < 30_000; i++) {
            String text = Stream.generate(() -> pick(JUNK))
                    .limit(1 + random.nextInt(14))
                    .collect(Collectors.joining());
            String outcome = outcome(text);
            assertThat(outcome).as(text).matches("!line \\d.*|[01]{1,20}((/|(,torus)? )[01]{1,20})*(,torus)?");
            accepted += outcome.startsWith("!") ? 0 : 1;
        }
        assertThat(accepted).isBetween(1000, 25_000);
    }

    /** Returns a random board with sides of at least this: mostly small, and now and then nearly dark or lit. */
    private String board(int least) {
        int most = random.nextInt(4) == 0 ? 20 : 6;
        Geometry g = new Geometry(random.nextInt(least, most + 1), random.nextInt(least, most + 1), false);
        return Naive.rows(g.height(), g.width(), Naive.some(g, pick(List.of(0.5, 0.5, 0.5, 0.1, 0.9)), random));
    }

    /** Returns a random square from 3 by 3 on. */
    private String square() {
        int side = random.nextInt(3, random.nextInt(4) == 0 ? 14 : 7);
        return Naive.rows(side, side, Naive.some(new Geometry(side, side, false), 0.5, random));
    }

    /** Returns the board as a typed grid, a table or an array. */
    private String written(String board) {
        String lamps = pick(CHARACTERS);
        String any = pick(List.of(lamps, pick(WORDS)));
        return switch (random.nextInt(4)) {
            case 0 -> rows(board, lamps, pick(List.of("", " ")), "%s", pick(List.of("\n", "\n", "/")));
            case 1 ->
                rows(
                        board,
                        any,
                        pick(List.of(" ", ",", ", ", ";", "\t", " | ")),
                        pick(List.of("%s", "  %s", "[%s]", "|%s|")),
                        "\n");
            case 2 -> table(board, pick(List.of("0 1", any)));
            default -> array(board, pick(List.of("0 1", pick(WORDS))), lamps);
        };
    }

    /** Returns the board as a table with a header and an index. */
    private String table(String board, String lamps) {
        String between = pick(List.of(",", ";", "\t"));
        List<String> rows = rows(board, lamps, between, "%s", "\n").lines().toList();
        int from = random.nextInt(2);
        String name = pick(List.of("", "V"));
        return IntStream.range(0, board.indexOf('/'))
                        .mapToObj(i -> between + name + (from + i))
                        .collect(Collectors.joining())
                + IntStream.range(0, rows.size())
                        .mapToObj(i -> "\n" + (from + i) + between + rows.get(i))
                        .collect(Collectors.joining());
    }

    /** Returns the board as one of several programming languages writes it. */
    private String array(String board, String any, String lamps) {
        return switch (random.nextInt(7)) {
            case 0 -> "{\"par\": 1, \"at\": [0, 1], \"b\": [" + rows(board, any, ", ", "[%s]", ", ") + "]}";
            case 1 -> "[\n" + rows(board, any, ",\n    ", "  [\n    %s\n  ]", ",\n") + "\n]";
            case 2 -> "int[][] b = {\n" + rows(board, any, ", ", "  {%s}, // a row", "\n") + "\n};";
            case 3 -> "A = [" + rows(board, any, " ", "%s", pick(List.of("; ", ";\n ", "\n "))) + "];";
            case 4 -> "rows = [" + rows(board, lamps, "", "\"%s\"", pick(List.of(", ", ",\n"))) + "]";
            case 5 -> "board:\n" + rows(board, any, ", ", "- [%s]", "\n");
            default -> "array([" + rows(board, any, " ", "[%s]", "\n       ") + "], dtype=uint8)";
        };
    }

    /** Returns the rows with these two lamps (dark, a blank, lit), each row in a wrapper. */
    private static String rows(String board, String lamps, String betweenCells, String wrapper, String betweenRows) {
        String[] symbols = lamps.split(" ");
        return Stream.of(board.split("/"))
                .map(row -> row.chars()
                        .mapToObj(c -> c == '?' ? "?" : symbols[c - '0'])
                        .collect(Collectors.joining(betweenCells)))
                .map(wrapper::formatted)
                .collect(Collectors.joining(betweenRows));
    }

    /** Returns one of the choices at random. */
    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
