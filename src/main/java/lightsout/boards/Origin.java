package lightsout.boards;

/** Where a line comes from. Each array has an origin of its own, which all its rows share. */
final class Origin {
    /** An ordinary line, such as "0 1 1". */
    static final Origin TYPED = new Origin();

    /** A list with a name, such as "at = [0, 1]", which is a row only if the text has no others. */
    static final Origin NAMED = new Origin();

    /** What stands beside an array, such as "board =" or a comment. It is never a row. */
    static final Origin ASIDE = new Origin();

    /** Returns whether this is an array, such as [[0,1],[1,1]]. */
    boolean isArray() {
        return this != TYPED && this != NAMED && this != ASIDE;
    }
}
