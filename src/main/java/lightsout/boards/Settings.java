package lightsout.boards;

import java.util.List;
import lightsout.game.Cell;
import lightsout.text.Chars;

/** What the fields of a level, or of the pack around it, say of its board: a width, the side of a square, a torus. */
record Settings(int width, int side, boolean torus) {
    static final int UNKNOWN = 0;
    static final Settings NONE = new Settings(UNKNOWN, UNKNOWN, false);

    private static final List<String> WIDTHS = List.of("width", "cols", "columns");
    private static final List<String> YES = List.of("TRUE", "WAAR", "1");
    private static final List<String> NO = List.of("FALSE", "ONWAAR", "0");
    private static final List<String> UNSAID = List.of("", "NULL", "NONE");

    /** Returns these settings, changed by what the fields say. An unclear value for the torus gets a remark. */
    Settings with(List<Field> fields, Remarks remarks) {
        int ownWidth = UNKNOWN;
        int ownSide = UNKNOWN;
        boolean ownTorus = torus;
        for (Field field : fields) {
            if (WIDTHS.contains(field.name()) && ownWidth == UNKNOWN) {
                ownWidth = length(field);
            } else if (field.name().equals("size")) {
                ownSide = length(field);
            } else if (field.name().equals("torus")) {
                ownTorus = isTorus(field, remarks);
            }
        }
        if (ownWidth != UNKNOWN) {
            return new Settings(ownWidth, UNKNOWN, ownTorus);
        }
        return new Settings(width, ownSide == UNKNOWN ? side : ownSide, ownTorus);
    }

    /** Returns the width that the fields give to a flat list of this many cells, or UNKNOWN. */
    int widthOf(int cells) {
        if (side * side == cells) {
            return side;
        }
        return width <= cells ? width : UNKNOWN;
    }

    /** Returns the value of a field if a side can be that long, and else UNKNOWN: "width": 600 is in pixels. */
    private static int length(Field field) {
        String value = plain(field);
        int length = value.matches("\\d\\d?") ? Integer.parseInt(value) : UNKNOWN;
        return length <= Cell.MAX_SIDE ? length : UNKNOWN;
    }

    /** Returns what a field "torus" says. One that says neither yes nor no changes nothing. */
    private boolean isTorus(Field field, Remarks remarks) {
        String value = plain(field);
        if (YES.contains(value) || NO.contains(value)) {
            return YES.contains(value);
        }
        if (!UNSAID.contains(value)) {
            remarks.skip(field.line(), field.shown());
        }
        return torus;
    }

    /** Returns a value in capitals, and without the decimals that a spreadsheet gives to 3.0 or 3,00. */
    private static String plain(Field field) {
        return Chars.upper(Chars.trim(field.value())).replaceFirst("[.,]0++$", "");
    }
}
