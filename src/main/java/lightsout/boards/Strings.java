package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Counts and cuts plain text, for all steps of the reader. */
final class Strings {
    /** Longer texts have too many spellings to be worth sharing. */
    private static final int LONGEST_SHARED = 4;

    /** Is never called: all methods are static. */
    private Strings() {}

    /** Returns how often a character occurs in a text. */
    static int count(String text, char c) {
        int count = 0;
        for (int at = text.indexOf(c); at >= 0; at = text.indexOf(c, at + 1)) {
            count++;
        }
        return count;
    }

    /** Returns the lines of a text without their line ends, the empty lines too. */
    static List<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = lineEnd(text, start);
            lines.add(shared(text.substring(start, end)));
            start = end + 1;
        }
        return lines;
    }

    /** Returns the index of the first line end from this index on, or the length of the text. */
    static int lineEnd(String text, int start) {
        int end = text.indexOf('\n', start);
        return end < 0 ? text.length() : end;
    }

    /** Returns the pieces of a text that stand between these characters. */
    static List<String> pieces(String text, String between) {
        List<String> pieces = new ArrayList<>();
        StringTokenizer cut = new StringTokenizer(text, between);
        while (cut.hasMoreTokens()) {
            pieces.add(shared(cut.nextToken()));
        }
        return pieces;
    }

    /** Returns the one shared copy of a short text, so that half a million short lines fit in memory. */
    static String shared(String text) {
        return text.length() <= LONGEST_SHARED ? text.intern() : text;
    }
}
