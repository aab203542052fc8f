package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads the value of one field as boards: a flat list is cut into rows, and free form reads any other value. */
record Value(Field field, Settings settings, Legend legend) {
    /** What only looks like lamps: a size such as 10x10, or a colour such as #001100. */
    private static final Pattern SIZE_OR_COLOUR =
            Pattern.compile("[1-9]\\d*+ ?[xX\u00D7] ?\\d++|#(?:\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8})");

    /** One pair of brackets with no others in it, such as [0, 1, 1] or (0, 1, 1). */
    private static final Pattern ONE_LIST = Pattern.compile("[\\[(][^\\[\\]()]*+[\\])]");

    /** What stands between two rows: a slash, a line end after a lamp, or the end of an inner list or string. */
    private static final Pattern SEVERAL_ROWS = Pattern.compile("/|[^\\[,\n]\n[^\\]]|[\\])\"'],");

    /** The lamps of the smallest board that has rows and columns. */
    private static final int LEAST_IN_ROWS = 4;

    /** Returns whether it is a size or a colour, and so was never meant as a board. */
    boolean isSizeOrColour() {
        return SIZE_OR_COLOUR.matcher(field.value()).matches();
    }

    /** Returns whether it has lamps in rows, or enough for a board. A date or a version such as 1.0.0 has not. */
    boolean holdsLamps() {
        Line value = cut();
        boolean rows = value.lamps() >= LEAST_IN_ROWS
                && SEVERAL_ROWS.matcher(value.text()).find();
        boolean numbers = value.text().chars().anyMatch(c -> c >= '2' && c <= '9' && !legend.isOwn(c));
        return (rows || value.lamps() >= Board.SURE_CELLS) && value.isNearlyAllLamps() && !numbers;
    }

    /** Returns its boards: none for "5x5" or "not yet", but a refusal for "010/1?1/010", which comes close. */
    List<Board> boards(Remarks remarks) throws Refusal {
        boolean word = field.kind() == Field.Kind.WORD && !field.value().contains("/"); // 101 or true
        if (word || isSizeOrColour()) {
            return List.of();
        }
        Line value = cut();
        try {
            List<Board> boards = new ArrayList<>();
            for (Board board : read(value, remarks)) {
                boards.add(new Board(board.rows(), settings.torus() || board.torus(), field.line(), field.line()));
            }
            return boards;
        } catch (Refusal refusal) {
            boolean otherSigns = value.width() >= Board.SURE_CELLS && Advice.hasTwoSigns(List.of(value)); // ABA/BBB/ABA
            if (value.isNearlyAllLamps() || otherSigns) {
                int linesDown = Math.max(0, refusal.line() - 1);
                throw refusal.onLine(Math.min(field.line() + linesDown, field.lastLine()));
            }
            return List.of();
        }
    }

    /** Returns whether the value is a list, which a cell of a sheet can hold too. */
    private boolean isList() {
        boolean inBrackets = field.value().startsWith("[") && field.value().endsWith("]");
        return field.kind() == Field.Kind.LIST || field.kind() == Field.Kind.CELL && inBrackets;
    }

    /** Returns the whole value as one line; a list loses its comments, and the comma after its last item. */
    private Line cut() {
        if (!isList()) {
            return new Cutter(legend).cut(1, field.value(), Origin.TYPED);
        }
        String list = Code.withoutComments(field.value(), legend).replaceFirst(",(?=\\s*+[\\])]\\z)", "");
        return new Cutter(legend).cut(1, list, Origin.NAMED);
    }

    /** Returns the boards of the value, by its form. */
    private List<Board> read(Line value, Remarks remarks) throws Refusal {
        if (isList() && isFlatList(value)) {
            return value.separate() ? readFlat(value) : List.of(); // [10, 10] is a size
        }
        if (isList() && value.foreign() > 0) {
            throw new Advice(legend, List.of()).notALamp(value);
        }
        boolean hasWidth = settings.widthOf(value.width()) != Settings.UNKNOWN;
        if (!isList() && (hasWidth || field.kind() == Field.Kind.CELL) && OneLine.isOneRow(value, legend)) {
            return readFlat(value);
        }
        return readFreely(value, remarks);
    }

    /** Returns whether a list holds cells, as [0, 1] and ["0", "1"] do, and not rows, as ["0 1", "1 1"] does. */
    private static boolean isFlatList(Line list) {
        int strings = (Strings.count(list.text(), '"') + Strings.count(list.text(), '\'')) / 2;
        boolean cellsOnly = strings == 0 || list.separate() && strings == list.width();
        return cellsOnly
                && ONE_LIST.matcher(list.text()).matches()
                && !list.text().contains(";");
    }

    /** Returns the board of a flat list, cut by the level's width, by --size, or as a square; or else none. */
    private List<Board> readFlat(Line list) throws Refusal {
        Line flat = list.count('0') == 0 ? list.with(list.cells().replace(' ', '0')) : list; // ["", "x"] is 01
        int cells = flat.cells().strip().length();
        int width = settings.widthOf(cells);
        if (width == Settings.UNKNOWN) {
            width = legend.size().holds(cells) ? legend.size().width() : OneLine.side(cells);
        }
        if (width > 0 && list.lamps() > 0) {
            return List.of(new Grid(List.of(OneLine.cut(flat, width)), legend).read());
        }
        if (field.kind() == Field.Kind.CELL && list.lamps() > Board.LONGEST_NUMBER) {
            throw list.isRow() ? list.refusal(Text.NO_SQUARE, cells) : new Advice(legend, List.of()).notALamp(list);
        }
        return List.of();
    }

    /** Returns the boards that free form reads. Its remarks on a list or a grid are kept only if lamps were lost. */
    private List<Board> readFreely(Line value, Remarks remarks) throws Refusal {
        Remarks draft = remarks.onLine(field.line());
        List<Board> boards = new FreeForm(legend, draft).read(value.text());
        boolean plainRows = isList() || value.foreign() == 0 && value.text().contains("\n");
        if (!plainRows || Board.cells(boards) < value.lamps()) {
            remarks.add(draft);
        }
        return boards;
    }
}
