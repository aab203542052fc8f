package lightsout.boards;

import java.util.BitSet;
import lightsout.game.Geometry;

/** A board that was read: its rows as in 010/111, whether it says that it is a torus, and its first and last line. */
public record Board(String rows, boolean torus, int firstLine, int lastLine) {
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
