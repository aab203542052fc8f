package lightsout.text;

/** Handles text that a user typed, the same way in every locale, and keeps control codes off the screen. */
public final class Chars {
    /** The mark that some editors put at the start of a file. */
    private static final char BOM = '\uFEFF';

    private static final int MAX_QUOTED = 60;

    /** Is never called: all methods are static. */
    private Chars() {}

    /** Returns whether the character is a space of any kind, a tab, or a file's BOM. */
    public static boolean isBlank(char c) {
        return c == '\t' || c == BOM || Character.getType(c) == Character.SPACE_SEPARATOR;
    }

    /** Returns whether the character is 0 to 9; the digits of other scripts do not count. */
    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Returns whether the character is A to Z, in either case. */
    public static boolean isLetter(char c) {
        return upper(c) >= 'A' && upper(c) <= 'Z';
    }

    /** Returns whether the text is one or more ASCII digits, and nothing else. */
    public static boolean isNumber(String text) {
        for (char c : text.toCharArray()) {
            if (!isDigit(c)) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** Returns whether the character is visible, one column wide and not part of the board's frame. */
    public static boolean canBeLamp(char c) {
        boolean ascii = c > ' ' && c <= '~' && "[]()|".indexOf(c) < 0;
        boolean symbol = c >= 0xAE && c <= 0xFF || c >= 0x2500 && c <= 0x25FC || c == 0x2605 || c == 0x2606;
        return ascii || symbol;
    }

    /** Returns the capital of a to z, and any other character as it is, so that no locale changes it. */
    public static char upper(char c) {
        return c >= 'a' && c <= 'z' ? (char) (c - 'a' + 'A') : c;
    }

    /** Returns the text with a to z as capitals. */
    public static String upper(String text) {
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = upper(letters[i]);
        }
        return new String(letters);
    }

    /** Returns the text without blanks at its ends. Unlike strip, it takes no-break spaces and no control codes. */
    public static String trim(String text) {
        return trim(text, false);
    }

    /** Returns the text without the blanks and empty lines before and after it. */
    public static String trimWithLineEnds(String text) {
        return trim(text, true);
    }

    /** Returns the text without the blanks at its ends, and without the line ends there if those go too. */
    private static String trim(String text, boolean lineEndsToo) {
        int start = 0;
        int end = text.length();
        while (start < end && isMargin(text.charAt(start), lineEndsToo)) {
            start++;
        }
        while (start < end && isMargin(text.charAt(end - 1), lineEndsToo)) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Returns whether the character is a blank, or a line end while those count too. */
    private static boolean isMargin(char c, boolean lineEndsToo) {
        return isBlank(c) || lineEndsToo && c == '\n';
    }

    /** Returns the text with ASCII control codes as ^[ and the like, and other invisible characters as "?". */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (c == '\t') {
                shown.append(' ');
            } else if (c < ' ' || c == 0x7F) {
                shown.append('^').append((char) (c ^ 0x40));
            } else {
                shown.appendCodePoint(isInvisible(c) ? '?' : c);
            }
        }
        return shown.toString();
    }

    /** Returns the first characters of a text, at most this many; an emoji is never cut in two. */
    public static String start(String text, int most) {
        // A character is two chars at most, so a far longer text need not be counted.
        boolean fits = text.length() <= 2 * most && text.codePointCount(0, text.length()) <= most;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, most));
    }

    /** Returns how often a character occurs in a text. */
    public static int count(String text, char c) {
        return text.length() - text.replace(String.valueOf(c), "").length();
    }

    /** Returns the number of the line that has this place of a text. */
    public static int lineOf(String text, int place) {
        return count(text.substring(0, place), '\n') + 1;
    }

    /** Returns in quotes the line that has this place of a text; of a long line, only the part around that place. */
    public static String quotedAround(String text, int place) {
        int start = text.lastIndexOf('\n', place) + 1;
        int end = (text + "\n").indexOf('\n', place);
        if (end - start <= MAX_QUOTED) {
            return quoted(text.substring(start, end).strip());
        }
        int from = Math.max(start, place - MAX_QUOTED / 3);
        int to = Math.min(end, place + MAX_QUOTED / 3);
        return quoted((from > start ? "..." : "") + text.substring(from, to) + (to < end ? "..." : ""));
    }

    /** Returns the text in quotes for a message, with the middle left out if it is long. */
    public static String quoted(String text) {
        if (text.codePointCount(0, text.length()) <= MAX_QUOTED) {
            return "'" + text + "'";
        }
        String head = start(text, MAX_QUOTED / 3);
        String tail = text.substring(text.offsetByCodePoints(text.length(), -MAX_QUOTED / 2));
        return "'" + head + "..." + tail + "'";
    }

    /** Returns whether it is a control code, a change of direction, a line separator or half a character. */
    private static boolean isInvisible(int c) {
        int type = Character.getType(c);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR
                || type == Character.SURROGATE;
    }
}
