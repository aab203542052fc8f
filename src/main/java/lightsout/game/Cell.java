package lightsout.game;

import java.util.List;

/**
 * One place on the board, counted from 0 with row 0 at the bottom. A set of cells is a BitSet of their {@link #bit}s,
 * which do not depend on the size of the board.
 */
public record Cell(int row, int column) {
    public static final int MAX_SIDE = 20;

    /** Returns the cell with this index in a set of cells. */
    static Cell ofBit(int bit) {
        return new Cell(bit / MAX_SIDE, bit % MAX_SIDE);
    }

    /** Returns the names of these cells, with the separator between them. */
    public static String names(List<Cell> cells, String separator) {
        StringBuilder names = new StringBuilder();
        for (Cell cell : cells) {
            if (!names.isEmpty()) {
                names.append(separator);
            }
            cell.addName(names);
        }
        return names.toString();
    }

    /** Returns the index of this cell in a set of cells. */
    public int bit() {
        return row * MAX_SIDE + column;
    }

    /** Returns the letter of its column. */
    public char letter() {
        return (char) ('A' + column);
    }

    /** Returns its name in chessboard notation, with A1 bottom left. */
    @Override
    public String toString() {
        return addName(new StringBuilder()).toString();
    }

    /** Adds its name to a text, and returns that. A string for each name would slow down a large pack. */
    private StringBuilder addName(StringBuilder text) {
        return text.append(letter()).append(row + 1);
    }
}
