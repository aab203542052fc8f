package lightsout.boards;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import lightsout.game.Geometry;
import lightsout.text.Text;

/** Finds the boards of a free-form text that may have been meant otherwise. A size that was given is not doubted. */
record Doubts(Size given, Remarks remarks) {
    private static final Pattern BY_COLUMN = Pattern.compile(
            "(?s)\\b(?:cbind\\(|structure\\(" // R fills cbind(c(0,1), c(1,1)) by column,
                    + "|matrix\\((?!\\s*+\\[)" // and matrix(c(0,1,1,1), 2), but not NumPy's matrix([[0,1],[1,1]]),
                    + "(?!(?:(?!matrix\\(|byrow).)*+byrow\\h*+=\\h*+T))"); // and not with byrow = TRUE

    /** The widths of a row that could be a whole board too, of 3 by 3 or 4 by 4. */
    private static final List<Integer> SMALL_SQUARES = List.of(9, 16);

    /** Remarks on each doubt about the boards that came from this text and its lines. */
    void tell(String text, List<Line> lines, List<Board> boards) {
        boolean byColumn = text.contains("(") && BY_COLUMN.matcher(text).find();
        BitSet written = new BitSet(); // the lines that are neither empty nor a sheet's ",,"
        BitSet slashed = new BitSet();
        for (Line line : lines) {
            if (!line.cells().isBlank() || !line.text().matches("[\\h,;]*+")) {
                written.set(line.number(), line.number() + Strings.count(line.text(), '\n') + 1);
            }
            slashed.set(line.number(), slashed.get(line.number()) || line.isRow() && line.hasSlash());
        }
        for (Board board : boards) {
            Geometry size = board.geometry(false);
            boolean rowsFillSquares = SMALL_SQUARES.contains(size.width()) && size.height() != size.width();
            if (byColumn) {
                remarks.doubt(board, Text.BY_COLUMN);
            } else if (!given.isGiven() && hasStrayGap(board, size.height(), written)) {
                remarks.doubt(board, Text.ACROSS_EMPTY_LINE);
            } else if (!given.isGiven() && rowsFillSquares && !slashed.get(board.firstLine())) {
                remarks.doubt(board, Text.ROW_MAY_BE_BOARD); // 010111010
            } else if (!given.isGiven() && size.height() == 1 && boards.size() > 1) {
                remarks.doubt(board, Text.SINGLE_ROW); // "// 010" above "// 111"
            }
        }
    }

    /** Returns whether empty lines stand between some rows of a board but not all, as between two boards of 2 rows. */
    private static boolean hasStrayGap(Board board, int height, BitSet written) {
        int gaps = 0;
        for (int line = board.firstLine(); line < board.lastLine(); line++) {
            gaps += written.get(line) && !written.get(line + 1) ? 1 : 0;
        }
        boolean allLinesAreRows = board.lastLine() - board.firstLine() < height; // as ",," is among "x,,x"
        return gaps > 0 && gaps < height - 1 && !allLinesAreRows;
    }
}
