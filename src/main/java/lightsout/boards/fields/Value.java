package lightsout.boards.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Advice;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Names;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Row;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.boards.typed.Rows;
import lightsout.text.Refusal;

/** A node seen as lamps: the flat cells that it has, the rows that it shows, and how much it looks like a board. */
final class Value {
    /** A size, a colour, a version or a date: "10x10", "#001100", "1.0.1" or "10/11/2021 10:00". */
    private static final Pattern NO_LAMPS =
            Pattern.compile("(?i)\\d++[x\u00D7]\\d++|#[0-9a-f]{3,8}|\\d++\\.[\\d.]++|" + Names.DATE + "[^/\n]*+");

    private final Node node;
    private final Node inner;
    private final Signs signs;
    private final String cells;
    private final List<Row> rows;
    private final int weight;

    /** Looks at a node, once. */
    Value(Node node, Signs signs) {
        this.node = node;
        this.signs = signs;
        inner = node.unwrapped();
        cells = cellsOf(inner);
        rows = cells.isEmpty() ? rowsOfItems() : rowsOfCells();
        weight = weigh();
    }

    /** Returns the node, with its name and its line. */
    Node node() {
        return node;
    }

    /** Returns the signs of a flat list or of a string of one row, lamps or not; for any other value, none. */
    String cells() {
        return cells;
    }

    /** Returns the rows that a list shows, if any. */
    List<Row> rows() {
        return rows;
    }

    /** Returns whether it is a list that shows its rows. */
    boolean hasRows() {
        return !rows.isEmpty();
    }

    /** Returns its number of cells if half or more of them are lamps, and else 0. */
    int weight() {
        return weight;
    }

    /** Returns whether it is meant as a board even without the name of one. Rows of two are coordinates. */
    boolean isPlain() {
        if (hasRows()) {
            return weight >= 2 * Board.PLAIN_SIDE && rows.get(0).width() >= Board.PLAIN_SIDE;
        }
        return weight >= Board.PLAIN_LAMPS;
    }

    /** Returns whether it is two or more rows of two or more lamps and nothing else: "01/11" or [[0, 1], [1, 1]]. */
    boolean isGridOfLamps() {
        if (node.is(Node.Kind.STRING)) {
            String board = new Rows(signs).board(node.text());
            return board.indexOf('/') > 1 && weight > 0;
        }
        return rows.size() > 1 && rows.get(0).width() > 1 && signs.isRun(Row.signsOf(rows));
    }

    /** Refuses a list with a word that is no lamp, such as null or 12; its row has only a stand-in for that word. */
    void refuseOtherWords(Reading reading) throws Refusal {
        for (Node item : inner.items()) {
            for (Node word : item.is(Node.Kind.BRACKET) ? item.unwrapped().items() : List.of(item)) {
                if (word.is(Node.Kind.WORD) && Signs.ofCell(word.text()) == Signs.NO_LAMP) {
                    throw new Advice(reading).noLamp(word.text(), "").onLine(word.line());
                }
            }
        }
    }

    /** Returns the signs of [0, 1, 1] or "011", and none for a value of more rows or with named items. */
    private String cellsOf(Node value) {
        if (value.is(Node.Kind.STRING)) {
            return cellsOfString(value.text());
        }
        StringBuilder flat = new StringBuilder();
        for (Node item : value.items()) {
            char sign = Signs.ofCell(item.text());
            if (item.is(Node.Kind.BRACKET) || item.isNamed() || item.is(Node.Kind.STRING) && !signs.isLamp(sign)) {
                return "";
            }
            flat.append(sign);
        }
        return Strings.shared(flat.toString());
    }

    /** Returns the signs of a string of one row, such as "0 1 1" or "0?1", and none for "01/11" or "01 11". */
    private String cellsOfString(String text) {
        if (Strings.isBinary(text)) {
            return text; // the usual row needs none of the rules below
        }
        Rows typed = new Rows(signs);
        if (Strings.hasAny(text, "/\n") || !typed.board(text).isEmpty()) {
            return "";
        }
        String row = typed.row(text);
        return row.isEmpty() ? Signs.ofWord(text) : row;
    }

    /** Returns the rows of a flat list whose cells are parted by semicolons or line ends, as in [0 1; 1 1]. */
    private List<Row> rowsOfCells() {
        List<Node> items = inner.items();
        int count = rowCount(inner);
        if (count == 1 || count >= items.size()) {
            return List.of();
        }
        List<Row> parted = new ArrayList<>();
        int start = 0;
        for (int i = 1; i <= items.size(); i++) {
            if (i == items.size() || items.get(i).startsRow()) {
                parted.add(new Row(
                        Strings.shared(cells.substring(start, i)),
                        items.get(start).line()));
                start = i;
            }
        }
        return parted;
    }

    /** Returns the rows of a list of flat lists or strings; none if each is a square by itself, and so a board. */
    private List<Row> rowsOfItems() {
        List<Row> listed = new ArrayList<>();
        boolean squares = true;
        for (Node item : inner.items()) {
            String row = item.isNamed() ? "" : cellsOf(item.unwrapped());
            if (row.isEmpty()) {
                return List.of();
            }
            listed.add(new Row(row, item.line()));
            squares &= rowCount(item) == BoardMaker.sideOf(item.items().size());
        }
        return squares ? List.of() : listed;
    }

    /** Returns into how many rows semicolons and line ends part the items of a list. */
    private static int rowCount(Node list) {
        int count = 1;
        for (int i = 1; i < list.items().size(); i++) {
            count += list.items().get(i).startsRow() ? 1 : 0;
        }
        return count;
    }

    /** Returns the number of cells if half or more of them are lamps, and else 0. */
    private int weigh() {
        String all = hasRows() ? Row.signsOf(rows) : cells;
        if (node.is(Node.Kind.STRING)) {
            String text = node.text();
            if (Strings.isBinaryWithSlashes(text)) {
                return text.replace("/", "").length(); // the usual board needs none of the rules below
            }
            if (NO_LAMPS.matcher(text).matches()) {
                return 0;
            }
            all = cells.isEmpty() ? Signs.ofWord(String.join("", Strings.words(text, "/|;,"))) : cells;
        }
        return Strings.isBinary(all) || 2 * signs.lampsIn(all) >= all.length() ? all.length() : 0;
    }
}
