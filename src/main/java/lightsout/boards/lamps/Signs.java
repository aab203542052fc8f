package lightsout.boards.lamps;

import java.util.BitSet;
import java.util.List;
import lightsout.text.Chars;

/**
 * Knows how lamps are written; the current on and off characters come first. The reader keeps a row as a string with
 * one character, a sign, for each cell. A lamp that takes more characters, such as "true", has a stand-in.
 */
public final class Signs {
    /** The sign of an empty cell. */
    public static final char EMPTY = ' ';

    /** The sign of a word that is no lamp. */
    public static final char NO_LAMP = '\uFFFD';

    /** After the ASCII signs: circles, squares and a block, lit and then dark. */
    private static final String LIT = "1Xx*#Oo@\u25CF\u25A0\u2588\u2B1C\u26AA";

    private static final String DARK = "0.-_\u00B7\u25CB\u25A1\u2B1B\u26AB";

    /** These always separate, even if one is the on or off character. */
    private static final String SEPARATORS = "/,;";

    /** A yellow square, a yellow circle and a bulb, which take two chars each. */
    private static final List<String> EMOJI = List.of("\uD83D\uDFE8", "\uD83D\uDFE1", "\uD83D\uDCA1");

    /** The lamps that need a stand-in: first the dark ones, then from FIRST_LIT on the lit ones. */
    private static final List<String> LONG = List.of(
            "FALSE",
            "ONWAAR",
            "OFF",
            "UIT",
            "0.",
            "TRUE",
            "WAAR",
            "ON",
            "AAN",
            "1.",
            EMOJI.get(0),
            EMOJI.get(1),
            EMOJI.get(2));

    /** The stand-ins count up from a code that Unicode keeps free for use inside programs. */
    private static final char FIRST_STAND_IN = '\uFDD0';

    private static final int FIRST_LIT = FIRST_STAND_IN + LONG.indexOf("TRUE");

    /** A 0 or 1 as a spreadsheet or NumPy writes it: "1,0", "0.00" or "1.000e+00". */
    private static final String DECIMAL = "[01]([.,]0++|([.,]0++)?[eE]\\+?0++)";

    private final char on;
    private final char off;
    private final BitSet lamps = new BitSet();
    private final BitSet lit = new BitSet();

    /** Makes the signs that go with these on and off characters. */
    public Signs(char on, char off) {
        this.on = on;
        this.off = off;
        for (char sign : (DARK + LIT + on + off).toCharArray()) {
            lamps.set(sign, SEPARATORS.indexOf(sign) < 0);
            lit.set(sign, sign == on || sign != off && LIT.indexOf(sign) >= 0);
        }
        lamps.set(FIRST_STAND_IN, FIRST_STAND_IN + LONG.size());
        lit.set(FIRST_LIT, FIRST_STAND_IN + LONG.size());
    }

    /** Returns the sign of one cell: "x" gives x, "1.0" gives 1, "TRUE" its stand-in, and "12" NO_LAMP. */
    public static char ofCell(String cell) {
        if (cell.length() <= 1) {
            return cell.isEmpty() ? EMPTY : cell.charAt(0);
        }
        int word = LONG.indexOf(Chars.upper(cell));
        if (word >= 0) {
            return (char) (FIRST_STAND_IN + word);
        }
        boolean mayBeDecimal = "01".indexOf(cell.charAt(0)) >= 0 && ".,eE".indexOf(cell.charAt(1)) >= 0;
        return mayBeDecimal && cell.matches(DECIMAL) ? cell.charAt(0) : NO_LAMP;
    }

    /** Returns the signs of a word in which each character is a cell, such as "0110". */
    public static String ofWord(String word) {
        if (word.indexOf(EMOJI.get(0).charAt(0)) < 0) {
            return word; // all three start with that char
        }
        String signs = word;
        for (String emoji : EMOJI) {
            signs = signs.replace(emoji, String.valueOf(ofCell(emoji)));
        }
        return signs;
    }

    /** Returns a sign as it was written, for a message. */
    public static String written(char sign) {
        return isStandIn(sign) ? LONG.get(sign - FIRST_STAND_IN) : String.valueOf(sign);
    }

    /** Returns whether a sign is a lamp, lit or dark. */
    public boolean isLamp(char sign) {
        return lamps.get(sign);
    }

    /** Returns whether a sign is a lit lamp. */
    public boolean isLit(char sign) {
        return lit.get(sign);
    }

    /** Returns whether the user has made this capital, in either case, the on or the off character. */
    boolean isChosen(char capital) {
        return Chars.upper(on) == capital || Chars.upper(off) == capital;
    }

    /** Returns whether a word is one or more lamps and nothing else, as "X..X" is. */
    public boolean isRun(String word) {
        for (char sign : ofWord(word).toCharArray()) {
            if (!isLamp(sign)) {
                return false;
            }
        }
        return !word.isEmpty();
    }

    /** Returns how many of these signs are lamps. */
    public int lampsIn(String signs) {
        int count = 0;
        for (char sign : signs.toCharArray()) {
            count += isLamp(sign) ? 1 : 0;
        }
        return count;
    }

    /** Returns whether any of these signs is a dark lamp. */
    public boolean hasDark(String signs) {
        for (int i = 0; i < signs.length(); i++) {
            if (isLamp(signs.charAt(i)) && !isLit(signs.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns a sign for a dark lamp that the text has left out. */
    public static char dark() {
        return ofCell("false");
    }

    /** Returns whether a sign stands in for a word or an emoji. */
    private static boolean isStandIn(char sign) {
        return sign >= FIRST_STAND_IN && sign < FIRST_STAND_IN + LONG.size();
    }
}
