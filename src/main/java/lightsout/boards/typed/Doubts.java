package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Advice;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Strings;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Two readings are no reading: refuses the board of a block if its text may as well mean another. */
record Doubts(Block block, Optional<Line> header, Board board, Reading reading) {
    /** A single lamp in a title is a letter or a number. */
    private static final int FEWEST_LAMPS_OF_A_ROW = 2;

    /** One word and a number, as in "Level 100". */
    private static final Pattern NUMBERED_TITLE = Pattern.compile("(?U)\\W*+[A-Za-z]++ #?(\\d{1,3}|[1-9]\\d*+)\\W*+");

    /** What shows that blanks only part the cells of a row: a word, a digit or another separator. */
    private static final Pattern CELLS_APART = Pattern.compile("\\w\\w|[\\d,;|\t]");

    /** Refuses a grid whose text hints at another shape. It may write only lit lamps, and be the text's only one. */
    void refuseOtherShape(boolean onlyLit, boolean onlyGrid) throws Refusal {
        if (header.isPresent()) {
            refuseOtherHeader(header.get());
        } else if (onlyLit && mayHaveMargins()) {
            throw doubt(Text.MARGINS_OR_DARK_LAMPS);
        }
        if (board.isSquare()) {
            return;
        }
        if (hasDoubledLamps()) {
            throw doubt(Text.WIDE_LAMPS);
        }
        if (!onlyLit && mayHaveBlanksAsLamps()) {
            throw doubt(Text.BLANKS_AS_LAMPS);
        }
        if (standsUnderACount()) {
            throw doubt(Text.NUMBER_OR_COUNT);
        }
        Optional<Refusal> pack = new BoardMaker(reading).hiddenPack(board);
        if (onlyGrid && header.isEmpty() && pack.isPresent()) {
            throw new Advice(reading).confirmGrid(pack.get(), board);
        }
    }

    /** Refuses a title with a row of cells like these, as in "Bord: 010"; if the grid is no square, with one fewer. */
    void refuseLostRow(String cells) throws Refusal {
        Titles titles = new Titles(reading);
        String spelled = titles.spellingOf(cells);
        for (List<Line> side : List.of(block.above(), block.below())) {
            for (Line line : side) {
                if (line.is(Line.Kind.TITLE) && mayBeRow(line.text(), titles, spelled)) {
                    throw new Advice(reading).confirmGrid(line.refusal(Text.TITLE_OR_ROW, line.shown()), board);
                }
            }
        }
    }

    /** Returns whether a title may be a row. "Level 100" may only if it fits a grid that is no square. */
    private boolean mayBeRow(String title, Titles titles, String spelled) {
        if (NUMBERED_TITLE.matcher(title).matches()) {
            return !board.isSquare()
                    && titles.lampsIn(title, spelled) >= Math.max(board.width(), FEWEST_LAMPS_OF_A_ROW);
        }
        int enough = board.isSquare() ? board.width() : board.width() - 1;
        return titles.lampsIn(title, spelled) >= Math.max(enough, FEWEST_LAMPS_OF_A_ROW);
    }

    /** Refuses a header over another number of columns, and "0 1 2" beside two rows: that may be a mistyped third. */
    private void refuseOtherHeader(Line line) throws Refusal {
        int columns = Margins.columns(line);
        if (columns != 0 && columns != board.width()) {
            throw new Advice(reading).confirmGrid(line.refusal(Text.OTHER_COLUMNS, columns, board.width()), board);
        }
        if (Margins.labels(line.text()).equals(List.of("0", "1", "2")) && board.height() == 2) {
            throw new Advice(reading).confirmGrid(line.refusal(Text.HEADER_OR_ROW, line.shown()), board);
        }
    }

    /** Returns whether the dark edges of a table such as ",x,\nx,x,x" may be margins, or may have been dropped. */
    private boolean mayHaveMargins() {
        if (Strings.hasAny(block.top().text(), "|\u2502[(")) {
            return false; // bars and boxes show where the table ends
        }
        List<String> rows = Strings.split(board.rows(), '/');
        List<String> columns = columns();
        boolean top = isDark(rows.get(0));
        boolean left = isDark(columns.get(0));
        boolean anyEdge = top || left || isDark(rows.get(rows.size() - 1)) || isDark(columns.get(columns.size() - 1));
        boolean notes = !block.above().isEmpty() || !block.below().isEmpty();
        return !board.isSquare() || top && left || anyEdge && notes;
    }

    /** Returns whether every lamp stands twice, as in "##..##": people draw them so to make them square. */
    private boolean hasDoubledLamps() {
        if (board.width() < 2 * Board.PLAIN_SIDE || board.width() % 2 != 0) {
            return false;
        }
        List<String> columns = columns();
        boolean varied = false;
        for (int i = 0; i < columns.size(); i += 2) {
            if (!columns.get(i).equals(columns.get(i + 1))) {
                return false;
            }
            varied |= !columns.get(i).equals(columns.get(0));
        }
        return varied && !Strings.hasAny(block.top().text(), "0123456789");
    }

    /** Returns whether all lamps are lit and have blanks between them, as in "x x": those may be the dark ones. */
    private boolean mayHaveBlanksAsLamps() {
        if (board.rows().contains("0")) {
            return false;
        }
        for (Line row : block.rows()) {
            if (row.text().stripTrailing().contains(" ")
                    && !CELLS_APART.matcher(row.text()).find()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the text opens with a number that may count boards, as a "2" above eight rows of three does. */
    private boolean standsUnderACount() {
        int count = block.above().contains(block.lines().get(0))
                ? Numbers.valueOf(block.lines().get(0))
                : 0;
        return count > 1
                && count != board.width()
                && board.height() % count == 0
                && board.height() / count >= Board.PLAIN_SIDE;
    }

    /** Refuses the only board that is no square among squares of its width: it may have lost or doubled a row. */
    static void refuseOddOneOut(List<Board> boards, Reading reading) throws Refusal {
        List<Board> odd = new ArrayList<>();
        for (Board board : boards) {
            if (board.width() != boards.get(0).width()) {
                return;
            }
            if (!board.isSquare()) {
                odd.add(board);
            }
        }
        if (odd.size() == 1 && boards.size() > 1) {
            Board one = odd.get(0);
            throw new Refusal(Text.ODD_ONE_OUT, one.height(), one.width())
                    .onLine(one.line())
                    .advise(Text.ADD_SIZE_LINE, one.height(), one.width());
        }
    }

    /** Returns the columns of the board from the left, each as its lamps from the top. */
    private List<String> columns() {
        List<String> columns = new ArrayList<>();
        for (int column = 0; column < board.width(); column++) {
            StringBuilder lamps = new StringBuilder();
            for (int at = column; at < board.rows().length(); at += board.width() + 1) {
                lamps.append(board.rows().charAt(at));
            }
            columns.add(lamps.toString());
        }
        return columns;
    }

    /** Returns whether a row or a column has no lit lamp. */
    private static boolean isDark(String lamps) {
        return !lamps.contains("1");
    }

    /** Returns the refusal for a doubt whose text names the size that was read, with what settles it. */
    private Refusal doubt(Text readings) {
        Refusal refusal = new Refusal(readings, board.height(), board.width()).onLine(board.line());
        return new Advice(reading).confirmGrid(refusal, board);
    }
}
