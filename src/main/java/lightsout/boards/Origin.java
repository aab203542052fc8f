package lightsout.boards;

/** Where a line comes from. Each array has an origin of its own, which all its rows share. */
final class Origin {
    static final Origin TYPED = new Origin(); // an ordinary line: 0 1 1
    static final Origin NAMED = new Origin(); // "at = [0, 1]", which is a row only if the text has no others
    static final Origin ASIDE = new Origin(); // "board =" or a comment beside an array, which is never a row

    /** Returns whether this is an array, such as [[0,1],[1,1]]. */
    boolean isArray() {
        return this != TYPED && this != NAMED && this != ASIDE;
    }
}
