package lightsout.additions.boards;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Words;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Refuses a text of any form that speaks of other rules than its boards would be solved by. */
record OtherRules(String text, Lamps lamps) {
    /** What stands between a key and its value, as in "torus: no". A comma does not, as it starts the next cell. */
    private static final String TO_VALUE = "[ \"'*:=?(-]*+";

    /** What comes before the words in "geen torus", "not on a torus" and "doesn't wrap around". */
    private static final String DENIED =
            "(?:(?<!\\w)(?:GEEN|ZONDER|NON?|NOT|NEVER|WITHOUT)|N['\u2019]T)(?: ON A| A)?[ -]";

    /** The value in "torus: no" or "is off", but not in "Torus off the shelf", "(no walls)" or "Torus: 0 1 0". */
    private static final String NO =
            "(?!(?<=[(-] ?)NO [A-Z])(?:IS OFF|OFF(?! \\w)|" + String.join("|", Words.NO) + ")(?!\\w|(?<=0)[ ,/]*+[01])";

    /** The value in "wrap: true", "wrapping: on" or "is on". "A wrap on level 1" has none. */
    private static final String YES = "(?:IS ON|ON(?! \\w)|" + String.join("|", Words.YES) + ")(?!\\w)";

    /** The word wrap in its forms; a "wrap-up" is something else. */
    private static final String WRAP = "WRAP(?:S|PING|PED)?+(?!-UP)";

    /** The word edge, also in "hasEdgeWrap", but not as the end of another word, as in "Knowledge wrapped". */
    private static final String EDGE = "(?!(?<=[A-Z])EDGES?+ )EDGES?+";

    /** What follows that word in "wraps around", "wrapEdges" and "wrap at the edges". */
    private static final String WHERE = "(?:[ _-]?+(?:AROUND|(?:AT )?+(?:THE )?+EDGES?+))";

    /** The words for a torus: that word itself, "edges wrap" or "wraps around". "Gift wrap" is not enough. */
    private static final String TORUS_WORDS =
            "(?:TOR(?:US|OIDAL)|" + EDGE + "[ \"':=_-]{0,4}+" + WRAP + WHERE + "*+|" + WRAP + WHERE + "++)";

    /** Those words with what denies them, which is passed over whole, or else group 1: those words or "wrap: true". */
    private static final Pattern TORUS = Pattern.compile(DENIED + TORUS_WORDS + "|" + TORUS_WORDS + TO_VALUE + NO + "|("
            + TORUS_WORDS + "|(?<![A-Z])" + WRAP + TO_VALUE + YES + ")");

    /** The key "0 = on", as group 1. */
    private static final Pattern ZERO_IS_ON = Pattern.compile("(?<!\\w)(0 ?= ?(?:ON|AAN))(?!\\w)");

    /** Refuses the text if it says torus or "0 = on", unless that is set, or a torus field applies to its levels. */
    void refuse(List<Board> levels, boolean torusIsSet) throws Refusal {
        String capitals = Chars.upper(text);
        boolean maySayTorus = capitals.contains("TOR") || capitals.contains("WRAP"); // spares a long text the pattern
        if (maySayTorus && !torusIsSet && levels.stream().noneMatch(Board::statesEdges)) {
            Text advice =
                    levels.size() > 1 ? Text.TORUS_BY_FIELD : lamps.asker().howToSetTorus();
            refuseIfFound(TORUS.matcher(capitals), Text.SAYS_TORUS, advice);
        }
        if (capitals.contains("=") && !lamps.signs().isLit("0")) {
            refuseIfFound(
                    ZERO_IS_ON.matcher(capitals),
                    Text.SAYS_ZERO_IS_ON,
                    lamps.asker().howToSwapSigns());
        }
    }

    /** Refuses the first line with words in group 1, and quotes it; of a very long line, the part around them. */
    private void refuseIfFound(Matcher words, Text reason, Text advice) throws Refusal {
        while (words.find()) {
            if (words.group(1) != null) {
                throw new Refusal(reason, Chars.quotedAround(text, words.start()))
                        .onLine(Chars.lineOf(text, words.start()))
                        .advise(advice);
            }
        }
    }
}
