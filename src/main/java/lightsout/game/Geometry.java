package lightsout.game;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Which cells exist and which are neighbours: the one rule behind moves, cursor and solver. */
public record Geometry(int height, int width, boolean torus) {
    /** Returns the number of cells. */
    int size() {
        return height * width;
    }

    /** Returns the top right cell. */
    public Cell last() {
        return new Cell(height - 1, width - 1);
    }

    /** Returns whether the cell is on the board. */
    public boolean contains(Cell cell) {
        return cell.row() >= 0 && cell.row() < height && cell.column() >= 0 && cell.column() < width;
    }

    /** Returns all cells in reading order: from the top, left to right. */
    public List<Cell> cells() {
        BitSet all = new BitSet();
        all.set(0, Cell.MAX_SIDE * Cell.MAX_SIDE);
        return cells(all);
    }

    /** Returns the cells of a set, in reading order. */
    public List<Cell> cells(BitSet set) {
        List<Cell> cells = new ArrayList<>();
        for (int row = height - 1; row >= 0; row--) {
            int start = new Cell(row, 0).bit();
            int end = start + width;
            for (int bit = set.nextSetBit(start); bit >= 0 && bit < end; bit = set.nextSetBit(bit + 1)) {
                cells.add(Cell.ofBit(bit));
            }
        }
        return cells;
    }

    /** Returns a set as rows from the top, with a character for its cells, for the others and between rows. */
    public String picture(BitSet set, char in, char out, char between) {
        char[] rows = new char[height * (width + 1)];
        int next = 0;
        for (int row = height - 1; row >= 0; row--) {
            for (int column = 0; column < width; column++) {
                rows[next++] = set.get(new Cell(row, column).bit()) ? in : out;
            }
            rows[next++] = between;
        }
        return new String(rows, 0, rows.length - 1);
    }

    /** Returns the cells that have this character in a {@link #picture}. */
    public BitSet cellsIn(String picture, char in) {
        BitSet set = new BitSet();
        for (int i = picture.indexOf(in); i >= 0; i = picture.indexOf(in, i + 1)) {
            set.set(new Cell(height - 1 - i / (width + 1), i % (width + 1)).bit());
        }
        return set;
    }

    /** Returns the next cell in a direction; past an edge, the far side on a torus and else the cell itself. */
    Cell neighbour(Cell from, int up, int right) {
        Cell next = new Cell(from.row() + up, from.column() + right);
        if (torus) {
            return new Cell(Math.floorMod(next.row(), height), Math.floorMod(next.column(), width));
        }
        return contains(next) ? next : from;
    }

    /** Returns the lamps that a move flips. It is a set, so one that is met twice on a thin torus flips once. */
    BitSet flippedBy(Cell move) {
        BitSet flipped = new BitSet();
        flipped.set(move.bit());
        flipped.set(neighbour(move, 1, 0).bit());
        flipped.set(neighbour(move, -1, 0).bit());
        flipped.set(neighbour(move, 0, 1).bit());
        flipped.set(neighbour(move, 0, -1).bit());
        return flipped;
    }

    /** Returns the lamps that these moves together light on a dark board. */
    public BitSet flippedByAll(BitSet moves) {
        BitSet flipped = new BitSet();
        for (Cell move : cells(moves)) {
            flipped.xor(flippedBy(move));
        }
        return flipped;
    }

    /** Compares size and torus. Written out, because a record's own equals doubles the start-up time. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Geometry that && height == that.height && width == that.width && torus == that.torus;
    }

    /** Returns a hash that agrees with {@link #equals}. */
    @Override
    public int hashCode() {
        return size();
    }
}
