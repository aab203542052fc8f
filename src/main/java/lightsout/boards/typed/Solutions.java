package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Names;
import lightsout.boards.lamps.Strings;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Takes away the board under "Solution:". Under "Solution: 3 moves" or "Best solution:" it may as well be a level. */
public final class Solutions {
    /** What may stand before a label: marks and tags, and the start of a variable as in "level1_solution". */
    private static final String BEFORE_LABEL = "(?:<(?!" + Names.SOLUTION + ">)\\w++>|[\\W_])*+(?:\\w+[._])?";

    /** What may follow a label: only marks, or else its value, as the one group that matches. */
    private static final String AFTER_LABEL = "[\\W_]*+$|</.*"
            + "|\\b[^:=/]*+[:=](.*)" // Solution (short): B2
            + "|[,;\t ](.*/.*)" // solution,010/111
            + "|>([^<]*+)(?:</[^<]*+)++$"; // <solution>B2</solution>

    private static final Pattern LABEL =
            Pattern.compile("(?iUs)" + BEFORE_LABEL + Names.SOLUTION + "(?:" + AFTER_LABEL + ")");

    /** Each label has one of these in it; under the last four, too, people write lamps that are no level. */
    private static final List<String> LABEL_WORDS =
            List.of("SOLUTION", "OPLOSSING", "ANSWER", "ANTWOORD", "GOAL", "DOEL", "TARGET", "PRESSES");

    /** A title that may be a label: "Solution of level 1", "Best solution:" or "Goal:", but not "No solution". */
    private static final Pattern NEAR_LABEL = Pattern.compile("(?iU)^\\W*+" + Names.SOLUTION + "\\b"
            + "|(?<!\\bno |geen )\\b" + Names.SOLUTION + "\\W*+$"
            + "|^\\W*+(goal|doel|target|presses)\\W*+$");

    /** A value that is the solution itself: "010/111", "[[0, 1]]", "B2 C3", "1 0 1" or "null". */
    private static final Pattern WHOLE_VALUE = Pattern.compile("(?U)/|\\[.|\\b[A-Ta-t]\\d|\\d\\W*+\\d\\W*+\\d|null");

    /** A word of three letters, and later a colon or an equals sign, as in "Level 2: 010/111/010". */
    private static final Pattern OWN_NAME = Pattern.compile("(?s)(?>.*?[A-Za-z]{3}).*[:=]");

    /** The number of the last line that has lamps. */
    private int lastLamps;

    /** The label whose lamps are still to come, or are being dropped. */
    private Optional<Line> label = Optional.empty();

    /** Whether that label is sure, and has nothing after it on its line. */
    private boolean bare;

    /** Whether any lamps under that label were dropped. */
    private boolean dropped;

    /** Makes a walk through these lines, which has met no label yet. */
    private Solutions(List<Line> lines) {
        for (Line line : lines) {
            lastLamps = line.hasLamps() ? line.number() : lastLamps;
        }
    }

    /** Returns whether a line is the label of a solution, as "Solution:" and "# oplossing 2: 010/111" are. */
    static boolean isLabel(String line) {
        return mentions(line, LABEL_WORDS) && LABEL.matcher(line).lookingAt();
    }

    /** Returns whether a line is a label with nothing after it, so that its solution stands under it. */
    public static boolean isBareLabel(String line) {
        return isLabel(line) && valueOf(line).isEmpty();
    }

    /** Returns whether a label speaks of several solutions. */
    public static boolean isPlural(String label) {
        return mentions(label, List.of("SOLUTIONS", "OPLOSSINGEN"));
    }

    /** Returns whether a line is a label, or a title that may be one. */
    static boolean mayBeLabel(Line line) {
        if (line.is(Line.Kind.TITLE) && mentions(line.text(), LABEL_WORDS)) {
            return NEAR_LABEL.matcher(line.text()).find();
        }
        return line.is(Line.Kind.LABEL);
    }

    /** Returns whether a line has any of these words in it, in any case. Most have none, and need no pattern. */
    private static boolean mentions(String line, List<String> capitals) {
        String text = Chars.upper(line);
        for (String word : capitals) {
            if (text.contains(word)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the lines without the solutions; all of them if there is nothing else, as one may solve a solution. */
    static List<Line> removedFrom(List<Line> lines) throws Refusal {
        Solutions solutions = new Solutions(lines);
        List<Line> kept = new ArrayList<>();
        boolean anyLamps = false;
        for (Line line : lines) {
            if (!solutions.drops(line)) {
                kept.add(line);
                anyLamps |= line.hasLamps();
            }
        }
        return anyLamps ? kept : lines;
    }

    /** Takes the next line, and returns whether it is part of a solution. */
    private boolean drops(Line line) throws Refusal {
        if (label.isPresent() && mayBeItsLamps(line)) {
            if (!bare) {
                throw label.get().refusal(Text.SOLUTION_OR_LEVEL, label.get().shown());
            }
            dropped = true;
            return true;
        }
        if (label.isPresent() && !standsWithin(line)) {
            endLabel(line);
        }
        boolean open = line.is(Line.Kind.LABEL)
                && !WHOLE_VALUE.matcher(valueOf(line.text())).find();
        if (open || line.is(Line.Kind.TITLE) && mayBeLabel(line)) {
            label = Optional.of(line);
            bare = isBareLabel(line.text());
        }
        return false;
    }

    /** Returns whether a line can be the label's lamps. A second board cannot, nor can one with a name of its own. */
    private boolean mayBeItsLamps(Line line) {
        if (line.is(Line.Kind.BOARD)) {
            return !dropped && !OWN_NAME.matcher(line.text()).lookingAt();
        }
        return line.is(Line.Kind.ROW) || line.is(Line.Kind.FAULT);
    }

    /** Returns whether a line leaves the label open: a ruler or a header, or an empty line before the first lamps. */
    private boolean standsWithin(Line line) {
        boolean gap = line.is(Line.Kind.EMPTY) || line.text().startsWith("```");
        return line.is(Line.Kind.RULER) || line.is(Line.Kind.HEADER) || gap && !dropped;
    }

    /** Ends the label at this line. Later lamps may be solutions too if it is "Solutions", or heads another title. */
    private void endLabel(Line line) throws Refusal {
        boolean plural = dropped && isPlural(label.get().text());
        boolean headsTitles = bare && !dropped && line.is(Line.Kind.TITLE);
        if ((plural || headsTitles) && lastLamps >= line.number()) {
            throw label.get().refusal(Text.SOLUTIONS_OR_LEVELS, label.get().shown());
        }
        label = Optional.empty();
        dropped = false;
    }

    /** Returns what follows a label on its line: "3 moves" for "**Solution:** 3 moves". */
    private static String valueOf(String line) {
        Matcher parts = LABEL.matcher(line);
        if (parts.lookingAt()) {
            for (int group = 1; group <= parts.groupCount(); group++) {
                if (parts.group(group) != null) {
                    return Strings.strip(parts.group(group), " *|\t,;\"`");
                }
            }
        }
        return "";
    }
}
