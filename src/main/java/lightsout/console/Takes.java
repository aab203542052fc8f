package lightsout.console;

/** What may follow the key of an option on its line. */
enum Takes {
    NOTHING,
    VALUE, // a number, a character or a name: "g5" is Genereer 5, although G5 may be a cell too
    CELLS, // as in "d c3 d4"
    CELLS_IF_ANY // as in "o c3 d4", while a bare "o" is complete too
}
