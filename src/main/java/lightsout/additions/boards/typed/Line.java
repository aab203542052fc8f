package lightsout.additions.boards.typed;

/** One typed line: its kind, the text of its lamps, and its other words. Either text may be empty. */
record Line(int number, Kind kind, String lamps, String words) {
    /** What a line is. Frames and headers stand within a grid; the other kinds end it. */
    enum Kind {
        GAP, // an empty line
        FRAME, // +---+
        HEADER, // A B C
        ROW, // 0 1 0
        BOARD, // easy: 010/111/010
        NO_LEVEL, // Solution: 000/010/000
        SIZE, // 4x6
        TITLE // Level 1
    }

    /** Stands in the words of a line where its board stood. */
    static final String BOARD_MARK = "\n";

    /** Returns whether it is of this kind. */
    boolean is(Kind other) {
        return kind == other;
    }

    /** Returns whether it is a row or a whole board. */
    boolean holdsLamps() {
        return kind == Kind.ROW || kind == Kind.BOARD;
    }

    /** Returns the same text as a line of another kind. */
    Line as(Kind other) {
        return other == Kind.TITLE ? new Line(number, other, "", lamps) : new Line(number, other, lamps, words);
    }

    /** Returns its text, with the board back in its place. */
    String text() {
        return (words.isEmpty() ? lamps : words.replace(BOARD_MARK, lamps)).strip();
    }
}
