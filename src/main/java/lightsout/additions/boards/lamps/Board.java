package lightsout.additions.boards.lamps;

import java.util.BitSet;
import lightsout.game.Geometry;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Text;

/**
 * A board that was read: its rows as in 010/111, its first line, and what its pack says of it. Its shape is sure if
 * slashes, a header, a field or a size gave it. A name that is not stated is an empty string, and so is a minimum
 * that is not stated as a whole number.
 */
public record Board(String rows, int line, boolean sure, Edges edges, String name, String minimum) {
    /** From 3 by 3 on, lamps are not taken for a date, a score or a pair of coordinates. */
    public static final int PLAIN_SIDE = 3;

    public static final int PLAIN_LAMPS = PLAIN_SIDE * PLAIN_SIDE;

    /** A name is cut at this many characters. */
    private static final int MAX_NAME = 40;

    /** What the text says of a board's edges. */
    public enum Edges {
        NOT_STATED,
        FLAT,
        TORUS
    }

    /** Makes a board of unsure shape, of which nothing more is stated. */
    public Board(String rows, int line) {
        this(rows, line, false, Edges.NOT_STATED, "", "");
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

    /** Returns whether the text says if it is a torus or not. */
    public boolean statesEdges() {
        return edges != Edges.NOT_STATED;
    }

    /** Returns its size; it is a torus if it says so, or if the torus is set. */
    public Geometry geometry(boolean torusIsSet) {
        return new Geometry(height(), width(), edges == Edges.TORUS || torusIsSet);
    }

    /** Returns whether all its lamps are off. */
    public boolean isDark() {
        return rows.indexOf('1') < 0;
    }

    /** Returns its lit lamps. */
    public BitSet lamps() {
        return geometry(false).cellsIn(rows, '1');
    }

    /** Returns the name as the screen may show it, without control codes. */
    public String shownName() {
        return Chars.start(Chars.printable(name), MAX_NAME).stripTrailing();
    }

    /** Returns a line that says which board of its pack it is: "Board 2 of 40, line 7: Cross". */
    public String heading(int number, int total, Language language) {
        return language.say(Text.WHICH_BOARD, number, total, line, name.isEmpty() ? "" : ": " + shownName());
    }

    /** Returns the same board, with a shape that is sure if it was, or if there is this other reason. */
    public Board sureIf(boolean reason) {
        return new Board(rows, line, sure || reason, edges, name, minimum);
    }

    /** Returns the same lamps with what their pack says of them. */
    public Board with(Edges newEdges, String newName, String newMinimum) {
        return new Board(rows, line, sure, newEdges, Chars.start(newName, MAX_NAME), newMinimum);
    }
}
