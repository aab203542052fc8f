package lightsout.boards;

/** A field of an object or a cell of a sheet: its name in small letters, its value without quotes, and its lines. */
record Field(String name, String value, Kind kind, int line, int lastLine) {
    /** How a value was written. */
    enum Kind {
        WORD, // 3, true or null
        STRING, // "010/111"
        LIST, // [[0,1],[1,1]]
        CELL // anything in a sheet
    }

    /** Returns the field as a remark shows it. */
    String shown() {
        return name + ": " + value;
    }
}
