package lightsout.additions.boards.fields;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Minimum;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Shapes;
import lightsout.additions.boards.lamps.Size;
import lightsout.additions.boards.lamps.Words;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads one value of a tree as a board, with what the fields beside it say. */
final class Values {
    private static final Pattern WHOLE_NUMBER = Pattern.compile(Words.WHOLE_NUMBER);
    private static final Pattern DATE = Pattern.compile(Words.DATE);

    /** One side, "4" or a spreadsheet's "4.0", or both: "4x6". */
    private static final Pattern SIDES = Pattern.compile("(\\d\\d?)(?:[.,]0| ?[xX\u00D7] ?(\\d\\d?))?");

    /** Lamps that a spreadsheet may have taken for a number, as they start with no 0: "110100". */
    private static final Pattern AS_NUMBER = Pattern.compile("0|1[01]*+");

    /** The keys of a line of --solve --json, in which a board without a slash is one row. */
    private static final List<Set<String>> KEYS_OF_SOLVE =
            List.of(Set.of("BOARD", "TORUS", "SOLUTIONS", "MOVES"), Set.of("BOARD", "TORUS", "SOLUTIONS", "PROOF"));

    private final Lamps lamps;

    /** The minimum that each object states. It is looked for once, as one object may hold many boards. */
    private final Map<Node, Minimum> minima = new HashMap<>();

    /** Makes a reader for the values of one tree. */
    Values(Lamps lamps) {
        this.lamps = lamps;
    }

    /** Returns whether a value has the name of a board. */
    static boolean hasBoardName(Node value) {
        return rank(value) < Words.BOARD.size();
    }

    /** Returns the place of a value's key among the names of a board; any other key comes after them all. */
    static int rank(Node value) {
        int place = Words.BOARD.indexOf(Chars.upper(value.key()));
        return place < 0 ? Words.BOARD.size() : place;
    }

    /** Returns whether a value is lamps, however few. */
    boolean isOnlyLamps(Node value) {
        return lamps.areOnlyLamps(rows(value));
    }

    /** Returns whether a value is a text of three or more lamps, such as 010; "1.0" is one lamp. */
    boolean isTextOfLamps(Node value) {
        return value.text().length() >= Board.PLAIN_SIDE && !lamps.signs().isLamp(value.text()) && isOnlyLamps(value);
    }

    /** Returns whether a value is a list of three or more lamps, such as [0, 1, 0]. */
    boolean isListOfLamps(Node value) {
        return !value.items().isEmpty() && isOnlyLamps(value) && lamps.count(rows(value)) >= Board.PLAIN_SIDE;
    }

    /** Returns whether a value is several rows of one width, whatever is in its cells, as "020/222/020" is. */
    boolean hasRowsOfOneWidth(Node value) {
        List<Row> rows = rows(value);
        return rows.size() > 1
                && rows.stream().allMatch(row -> row.width() == rows.get(0).width());
    }

    /** Returns the width of a text that may be part of a board, as "010" and "010/111/" may; else 0. */
    int widthAsPiece(Node value) {
        List<Row> rows = lamps.rows(value.text(), value.line());
        boolean mayBePiece = rows.size() == 1 || rows.size() > 1 && Strings.endsInSeparator(value.text());
        return mayBePiece ? rows.get(0).width() : 0;
    }

    /** Returns whether a value is one row that is long enough to be a board of 3 by 3. */
    boolean isOneRowOfNineOrMore(Node value) {
        List<Row> rows = rows(value);
        return value == unwrapped(value) && rows.size() == 1 && lamps.count(rows) >= Board.PLAIN_LAMPS;
    }

    /** Returns whether a value has the shape of a board: rows from 3 wide, slashes, or one long row of lamps. */
    boolean isBoardByShape(Node value) {
        List<Row> rows = rows(value);
        int count = lamps.count(rows);
        if (count == 0 || rows.size() == 1) {
            return count > 0
                    && (lamps.isBoardInOneRow(rows.get(0)) || count >= Board.PLAIN_LAMPS && hasBoardName(value));
        }
        boolean wideEnough =
                rows.get(0).width() >= Board.PLAIN_SIDE || value.items().isEmpty() && lamps.areOnlyLamps(rows);
        return wideEnough
                && count > Board.PLAIN_SIDE
                && !lamps.isBoardInOneRow(rows.get(0))
                && !DATE.matcher(value.text()).matches();
    }

    /** Returns whether a value has the shape of a board, and nothing but lamps in it. */
    boolean isBoardOfOnlyLamps(Node value) {
        return isBoardByShape(value) && isOnlyLamps(value);
    }

    /** Returns the rows of a text, of a list of cells, or of a list of rows; none for anything else. */
    private List<Row> rows(Node wrapped) {
        Node value = unwrapped(wrapped);
        if (value.items().isEmpty()) {
            return lamps.rows(value.text(), value.line());
        }
        if (lamps.areCells(texts(value))) {
            return byLine(value);
        }
        List<Row> rows = new ArrayList<>();
        for (Node wrappedItem : value.items()) {
            if (!wrappedItem.key().isEmpty()) {
                return List.of();
            }
            Node item = unwrapped(wrappedItem);
            List<Row> row = item.items().isEmpty()
                    ? lamps.rows(item.text(), item.line())
                    : List.of(new Row(texts(item), item.line()));
            if (row.size() != 1 || row.get(0).width() == 0) {
                return List.of();
            }
            rows.addAll(row);
        }
        return rows;
    }

    /** Returns a list of cells as a row for each line, as MATLAB has it, unless it is a flat board that wraps. */
    private static List<Row> byLine(Node list) {
        List<Row> rows = new ArrayList<>();
        for (Node cell : list.items()) {
            if (rows.isEmpty() || rows.get(rows.size() - 1).line() != cell.line()) {
                rows.add(new Row(new ArrayList<>(), cell.line()));
            }
            rows.get(rows.size() - 1).cells().add(cell.text());
        }
        int width = rows.get(0).width();
        boolean alike = rows.stream().allMatch(row -> row.width() == width);
        boolean wraps = width == 1 || !alike && list.items().size() >= Board.PLAIN_LAMPS;
        return wraps ? List.of(new Row(texts(list), list.line())) : rows;
    }

    /** Returns the only item of a list, as in array([0, 1]) or list("01"), and any other value as it is. */
    static Node unwrapped(Node value) {
        boolean wraps = value.items().size() == 1 && value.items().get(0).key().isEmpty();
        return wraps ? value.items().get(0) : value;
    }

    /** Returns the texts in a list; none if it holds fields or other lists. */
    private static List<String> texts(Node list) {
        List<String> texts = new ArrayList<>();
        for (Node item : list.items()) {
            if (!item.items().isEmpty() || !item.key().isEmpty()) {
                return List.of();
            }
            texts.add(item.text());
        }
        return texts;
    }

    /** Returns the board in a value, with the size, torus, name and minimum of the object that it stands in. */
    Board level(Node value) throws Refusal {
        Node level = value.key().isEmpty() ? value : value.parent();
        List<Row> rows = rows(value);
        Size size = size(level);
        boolean asWritten = value.text().contains("/") || isLineOfSolve(level);
        boolean flat =
                rows.size() == 1 && !asWritten && (!size.isOpen() || rows.get(0).width() >= Board.PLAIN_LAMPS);
        Node sizeField = level.fields().get("SIZE");
        if (flat && size.isOpen() && sizeField != null && !sizeField.items().isEmpty()) {
            throw new Refusal(Text.UNCLEAR_SIZE, Chars.quoted(sizeField.written())).onLine(sizeField.line());
        }
        Board board = flat ? lamps.cut(rows.get(0), size) : lamps.board(rows, size);
        board = board.sureIf(asWritten || !Shapes.SQUARE_WIDTHS.contains(board.width()) || isNamedAsOneBoard(value));
        if (!value.key().isEmpty()) {
            new Shapes(lamps.asker(), Text.NAME_THE_BOARD).refuseDoubtful(List.of(board));
        }
        String name = level.field(Words.NAME);
        String key = hasBoardName(value) || level.isRecord() ? level.key() : value.key();
        return board.with(
                edges(level), name.isEmpty() ? key : name, minimum(level).number());
    }

    /** Returns whether an object is a line of --solve --json; its moves are a list, and never a number. */
    private static boolean isLineOfSolve(Node level) {
        return KEYS_OF_SOLVE.contains(level.fields().keySet())
                && level.field(List.of("MOVES")).isEmpty();
    }

    /** Returns whether a value is surely one board: it is named "board" or "rows", or is a field of a listed level. */
    private static boolean isNamedAsOneBoard(Node value) {
        return hasBoardName(value) || Chars.upper(value.key()).equals("ROWS") || value.isFieldOfRecord();
    }

    /** Returns what the torus field of a level, or of an object around it, says. An empty one says flat. */
    private static Board.Edges edges(Node level) throws Refusal {
        String written = level.inherited(Words.TORUS);
        if (written.isEmpty()) {
            return level.first(Words.TORUS).filter(Node::isEmpty).isPresent()
                    ? Board.Edges.FLAT
                    : Board.Edges.NOT_STATED;
        }
        String torus = Chars.upper(written);
        if (!Words.YES.contains(torus) && !Words.NO.contains(torus)) {
            throw new Refusal(Text.UNCLEAR_TORUS, Chars.quoted(written)).onLine(level.line());
        }
        return Words.YES.contains(torus) ? Board.Edges.TORUS : Board.Edges.FLAT;
    }

    /** Refuses digits of unequal length of which none starts with 0, as a spreadsheet may have dropped the zeros. */
    void refuseLostZeros(List<Node> boards) throws Refusal {
        int longest = 0;
        for (Node board : boards) {
            if (!AS_NUMBER.matcher(board.text()).matches()
                    || !size(board.parent()).isOpen()) {
                return;
            }
            longest = Math.max(longest, board.text().length());
        }
        for (Node board : boards) {
            if (board.text().length() < longest) {
                throw new Refusal(Text.LOST_ZEROS, Chars.quoted(board.text()), longest).onLine(board.line());
            }
        }
    }

    /** Returns the minimum that the fields of an object state. */
    Minimum minimum(Node level) {
        return minima.computeIfAbsent(level, Values::minimumAmongFields);
    }

    /** Returns the minimum with the highest rank in an object. A "par" of 4.5 outranks "best", and gives no number. */
    private static Minimum minimumAmongFields(Node level) {
        Minimum minimum = Minimum.NONE;
        for (Node field : level.items()) {
            if (!field.text().isBlank() && Minimum.isName(field.key())) {
                Matcher number = WHOLE_NUMBER.matcher(field.text().strip());
                Minimum stated = Minimum.named(field.key(), number.matches() ? number.group("number") : "");
                boolean counts = !stated.number().isEmpty() || stated.rank() == Minimum.Rank.PAR;
                minimum = counts ? minimum.or(stated) : minimum;
            }
        }
        return minimum;
    }

    /** Returns the size that a level or an object around it states; "size" is one side, both, or an object of both. */
    private static Size size(Node level) {
        Node both = level.fields().get("SIZE");
        if (both != null && !both.fields().isEmpty()) {
            return sides(both.field(Words.HEIGHT), both.field(Words.WIDTH));
        }
        Size size = sides(level.inherited(Words.HEIGHT), level.inherited(Words.WIDTH));
        return size.isOpen() ? Size.in(level.inherited(Words.SIZE), SIDES) : size;
    }

    /** Returns the size with this height and this width; a text that is no number leaves its side open. */
    private static Size sides(String height, String width) {
        return new Size(Size.in(height, SIDES).height(), Size.in(width, SIDES).width());
    }
}
