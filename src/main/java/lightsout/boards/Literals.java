package lightsout.boards;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives the text that a string in JSON, Python or JavaScript stands for. */
final class Literals {
    /** A backslash with one character, or with a code in hex, after it. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|.)");

    private static final int HEX = 16;

    /** Is never called: all methods are static. */
    private Literals() {}

    /** Returns a name or a value without the quotes around it. */
    static String unquoted(String written) {
        char quote = written.charAt(0);
        int start = 0;
        int end = written.length();
        while (Syntax.isQuote(quote)
                && end - start > 1
                && written.charAt(start) == quote
                && written.charAt(end - 1) == quote) {
            start++;
            end--;
        }
        return written.substring(start, end);
    }

    /** Returns a value with the meaning of each escape in its place. */
    static String unescaped(String value) {
        return ESCAPE.matcher(value).replaceAll(escape -> Matcher.quoteReplacement(meaning(escape.group(1))));
    }

    /** Returns what the escape means that has this after its backslash. */
    private static String meaning(String code) {
        if (code.startsWith("u") && code.length() > 1) {
            return Character.toString(Integer.parseInt(code.substring(1), HEX));
        }
        return switch (code) {
            case "n" -> "\n";
            case "r" -> "";
            case "t" -> "\t";
            default -> code;
        };
    }
}
