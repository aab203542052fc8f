package lightsout.console;

/** What may follow the key of an option on its line. */
enum Takes {
    NOTHING,
    CELLS, // as in "d c3 d4"
    VALUE, // a number, a character or a board: "g5" is Genereer 5, although G5 may be a cell too
    FILE_NAME; // after a blank, unless it starts with a digit

    /** Returns whether all that follows the key is the option's own, even a # or what looks like a cell. */
    boolean isAnyText() {
        return this == VALUE || this == FILE_NAME;
    }
}
