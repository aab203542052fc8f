package lightsout.boards;

import lightsout.text.Chars;

/**
 * Finds where a string, a comment or a pair of brackets ends in a text. Each "after" method takes the index where such
 * a thing may start, and returns the index after it, or that same index if none starts there.
 */
record Syntax(String text) {
    private static final String OPENING = "[({";
    private static final String CLOSING = "])}";
    private static final String[] LONG_QUOTES = {"\"\"\"", "'''", "```", "`"};

    /** Returns whether a character is one of the three quotes that can open a string. */
    static boolean isQuote(char c) {
        return c == '"' || c == '\'' || c == '`';
    }

    /** Returns the character at an index; outside the text that is a line end. */
    char at(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : '\n';
    }

    /** Returns whether a bracket opens at this index. */
    boolean opens(int index) {
        return OPENING.indexOf(at(index)) >= 0;
    }

    /** Returns whether a bracket closes at this index. */
    boolean closes(int index) {
        return CLOSING.indexOf(at(index)) >= 0;
    }

    /** Returns the index of the first line end from here on, or the length of the text. */
    int lineEnd(int start) {
        return Strings.lineEnd(text, start);
    }

    /** Returns the index after the blanks that start here. */
    int afterBlanks(int start) {
        int end = start;
        while (Chars.isBlank(at(end))) {
            end++;
        }
        return end;
    }

    /** Returns the index after a name without quotes, such as level_1. */
    int afterWord(int start) {
        int end = start;
        while (Character.isLetterOrDigit(at(end)) || at(end) == '_') {
            end++;
        }
        return end;
    }

    /** Returns the index after a string that closes on its line. An apostrophe within a word opens no string. */
    int afterString(int start) {
        char quote = at(start);
        boolean apostrophe = quote == '\'' && Character.isLetterOrDigit(at(start - 1));
        if (quote != '"' && quote != '\'' || apostrophe || at(start - 1) == '\\') {
            return start;
        }
        int end = start + 1;
        while (at(end) != quote && at(end) != '\n') {
            end += at(end) == '\\' && at(end + 1) != '\n' ? 2 : 1;
        }
        return at(end) == quote ? end + 1 : start;
    }

    /** Returns the index after a string of either kind: one that closes on its line, or one over several lines. */
    int afterAnyString(int start) {
        return Math.max(afterString(start), afterLongString(start));
    }

    /** Returns the index after a string that may take several lines: one in backticks or in three quotes. */
    private int afterLongString(int start) {
        for (String quote : LONG_QUOTES) {
            if (text.startsWith(quote, start)) {
                int end = text.indexOf(quote, start + quote.length());
                return end < 0 ? start : end + quote.length();
            }
        }
        return start;
    }

    /** Returns the index after a comment. None starts within a word, nor at the number #1 or the lamps of [# . #]. */
    int afterComment(int start) {
        if (" \t\n,;[](){}".indexOf(at(start - 1)) < 0) {
            return start;
        }
        if (text.startsWith("/*", start)) {
            int end = text.indexOf("*/", start + 2);
            return end < 0 ? text.length() : end + 2;
        }
        boolean hash =
                at(start) == '#' && !Character.isDigit(at(start + 1)) && ".#,]".indexOf(at(afterBlanks(start + 1))) < 0;
        return hash || text.startsWith("//", start) ? lineEnd(start) : start;
    }

    /** Returns the index after the string or comment that starts here, or else after this one character. */
    int afterPiece(int start) {
        return Math.max(start + 1, Math.max(afterString(start), afterComment(start)));
    }

    /** Returns the index after a pair of brackets, if all in it are paired too and it closes before the limit. */
    int afterBrackets(int start, int limit) {
        StringBuilder awaited = new StringBuilder();
        for (int i = start; opens(start) && i < limit; i = afterPiece(i)) {
            if (opens(i)) {
                awaited.append(CLOSING.charAt(OPENING.indexOf(at(i))));
            } else if (closes(i) && at(i) != awaited.charAt(awaited.length() - 1)) {
                return start;
            } else if (closes(i)) {
                awaited.setLength(awaited.length() - 1);
            }
            if (awaited.isEmpty()) {
                return i + 1;
            }
        }
        return start;
    }
}
