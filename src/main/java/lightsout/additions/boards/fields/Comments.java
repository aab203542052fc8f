package lightsout.additions.boards.fields;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Signs;
import lightsout.additions.boards.lamps.Words;
import lightsout.text.Refusal;

/** Knows where the comments of a text with brackets start and end. A "#" may also be a lamp, as in "[#, ., #]". */
final class Comments {
    /** The start of a word. The x and o of "#xo" may be lamps. */
    private static final String WORD = "[XxOo]*+\\p{L}";

    private static final String BRACKET_OR_QUOTE = "[\\[{(\"']";

    /** A comment wherever it stands: "# note", "#[0, 1]", "#=== Hard ===" or "#par = 1". */
    private static final Pattern ANYWHERE =
            Pattern.compile("##?(?:[ \t]|" + BRACKET_OR_QUOTE + "|==|" + Words.ASSIGNED_KEY + ")");

    /** A comment inside brackets and in TOML: "### par = 7". Elsewhere it is a title, as "### Solution:" is. */
    private static final Pattern THREE_HASHES =
            Pattern.compile("#{3,}+[ \t]*+(?:" + WORD + "|" + BRACKET_OR_QUOTE + "|=)");

    /** A comment in a text with tables: "#old board = ...". */
    private static final Pattern BEFORE_WORD = Pattern.compile("#++" + WORD);

    private final String text;
    private final Signs signs;

    /** Whether the text has a line such as "[Easy]", and whether it is TOML: "key = ..." follows such a line. */
    private final boolean hasTables;

    private final boolean isToml;

    /** Makes a finder for one text, which ends in a line end. */
    Comments(String text, Lamps lamps) {
        this.text = text;
        this.signs = lamps.signs();
        this.hasTables = text.contains("#") && Tables.areIn(text, lamps); // only a "#" depends on it
        this.isToml = hasTables && Tables.haveKeysIn(text, lamps);
    }

    /** Returns where the comment ends that starts at this place; if none starts there, that is the place itself. */
    int endOfCommentAt(int place, boolean inBrackets) throws Refusal {
        if (text.startsWith("/*", place)) {
            int end = text.indexOf("*/", place + 2);
            if (end < 0) {
                throw Strings.unpaired(text, place, 2);
            }
            return end + 2;
        }
        return takesRestOfLine(place, inBrackets) ? text.indexOf('\n', place) : place;
    }

    /** Returns whether the rest of the line is a comment, or the edge of a block of Markdown. "http://" is none. */
    private boolean takesRestOfLine(int place, boolean inBrackets) {
        return switch (text.charAt(place)) {
            case '#' -> isHashOfComment(place, inBrackets);
            case '/' -> text.startsWith("//", place) && !text.startsWith(":", place - 1);
            case '%' -> text.startsWith("% ", place);
            case '`' -> text.startsWith("```", place);
            default -> false;
        };
    }

    /** Returns whether the "#" at this place starts a comment. */
    private boolean isHashOfComment(int place, boolean inBrackets) {
        return startsAt(ANYWHERE, place)
                || (inBrackets || isToml) && startsAt(THREE_HASHES, place)
                || hasTables && startsAt(BEFORE_WORD, place)
                || isToml && !inBrackets && startsLine(place) && !isRowAt(place);
    }

    /** Returns whether the text goes on at this place as the pattern says. */
    private boolean startsAt(Pattern pattern, int place) {
        Matcher matcher = pattern.matcher(text);
        return matcher.region(place, text.length()).lookingAt();
    }

    /** Returns whether only blanks stand before this place on its line. */
    private boolean startsLine(int place) {
        int before = place - 1;
        while (before >= 0 && " \t".indexOf(text.charAt(before)) >= 0) {
            before--;
        }
        return before < 0 || text.charAt(before) == '\n';
    }

    /** Returns whether the rest of the line is a row of "#" and dark lamps, as "#.#" is; "#-----" is a ruler. */
    private boolean isRowAt(int place) {
        String line = text.substring(place, text.indexOf('\n', place));
        List<String> others = Signs.characters(String.join("", Lamps.words(line.replaceAll("[#/]", ""))));
        boolean isRuler = others.isEmpty() || line.contains("---") || line.contains("___");
        return !isRuler && others.stream().allMatch(sign -> signs.isLamp(sign) && !signs.isLit(sign));
    }
}
