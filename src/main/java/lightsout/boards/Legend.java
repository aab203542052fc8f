package lightsout.boards;

import java.util.List;
import lightsout.text.Chars;
import lightsout.text.Text;

/**
 * What the user has said of a text: its two characters, which come before the usual lamps, and perhaps its size. That
 * was said by flags, or else in the menus.
 */
record Legend(char on, char off, Size size, boolean byFlags) {
    private static final String USUALLY_ON =
            "1Xx*#Oo@\u25CF\u25A0\u2588\u2B1C\u26AA\uD83D\uDFE8\uD83D\uDFE1\uD83D\uDCA1";
    private static final String USUALLY_OFF = "0.-_\u00B7\u25CB\u25A1\u2B1B\u26AB";

    /** Returns how the user can choose other characters. */
    Text advice() {
        return byFlags ? Text.SET_BY_FLAGS : Text.SET_IN_MENU;
    }

    /** Returns whether this is the screen's on or off character. */
    boolean isOwn(int c) {
        return c == on || c == off;
    }

    /** Returns whether 0, 1 and / have their usual meaning. */
    boolean keepsDigits() {
        return !isOwn('0') && !isOwn('1') && !isOwn('/');
    }

    /** Returns the cells of these fields: one for each if they are separate, and else one for each character. */
    String cells(List<String> fields, boolean separate) {
        StringBuilder cells = new StringBuilder();
        for (String field : fields) {
            if (separate) {
                cells.append(field.isEmpty() ? ' ' : lamp(field));
            } else {
                for (int i = 0; i < field.length(); i = field.offsetByCodePoints(i, 1)) {
                    cells.append(cell(field.codePointAt(i)));
                }
            }
        }
        return cells.toString();
    }

    /** Returns 1 or 0 for a lamp's character, and any other character as it is. */
    char cell(int c) {
        if (c == on || c != off && USUALLY_ON.indexOf(c) >= 0) {
            return '1';
        }
        return c == off || USUALLY_OFF.indexOf(c) >= 0 ? '0' : c > Character.MAX_VALUE ? '?' : (char) c;
    }

    /** Returns 1 or 0 for a field that is one lamp, such as "x", "true" or "1.000e+00", and else a foreign cell. */
    char lamp(String field) {
        char first = cell(field.codePointAt(0));
        if (field.codePointCount(0, field.length()) == 1
                || ".eE".indexOf(field.charAt(1)) >= 0 && field.matches("[01](\\.0*+)?([eE][+-]?0++)?")) {
            return first;
        }
        return switch (Chars.upper(field)) {
            case "TRUE", "WAAR", "ON", "AAN" -> '1';
            case "FALSE", "ONWAAR", "OFF", "UIT" -> '0';
            default -> "01/".indexOf(first) >= 0 ? '?' : first; // "10" is not the lamp that it starts with
        };
    }

    /** Returns whether a field is one lamp. */
    boolean isLamp(String field) {
        return "01".indexOf(lamp(field)) >= 0;
    }

    /** Returns whether a word is a lamp, packed lamps or a slash, such as "true", "x.x" or "/". */
    boolean holdsOnlyLamps(String word) {
        return isLamp(word) || word.codePoints().allMatch(c -> "01/".indexOf(cell(c)) >= 0);
    }
}
