package lightsout.additions.boards.fields;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Words;
import lightsout.text.Chars;

/** Finds the name of a solution where it is no plain key: in a declaration, or in a title above a list. */
final class SolutionNames {
    /** The key that such a solution gets. */
    static final String KEY = "solution";

    /** A declaration from the start of its word, so with the "self." of Python or the "*" of C. */
    private static final Pattern DECLARATION =
            Pattern.compile("\\*?+(?:\\w++\\.)*+" + Words.DECLARED_SOLUTION, Pattern.CASE_INSENSITIVE);

    /** A title that names a solution, "## Solution 2", or that says there is none: "It has no solution:". */
    private static final Pattern TITLE =
            Pattern.compile("(?:\\W*+|(?<none>.*(?<!\\w)(?:NO|GEEN) ))" + Words.SOLUTION + "\\W*+");

    /** The line that starts a block of code in Markdown: "```json". */
    private static final Pattern FENCE = Pattern.compile("[ \t]*+`{3,}+ ?\\w*+");

    /** Is never called: all methods are static. */
    private SolutionNames() {}

    /** Returns where the declaration of a solution ends that starts at this place; without one, the place itself. */
    static int endOfDeclaration(String text, int place) {
        if (Chars.isDigit(text.charAt(place))) {
            return place; // the lamps of a long pack are spared the pattern
        }
        Matcher declaration = DECLARATION.matcher(text).region(place, text.length());
        return declaration.useTransparentBounds(true).lookingAt() ? declaration.end() : place;
    }

    /** Returns the key of the list under this text, if its title speaks of a solution; "no solution" gives "". */
    static Optional<String> keyUnder(String above, boolean inCodeBlock) {
        String before = above.strip();
        if (inCodeBlock && FENCE.matcher(lastLine(before)).matches()) { // the title stands above the block
            before = before.substring(0, before.lastIndexOf('\n') + 1).strip();
        }
        Matcher title = TITLE.matcher(Chars.upper(lastLine(before)));
        if (!title.matches()) {
            return Optional.empty();
        }
        return Optional.of(title.group("none") == null ? KEY : "");
    }

    /** Returns the last line of a text. */
    private static String lastLine(String text) {
        return text.substring(text.lastIndexOf('\n') + 1);
    }
}
