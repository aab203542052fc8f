package lightsout.boards.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Names;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Strings;
import lightsout.boards.typed.Rows;
import lightsout.boards.typed.Rulers;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads a spreadsheet or a Markdown table with a level in each row, under a header that names the board's column. */
public final class Sheet {
    /** The header is among this many first lines. */
    private static final int HEADER_LINES = 10;

    private static final String SEPARATORS = "\t;,|";

    private final String text;
    private final Reading reading;
    private final char separator;
    private final List<String> header;
    private final List<String> above;
    private final int bodyStart;

    /** The cells whose board is only digits without a stated size, from which a spreadsheet drops leading zeros. */
    private final List<Node> numbers = new ArrayList<>();

    /** Takes a text as a sheet whose header is the last of these first lines. */
    private Sheet(String text, List<String> firstLines, char separator, Reading reading) {
        this.text = text;
        this.reading = reading;
        this.separator = separator;
        above = List.copyOf(firstLines.subList(0, firstLines.size() - 1));
        bodyStart = String.join("\n", firstLines).length() + 1;
        header = new ArrayList<>();
        for (String cell : Strings.split(firstLines.get(firstLines.size() - 1), separator)) {
            header.add(Strings.shared(Strings.strip(cell, " \"*")));
        }
    }

    /** Returns the boards of a text that ends in a line end; none if no header names a column that holds one. */
    public static List<Board> read(String text, Reading reading) throws Refusal {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (lines.size() < HEADER_LINES && start < text.length()) {
            String line = text.substring(start, text.indexOf('\n', start));
            lines.add(line);
            start += line.length() + 1;
            for (char separator : SEPARATORS.toCharArray()) {
                if (mayBeHeader(line, separator)) {
                    Sheet sheet = new Sheet(text, lines, separator, reading);
                    if (sheet.namesABoardColumn() && sheet.holdsABoard()) {
                        return sheet.levels();
                    }
                }
            }
        }
        return List.of();
    }

    /** Returns whether a line has this separator, and is no code and no board. */
    private static boolean mayBeHeader(String line, char separator) {
        return line.indexOf(separator) >= 0 && !Strings.hasAny(line, "[]{}") && Strings.count(line, "/") < 2;
    }

    /** Returns whether the header has two or more names, of which one is that of a board. */
    private boolean namesABoardColumn() {
        int names = 0;
        boolean board = false;
        for (String name : header) {
            names += name.isEmpty() ? 0 : 1;
            board |= Names.isBoard(name);
        }
        return board && names > 1;
    }

    /** Returns whether such a column has lamps in any cell; "Puzzle,1" may also be a title above a grid. */
    private boolean holdsABoard() throws Refusal {
        Csv csv = body();
        while (csv.hasNext()) {
            int line = csv.line();
            for (Node cell : levelOf(csv.next(), line).items()) {
                if (Names.isBoard(cell.name()) && new Value(cell, reading.signs()).weight() > Board.PLAIN_SIDE) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the rows under the header, from the first. */
    private Csv body() {
        return new Csv(text, separator, bodyStart, above.size() + 2);
    }

    /** Returns the board of each row that has one; any other row that is not empty is named. */
    private List<Board> levels() throws Refusal {
        skipTitles();
        List<Board> boards = new ArrayList<>();
        Csv csv = body();
        while (csv.hasNext()) {
            int line = csv.line();
            List<String> row = csv.next();
            Node level = levelOf(row, line);
            if (!level.hasItems() || Rulers.isDrawn(String.join("|", row), reading.signs())) {
                continue;
            }
            Optional<Value> value = boardCell(level, row);
            if (value.isPresent()) {
                boards.add(boardOf(level, value.get()));
            } else {
                reading.skipped().add(line, String.join(String.valueOf(separator), row));
            }
        }
        refuseLostZeros();
        return boards;
    }

    /** Names the lines above the header as skipped, and refuses one that is a row or a board. */
    private void skipTitles() throws Refusal {
        for (int i = 0; i < above.size(); i++) {
            if (new Rows(reading.signs()).holdsOnlyLamps(above.get(i))) {
                throw new Refusal(Text.LAMPS_ABOVE_HEADER).onLine(i + 1);
            }
            if (!Strings.hasOnly(above.get(i), SEPARATORS + " \"+-=")) {
                reading.skipTitle(i + 1, above.get(i));
            }
        }
    }

    /** Returns the cell with a row's board, if any. It refuses a row whose cells have shifted against the header. */
    private Optional<Value> boardCell(Node level, List<String> row) throws Refusal {
        for (int i = header.size(); i < row.size(); i++) {
            if (!row.get(i).isEmpty()) {
                throw new Refusal(Text.ROW_LONGER_THAN_HEADER, row.size(), header.size()).onLine(level.line());
            }
        }
        Optional<Value> value = Level.boardField(level, reading.signs());
        if (value.isEmpty()) {
            for (Node cell : level.items()) {
                if (new Value(cell, reading.signs()).weight() >= Board.PLAIN_LAMPS) {
                    throw new Refusal(Text.LAMPS_IN_OTHER_COLUMN, Chars.quoted(cell.name())).onLine(level.line());
                }
            }
        }
        return value;
    }

    /** Returns the board in a cell of a level. */
    private Board boardOf(Node level, Value value) throws Refusal {
        Stated stated = Stated.NOTHING.with(level);
        if (Chars.isNumber(value.node().text())
                && !stated.hasSize()
                && reading.size().isEmpty()) {
            numbers.add(value.node());
        }
        return new Level(stated, FieldCaptions.of(level), reading).board(value);
    }

    /** Refuses digits of unequal length of which none starts with 0: the shortest may have been as long as the rest. */
    private void refuseLostZeros() throws Refusal {
        if (numbers.isEmpty()) {
            return;
        }
        Node shortest = numbers.get(0);
        int most = 0;
        for (Node number : numbers) {
            if (number.text().startsWith("0")) {
                return;
            }
            shortest = number.text().length() < shortest.text().length() ? number : shortest;
            most = Math.max(most, number.text().length());
        }
        if (shortest.text().length() < most) {
            Refusal doubt = new Refusal(Text.LOST_ZEROS, shortest.text().length(), most);
            throw doubt.onLine(shortest.line());
        }
    }

    /** Returns a row as a level, with a field for each cell that is not empty. */
    private Node levelOf(List<String> row, int line) throws Refusal {
        List<Node> cells = new ArrayList<>();
        for (int i = 0; i < row.size(); i++) {
            if (!row.get(i).isEmpty()) {
                cells.add(cellOf(row.get(i), i < header.size() ? header.get(i) : "", line));
            }
        }
        return Node.around(cells, line);
    }

    /** Returns a cell as a string, or as a list if a board's column holds one such as [[0, 1], [1, 1]]. */
    private static Node cellOf(String cell, String name, int line) throws Refusal {
        if (cell.startsWith("[") && Names.isBoard(name)) {
            Tree tree = new Tree(cell, line);
            List<Node> lists = tree.root().items();
            if (tree.unpaired().isEmpty() && lists.size() == 1) {
                return new Node(Node.Kind.BRACKET, line, "", lists.get(0).items(), name, true, false);
            }
        }
        return new Node(Node.Kind.STRING, line, cell, List.of(), name, true, false);
    }
}
