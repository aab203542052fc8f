package lightsout.boards.lamps;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import lightsout.text.Chars;

/** Cuts and searches text, in time and memory that grow no faster than the text. */
public final class Strings {
    /** Equal pieces up to this length share one copy. Half a million copies of "1" would not fit in 64 MB. */
    private static final int SHORT = 4;

    /** Follows some emoji, and is not seen. */
    private static final String EMOJI_STYLE = "\uFE0F";

    /** Is never called: all methods are static. */
    private Strings() {}

    /** Returns the text with a plain space for each other kind of space, and without the marks of emoji. */
    public static String withPlainBlanks(String text) {
        if (text.getBytes(StandardCharsets.UTF_8).length == text.length()) {
            return text; // all ASCII
        }
        char[] plain = text.replace(EMOJI_STYLE, "").replace(Chars.BOM, "").toCharArray();
        for (int i = 0; i < plain.length; i++) {
            if (plain[i] != '\t' && Chars.isBlank(plain[i])) {
                plain[i] = ' ';
            }
        }
        return new String(plain);
    }

    /** Returns the pieces between the separators, the empty ones too. */
    public static List<String> split(String text, char separator) {
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            pieces.add(shared(text.substring(start, end)));
            start = end + 1;
        }
        pieces.add(shared(text.substring(start)));
        return pieces;
    }

    /** Returns the words of a text. White space ends a word, and so does each of these other characters. */
    public static List<String> words(String text, String enders) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || Character.isWhitespace(text.charAt(i)) || enders.indexOf(text.charAt(i)) >= 0) {
                if (i > start) {
                    words.add(shared(text.substring(start, i)));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** Returns the text without any of these characters at its ends. */
    public static String strip(String text, String characters) {
        int start = 0;
        int end = text.length();
        while (start < end && characters.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && characters.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Returns the text without this ending, if it has it. */
    public static String withoutEnd(String text, String ending) {
        return text.endsWith(ending) ? text.substring(0, text.length() - ending.length()) : text;
    }

    /** Returns how many characters of the text are among these. */
    public static int count(String text, String characters) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) >= 0) {
                count++;
            }
        }
        return count;
    }

    /** Returns whether the text has any of these characters. */
    public static boolean hasAny(String text, String characters) {
        for (int i = 0; i < characters.length(); i++) {
            if (text.indexOf(characters.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the text has no other characters than these. */
    public static boolean hasOnly(String text, String characters) {
        for (int i = 0; i < text.length(); i++) {
            if (characters.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the text has only 0, 1 and slashes. On a large pack this is quicker than hasOnly. */
    public static boolean isBinaryWithSlashes(String text) {
        for (char c : text.toCharArray()) {
            if (c != '0' && c != '1' && c != '/') {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the text is one or more of the digits 0 and 1. */
    public static boolean isBinary(String text) {
        return !text.isEmpty() && !text.contains("/") && isBinaryWithSlashes(text);
    }

    /** Returns whether the text is one character, once or more often. */
    public static boolean isUniform(String text) {
        return !text.isEmpty() && text.regionMatches(0, text, 1, text.length() - 1); // each equals the next
    }

    /** Returns the place of the first of these characters from a start on, or else the length of the text. */
    public static int next(String text, String characters, int start) {
        int at = start;
        while (at < text.length() && characters.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    /** Returns the same text; for a short one, the single copy that all share. */
    public static String shared(String piece) {
        return piece.length() <= SHORT ? piece.intern() : piece;
    }
}
