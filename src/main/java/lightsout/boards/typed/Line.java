package lightsout.boards.typed;

import lightsout.boards.lamps.Strings;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/**
 * One line of typed text, with its one kind. Lamps are the signs of a ROW, or those of a BOARD with slashes between its
 * rows. Indexed is a ROW read another way: the signs after a number that may be its index. Either may be empty.
 */
record Line(int number, String text, Kind kind, String lamps, String indexed) {
    /** What a line can be. */
    enum Kind {
        EMPTY,
        RULER, // +---+
        LABEL, // Solution:
        HEADER, // A B C
        SIZE, // 4x6
        NUMBER, // #10
        BOARD, // 010/111/010
        ROW, // 0 1 0
        TITLE, // Level 1
        FAULT // 0?0
    }

    /** Makes a line without lamps. */
    Line(int number, String text, Kind kind) {
        this(number, text, kind, "", "");
    }

    /** Returns this line as one of another kind, which has no lamps. */
    Line as(Kind other) {
        return new Line(number, text, other);
    }

    /** Returns whether it is of this kind. */
    boolean is(Kind wanted) {
        return kind == wanted;
    }

    /** Returns whether it is a row or a board. */
    boolean hasLamps() {
        return kind == Kind.ROW || kind == Kind.BOARD;
    }

    /** Returns its signs: all of them if they are all lamps, and else those after its index. */
    String cells() {
        return lamps.isEmpty() ? indexed : lamps;
    }

    /** Returns the number of its cells. */
    int cellCount() {
        return kind == Kind.BOARD ? lamps.length() - Strings.count(lamps, "/") : cells().length();
    }

    /** Returns its text as a message shows it. */
    String shown() {
        return Chars.quoted(Chars.trim(text));
    }

    /** Returns a refusal that names this line. */
    Refusal refusal(Text reason, Object... details) {
        return new Refusal(reason, details).onLine(number);
    }
}
