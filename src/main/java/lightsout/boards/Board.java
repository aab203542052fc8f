package lightsout.boards;

import java.util.BitSet;
import java.util.List;
import lightsout.game.Geometry;

/** A board that was read: its rows as in 010/111, whether it says that it is a torus, and its first and last line. */
public record Board(String rows, boolean torus, int firstLine, int lastLine) {
    /** From 3 by 3 on, lamps are surely a board. Fewer, as in 101 or 10/10, are more often a number. */
    static final int SURE_SIDE = 3;

    static final int SURE_CELLS = SURE_SIDE * SURE_SIDE;

    /** So many digits can be an id or a count, as in "Level 1001". More were meant as lamps. */
    static final int LONGEST_NUMBER = 4;

    /** Returns the number of cells of these boards together. */
    static int cells(List<Board> boards) {
        int cells = 0;
        for (Board board : boards) {
            cells += board.rows.length() - Strings.count(board.rows, '/');
        }
        return cells;
    }

    /** Returns whether it is 3 by 3 or more. */
    boolean isSure() {
        Geometry size = geometry(false);
        return size.height() >= SURE_SIDE && size.width() >= SURE_SIDE;
    }

    /** Returns its size; it is a torus if it says so, or if the torus is set. */
    public Geometry geometry(boolean torusIsSet) {
        int width = (rows + "/").indexOf('/');
        return new Geometry((rows.length() + 1) / (width + 1), width, torus || torusIsSet);
    }

    /** Returns its lit lamps. */
    public BitSet lamps() {
        return geometry(false).cellsIn(rows, '1');
    }
}
