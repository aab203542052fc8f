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
