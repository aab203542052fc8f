package lightsout.boards;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Lamps;
import lightsout.boards.lamps.Words;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Refuses a text of any form that speaks of other rules than its boards would be solved by. */
record OtherRules(String text, Lamps lamps) {
    /** What stands between a key and its value, as in "torus: no". A comma does not, as it starts the next cell. */
    private static final String TO_VALUE = "[ \"'*:=?(-]*+";

    /** What comes before the word in "geen torus" and "not a torus". */
    private static final String DENIED = "(?<!\\w)(?:GEEN|ZONDER|NON?|NOT|NOT A|WITHOUT)[ -]";

    /** The value in "torus: no". The 0 of "Torus: 0 1 0" is a lamp. */
    private static final String NO = "(?:" + String.join("|", Words.NO) + ")(?!\\w|(?<=0)[ ,/]*+[01])";

    private static final String YES = "(?:" + String.join("|", Words.YES) + ")(?!\\w)";

    /** The word torus where nothing denies it, or "wrap: true". */
    private static final Pattern TORUS = Pattern.compile("(?<!" + DENIED + ")TOR(?:US|OIDAL)(?!" + TO_VALUE + NO + ")"
            + "|(?<![A-Z])WRAP(?:AROUND)?" + TO_VALUE + YES);

    /** The key "0 = on". */
    private static final Pattern ZERO_IS_ON = Pattern.compile("(?<!\\w)0 ?= ?(?:ON|AAN)(?!\\w)");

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

    /** Refuses the first line that has these words, and quotes it; of a very long line, the part around them. */
    private void refuseIfFound(Matcher words, Text reason, Text advice) throws Refusal {
        if (words.find()) {
            throw new Refusal(reason, Chars.quotedAround(text, words.start()))
                    .onLine(Chars.lineOf(text, words.start()))
                    .advise(advice);
        }
    }
}
