package lightsout.boards.lamps;

import java.util.BitSet;
import lightsout.game.Geometry;

/** A board that was read: its rows as in 010/111, its first line, whether it says it is a torus, its caption. */
public record Board(String rows, int line, boolean torus, Caption caption) {
    /** From 3 by 3 on, lamps are not taken for a date, a score or a pair of coordinates. */
    public static final int PLAIN_SIDE = 3;

    public static final int PLAIN_LAMPS = PLAIN_SIDE * PLAIN_SIDE;

    /** Makes a flat board without a caption. */
    public Board(String rows, int line) {
        this(rows, line, false, Caption.NONE);
    }

    /** Returns the number of columns. */
    public int width() {
        int slash = rows.indexOf('/');
        return slash < 0 ? rows.length() : slash;
    }

    /** Returns the number of rows. */
    public int height() {
        return (rows.length() + 1) / (width() + 1);
    }

    /** Returns whether it is as high as it is wide. */
    public boolean isSquare() {
        return height() == width();
    }

    /** Returns whether these are its two sides, in either order: people write "4 6" both ways. */
    public boolean hasSides(int one, int other) {
        return height() == one && width() == other || height() == other && width() == one;
    }

    /** Returns its size; it is a torus if it says so, or if the torus is set. */
    public Geometry geometry(boolean torusIsSet) {
        return new Geometry(height(), width(), torus || torusIsSet);
    }

    /** Returns its lit lamps. */
    public BitSet lamps() {
        return geometry(false).cellsIn(rows, '1');
    }

    /** Returns the same lamps, on this line and as a torus or not. */
    public Board placed(int onLine, boolean asTorus) {
        return new Board(rows, onLine, asTorus, caption);
    }

    /** Returns the same board with this caption. */
    public Board with(Caption newCaption) {
        return new Board(rows, line, torus, newCaption);
    }
}
