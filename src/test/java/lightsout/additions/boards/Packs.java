package lightsout.additions.boards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lightsout.game.Geometry;
import lightsout.game.Naive;

/** Writes random level packs as their makers keep them: each level with its solution. */
public final class Packs {
    private static final List<String> NAMES = List.of("Level 1", "The cross, again", "It's (hard)", "No solution", "x");
    private static final List<String> LABELS = List.of("solution", "Solution", "OPLOSSING");

    /** The ways to write a board as a string. */
    private static final List<UnaryOperator<String>> STRINGS = List.of(
            board -> board,
            board -> board.replace('1', '#').replace('0', '.'),
            board -> board.replace('/', '\n'),
            board -> board.replace('/', ' '),
            Packs::lists);

    /** Typed levels: the board, the label, the solution and the level's number. */
    private static final List<String> NOTES = List.of(
            "Level %4$d\n%1$s\n%2$s:\n%3$s\n\n",
            "Level %4$d\n%1$s\n\n## %2$s %4$d\n\n%3$s\n\n", "%2$s:\n%3$s\n\nThis one has no solution:\n%1$s\n\n");

    /** A text, and the boards that it means, with blanks between them. */
    public record Pack(String text, String boards) {}

    private final Random random;

    /** Makes a writer that takes its choices from this generator. */
    public Packs(Random random) {
        this.random = random;
    }

    /** Returns a pack in any of the forms. */
    public Pack any() {
        return pick(List.of(objects(), sheet(), notes()));
    }

    /** Returns a pack in JSON, Python or JavaScript, whose fields stand in any order. */
    Pack objects() {
        List<String> boards = boards();
        String quote = pick(List.of("\"", "'"));
        String name = pick(List.of(quote + "%s" + quote + ": ", "%s: "));
        UnaryOperator<String> spelling = pick(STRINGS);
        UnaryOperator<String> string = text -> quote + text.replace("\n", "\\n").replace("'", "\\'") + quote;
        UnaryOperator<String> value =
                random.nextBoolean() ? Packs::lists : board -> string.apply(spelling.apply(board));
        List<String> levels = new ArrayList<>();
        for (String board : boards) {
            List<String> fields = shuffled(List.of(
                    name.formatted("board") + value.apply(board),
                    name.formatted(pick(LABELS)) + pick(List.of(value.apply(like(board)), "null", "[[2, 3]]")),
                    name.formatted("name") + string.apply(pick(NAMES))));
            levels.add("{" + String.join(pick(List.of(", ", ",\n  ")), fields) + "}");
        }
        String text = pick(List.of("[%s]", "const levels = [\n%s\n];", "{" + name.formatted("levels") + "[%s]}"));
        return new Pack(text.formatted(String.join(pick(List.of(", ", ",\n")), levels)), String.join(" ", boards));
    }

    /** Returns a pack as a sheet, whose columns stand in any order. */
    Pack sheet() {
        List<String> boards = boards();
        String separator = pick(List.of(",", ";", "\t"));
        List<Integer> order = shuffled(List.of(0, 1, 2));
        UnaryOperator<String> spelling = pick(STRINGS);
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("name", pick(List.of("board", "Puzzle", "layout")), pick(LABELS)));
        for (String board : boards) {
            rows.add(List.of(pick(NAMES), spelling.apply(board), spelling.apply(like(board))));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            text.append(order.stream().map(i -> cell(row.get(i))).collect(Collectors.joining(separator, "", "\n")));
        }
        return new Pack(text.toString(), String.join(" ", boards));
    }

    /** Returns a pack of typed levels. */
    Pack notes() {
        List<String> boards = boards();
        String form = pick(NOTES);
        UnaryOperator<String> spelling = pick(STRINGS);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < boards.size(); i++) {
            String board = boards.get(i);
            text.append(form.formatted(spelling.apply(board), pick(LABELS), spelling.apply(like(board)), i + 2));
        }
        return new Pack(text.toString(), String.join(" ", boards));
    }

    /** Returns a list of square boards, one on each line. */
    Pack list() {
        List<String> boards = boards();
        String line = pick(List.of("%s\n", "easy: %s\n", "7,%s,hard\n"));
        return new Pack(boards.stream().map(line::formatted).collect(Collectors.joining()), String.join(" ", boards));
    }

    /** Returns the text of a list with one character lost, added or mistyped inside one of its boards. */
    String withSlip(Pack list) {
        String board = pick(List.of(list.boards().split(" ")));
        int at = list.text().indexOf(board) + random.nextInt(1, board.length() - 1);
        String typed = pick(List.of("", " ", ",", ";", "|", "\\", "?", "2", "/ ", " /"));
        return list.text().substring(0, at) + typed + list.text().substring(at + random.nextInt(2));
    }

    /** Returns one to four random square boards of one size. */
    private List<String> boards() {
        int side = random.nextInt(3, 8);
        return Stream.generate(() -> board(side)).limit(random.nextInt(1, 5)).toList();
    }

    /** Returns a random board as large as this one. */
    private String like(String board) {
        return board(board.indexOf('/'));
    }

    /** Returns a random square board. */
    private String board(int side) {
        return Naive.rows(side, side, Naive.some(new Geometry(side, side, false), 0.5, random));
    }

    /** Returns a board as a list of lists. */
    static String lists(String board) {
        return Stream.of(board.split("/"))
                .map(row -> List.of(row.split("")))
                .toList()
                .toString();
    }

    /** Returns a text as a cell of a sheet: in quotes if it needs them, and now and then if it does not. */
    private String cell(String text) {
        return text.contains(",") || text.contains("\n") || random.nextInt(4) == 0 ? '"' + text + '"' : text;
    }

    /** Returns the items in a random order. */
    private <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    /** Returns one of the choices at random. */
    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
