package lightsout.additions.boards.lamps;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import lightsout.text.Chars;

/** Knows how lamps are written; the current on and off characters come first. */
public record Signs(String on, String off) {
    /** The escapes are a black circle, square and block, a white square and circle, those in yellow, and a bulb. */
    private static final Set<String> LIT = Set.of(("1 X * # O @ TRUE WAAR ON AAN"
                    + " \u25CF \u25A0 \u2588 \u2B1C \u26AA \uD83D\uDFE8 \uD83D\uDFE1 \uD83D\uDCA1")
            .split(" "));

    /** The escapes are a middle dot, an open circle and square, and the emoji of a black square and circle. */
    private static final Set<String> DARK =
            Set.of("0 . - _ FALSE ONWAAR OFF UIT \u00B7 \u25CB \u25A1 \u2B1B \u26AB".split(" "));

    /** A 0 or 1 as a spreadsheet or NumPy writes it: "1.", "1,0" or "1.000e+00". */
    private static final Pattern DECIMAL = Pattern.compile("[01](\\.|[.,]0++|([.,]0++)?[eE]\\+?0++)");

    /** The characters that can be chosen for on or off, but that also have a meaning in a text. */
    private static final String PUNCTUATION = "\"'`{}:=<>+?!~";

    // A white and a black square: always a lit and a dark lamp, as neither can be chosen for on or off.
    private static final String SURELY_LIT = "\u2B1C";
    private static final String SURELY_DARK = "\u2B1B";

    /** Returns the one way in which a cell's sign is compared: "x" gives X, and "1.0" gives 1. */
    static String spelling(String cell) {
        if (cell.length() == 1 && !Character.isLowerCase(cell.charAt(0))) {
            return cell;
        }
        return cell.length() > 1 && DECIMAL.matcher(cell).matches() ? cell.substring(0, 1) : Chars.upper(cell);
    }

    /** Returns whether a cell is a lamp, lit or dark. */
    public boolean isLamp(String cell) {
        return cell.equals(off) || DARK.contains(spelling(cell)) || isLit(cell);
    }

    /** Returns whether a cell is a lit lamp. */
    public boolean isLit(String cell) {
        return cell.equals(on) || !cell.equals(off) && LIT.contains(spelling(cell));
    }

    /** Returns how many of these cells are lamps. */
    public int lampsIn(List<String> cells) {
        int lamps = 0;
        for (String cell : cells) {
            lamps += isLamp(cell) ? 1 : 0;
        }
        return lamps;
    }

    /** Returns each character of a word as a cell. */
    public static List<String> characters(String word) {
        List<String> cells = new ArrayList<>(word.length());
        for (int i = 0; i < word.length(); i += Character.charCount(word.codePointAt(i))) {
            cells.add(Character.toString(word.codePointAt(i)));
        }
        return cells;
    }

    /** Returns the text with squares in each word of only on and off, if one of those is punctuation, as in {..{. */
    public String withPlainLamps(String text) {
        if (!PUNCTUATION.contains(on) && !PUNCTUATION.contains(off)) {
            return text;
        }
        String word = "(?<![^\\s/,;|])[" + Pattern.quote(on + off) + "]++(?![^\\s/,;|])";
        return Pattern.compile(word).matcher(text).replaceAll(this::asSquares);
    }

    /** Returns a word of on and off characters as white and black squares. */
    private String asSquares(MatchResult word) {
        return word.group().replace(on, SURELY_LIT).replace(off, SURELY_DARK);
    }
}
