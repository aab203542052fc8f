package lightsout.boards.fields;

import java.util.HexFormat;
import lightsout.boards.lamps.Strings;
import lightsout.text.Chars;

/** Cuts text into tokens. One lenient syntax serves JSON, Python, JavaScript, Java, C, MATLAB and R. */
final class Tokens {
    private static final String LONG_QUOTE = "\"\"\"";
    private static final String WORD_ENDS = "[](){}:=,;\"";
    private static final int NOT_FOUND = -1;

    /** The digits of a code after a backslash and a u. */
    private static final int CODE_DIGITS = 4;

    /** What a token can be. */
    enum Kind {
        NOTHING, // white space or a comment
        STRING,
        WORD,
        OPEN,
        CLOSE,
        COLON,
        EQUALS, // also the arrow of R
        COMMA,
        SEMICOLON,
        LINE_END
    }

    private final String text;
    private int start;
    private int end;
    private int line;

    // A quote or a comment that never closes is found out once, or each next one would search the text anew.
    private final int lastCommentEnd;
    private int noDoubleQuoteBefore;
    private int noSingleQuoteBefore;

    /** Starts before the first token of a text, which begins on this line. */
    Tokens(String text, int firstLine) {
        this.text = text;
        line = firstLine;
        lastCommentEnd = text.lastIndexOf("*/");
    }

    /** Returns whether any text is left. */
    boolean hasNext() {
        return end < text.length();
    }

    /** Returns the line on which the present token starts. */
    int line() {
        return line;
    }

    /** Goes to the next token, and returns its kind. */
    Kind next() {
        for (int i = start; i < end; i++) {
            line += text.charAt(i) == '\n' ? 1 : 0;
        }
        start = end;
        end++;
        return switch (text.charAt(start)) {
            case '[', '(', '{' -> Kind.OPEN;
            case ']', ')', '}' -> Kind.CLOSE;
            case ':' -> Kind.COLON;
            case '=' -> Kind.EQUALS;
            case ',' -> Kind.COMMA;
            case ';' -> Kind.SEMICOLON;
            case '\n' -> Kind.LINE_END;
            default -> nextLong();
        };
    }

    /** Finds the end of a token that may have more characters, and returns its kind. */
    private Kind nextLong() {
        char first = text.charAt(start);
        if (endsAt(endOfComment(first)) || Character.isWhitespace(first)) {
            return Kind.NOTHING;
        }
        if (endsAt(endOfString(first))) {
            return Kind.STRING;
        }
        if (first == '"') {
            return Kind.NOTHING;
        }
        if (text.startsWith("<-", start)) {
            end++;
            return Kind.EQUALS;
        }
        while (hasNext() && WORD_ENDS.indexOf(text.charAt(end)) < 0 && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return Kind.WORD;
    }

    /** Ends the token at this index if one was found, and returns whether it was. */
    private boolean endsAt(int index) {
        end = index == NOT_FOUND ? end : index;
        return index != NOT_FOUND;
    }

    /** Returns whether the # here starts a comment: it does before a letter or a blank, but not in "[# . #]". */
    private boolean hashIsComment(char second) {
        int blank = text.startsWith(" | ", end) ? end + " |".length() : end;
        boolean lampFollows = text.startsWith(" #", blank) || text.startsWith(" .", blank);
        int afterLamp = blank + " #".length();
        boolean inRow = lampFollows && afterLamp < text.length() && " ]});\n".indexOf(text.charAt(afterLamp)) >= 0;
        return Chars.isLetter(second) || second == ' ' && !inRow;
    }

    /** Returns the end of a comment that starts here. */
    private int endOfComment(char first) {
        char second = hasNext() ? text.charAt(end) : '\n';
        if (first == '/' && second == '/' || first == '#' && hashIsComment(second)) {
            return Strings.next(text, "\n", end);
        }
        if (first == '/' && second == '*' && lastCommentEnd > end) {
            return text.indexOf("*/", end + 1) + "*/".length();
        }
        return NOT_FOUND;
    }

    /** Returns the end of a string that starts here. The apostrophe of "it's" starts none. */
    private int endOfString(char first) {
        if (text.startsWith(LONG_QUOTE, start) && text.indexOf(LONG_QUOTE, start + LONG_QUOTE.length()) >= 0) {
            return text.indexOf(LONG_QUOTE, start + LONG_QUOTE.length()) + LONG_QUOTE.length();
        }
        char before = start > 0 ? text.charAt(start - 1) : ' ';
        if (first == '"' && start >= noDoubleQuoteBefore
                || first == '\'' && start >= noSingleQuoteBefore && !Character.isLetterOrDigit(before)) {
            return endOfQuote(first);
        }
        if (first == '`' && before != '`') {
            int close = text.indexOf('`', end);
            return close > end && !text.startsWith("``", close) ? close + 1 : NOT_FOUND; // three are Markdown's fence
        }
        return NOT_FOUND;
    }

    /** Returns the index after the quote that closes this one on its line. */
    private int endOfQuote(char quote) {
        int at = end;
        while (at < text.length() && text.charAt(at) != '\n') {
            if (text.charAt(at) == quote) {
                return at + 1;
            }
            at += text.charAt(at) == '\\' && !text.startsWith("\n", at + 1) ? 2 : 1;
        }
        if (quote == '"') {
            noDoubleQuoteBefore = at;
        } else {
            noSingleQuoteBefore = at;
        }
        return NOT_FOUND;
    }

    /** Returns the present token, which is a word. */
    String word() {
        return Strings.shared(text.substring(start, end));
    }

    /** Returns the present token, which is a string, without its quotes and escapes. */
    String string() {
        boolean isLong = text.startsWith(LONG_QUOTE, start) && end - start >= 2 * LONG_QUOTE.length();
        int quote = isLong ? LONG_QUOTE.length() : 1;
        String body = text.substring(start + quote, end - quote);
        return Strings.shared(body.contains("\\") ? Strings.withPlainBlanks(unescaped(body)) : body);
    }

    /** Returns a text with the character that each backslash stands for, such as a line end for the n after one. */
    private static String unescaped(String body) {
        StringBuilder plain = new StringBuilder();
        int at = 0;
        while (at < body.length()) {
            char c = body.charAt(at++);
            if (c != '\\' || at == body.length()) {
                plain.append(c);
            } else if (isCode(body, at)) {
                plain.append((char) HexFormat.fromHexDigits(body, at + 1, at + 1 + CODE_DIGITS));
                at += 1 + CODE_DIGITS;
            } else {
                char letter = body.charAt(at++);
                switch (letter) {
                    case 'n' -> plain.append('\n');
                    case 't' -> plain.append('\t');
                    case 'r', '\n' -> {} // half of a line end, and a line that goes on
                    default -> plain.append(letter);
                }
            }
        }
        return plain.toString();
    }

    /** Returns whether a u and four hexadecimal digits stand at this index. */
    private static boolean isCode(String body, int index) {
        int after = index + 1 + CODE_DIGITS;
        return body.charAt(index) == 'u'
                && after <= body.length()
                && Strings.hasOnly(body.substring(index + 1, after), "0123456789abcdefABCDEF");
    }
}
