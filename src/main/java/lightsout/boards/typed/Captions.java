package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Asker;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Remarks;
import lightsout.boards.lamps.Words;
import lightsout.text.Chars;
import lightsout.text.Text;

/** Finds the name and the stated minimum of each typed level, and notes the titles that give neither. */
record Captions(Lines lines, Remarks remarks, Asker asker) {
    /** A whole number that is no part of "4.5", "3-5" or "-1". */
    private static final String NUMBER = "(?=\\d)(?<!\\d|\\d[-.]|[ :=]-)" + Words.WHOLE_NUMBER + "(?![-.]\\d)";

    /** A minimum: "par 4" or "min_moves: 4"; "4 zetten" or "1 move"; a number that ends the line of a board. */
    private static final List<Pattern> MINIMA = List.of(
            Pattern.compile("(?<![A-Z]|MAX.)" + Words.MINIMUM + "[^A-Z\\d]{0,4}" + NUMBER + "(?: ?MOVES| ?ZETTEN)?"),
            Pattern.compile(NUMBER + "(?: ?" + Words.MOVES + "|(?<=\\b1) (?:MOVE|ZET)\\b)"),
            Pattern.compile(Line.BOARD_MARK + "[^\\w#]*+" + NUMBER + "\\W*+$"));

    private static final Pattern MINIMUM = Pattern.compile(Words.MINIMUM);

    /** A line that begins with a key: "name: Cross" or "board = |". */
    private static final Pattern FIELD = Pattern.compile("\\W*+(\\w++) ?[:=](.*+)", Pattern.DOTALL);

    /** A line that gives a solution, "Solution: B2", or only leads to a board: "board: |" or Markdown's "```text". */
    private static final Pattern LABEL = Pattern.compile(" *+```\\w*+ *+$|\\W*+(" + Words.SOLUTION + "(?![A-Z])|("
            + String.join("|", Words.BOARD) + ") ?[:=]\\W*+$)");

    /** What sets a name off, as in "## Level 1", "=== Level 1 ===" or "hard:". */
    private static final String MARK = "[- \t,;:|=#*/\"'`]";

    /** The place of a board, with the marks and brackets around it. */
    private static final Pattern AROUND_BOARD =
            Pattern.compile("(?<![" + MARK + "(\\[])[" + MARK + "(\\[]*+" + Line.BOARD_MARK + "[" + MARK + ")\\]]*+");

    /** The marks at both ends of a name. */
    private static final Pattern ENDS = Pattern.compile("^" + MARK + "++|(?<!" + MARK + ")" + MARK + "++$");

    private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\p{N}]");

    /** What a line says of a level; either may be empty. */
    private record Caption(int line, String name, String minimum) {}

    /** Returns the levels with their names and minima. */
    List<Board> of(List<Board> levels) {
        List<Caption> captions = lines.all().stream().map(Captions::captionIn).toList();
        List<Caption> stating =
                captions.stream().filter(each -> !each.minimum().isEmpty()).toList();
        boolean paired = takeTurns(stating, levels);
        BitSet used = new BitSet();
        List<Board> named = new ArrayList<>();
        for (Board level : levels) {
            Caption title = titleOf(level, captions);
            Caption stated = paired ? stating.get(named.size()) : ownMinimum(level, title, captions);
            named.add(level.with(false, title.name(), stated.minimum()));
            used.set(title.line());
            used.set(stated.line());
            if (levels.size() == 1 && title.line() < level.line() && asker != Asker.CHECK) {
                // No heading will show this title, and it may be a mistyped top row.
                remarks.add(Text.TAKEN_AS_TITLE, title.line(), title.name());
            }
        }
        noteSkipped(used, levels.get(levels.size() - 1));
        return named;
    }

    /** Returns whether each level has one of these lines beside it, so that "par 4" may stand above or below. */
    private static boolean takeTurns(List<Caption> stating, List<Board> levels) {
        boolean turns = stating.size() == levels.size();
        for (int i = 1; turns && i < levels.size(); i++) {
            turns = stating.get(i).line() > levels.get(i - 1).line()
                    && stating.get(i - 1).line() < levels.get(i).line();
        }
        return turns;
    }

    /** Returns the caption of the nearest line with a name, or else that of the level's own line. */
    private Caption titleOf(Board level, List<Caption> captions) {
        for (Line line : lines.above(level)) {
            Caption caption = captions.get(line.number() - 1);
            if (!line.is(Line.Kind.NO_LEVEL) && !caption.name().isEmpty()) {
                return caption;
            }
        }
        return captions.get(level.line() - 1);
    }

    /** Returns the caption that may state a level's minimum: its line, a "par 4" that heads only it, or its title. */
    private Caption ownMinimum(Board level, Caption title, List<Caption> captions) {
        int top = level.line();
        while (lines.at(top - 1).is(Line.Kind.TITLE)) {
            top--;
        }
        boolean hasOwnHead = top < level.line() && !lines.at(top - 1).holdsLamps();
        Caption own = captions.get(level.line() - 1);
        Caption head = hasOwnHead && own.name().isEmpty() ? captions.get(level.line() - 2) : own;
        if (!own.minimum().isEmpty()) {
            return own;
        }
        return head.minimum().isEmpty() ? title : head;
    }

    /** Notes each title and comment that is no label and was not used, and a size line that has no level under it. */
    private void noteSkipped(BitSet used, Board last) {
        for (Line line : lines.all()) {
            boolean isTitle = line.is(Line.Kind.TITLE) || line.is(Line.Kind.NO_LEVEL);
            boolean isLooseSize = line.is(Line.Kind.SIZE) && line.number() > last.line();
            if (isLooseSize || isTitle && !used.get(line.number()) && !isLabel(line)) {
                remarks.add(Text.SKIPPED, line.number(), line.text());
            }
        }
    }

    /** Returns whether a line gives a solution, or only leads to a board. */
    private static boolean isLabel(Line line) {
        return LABEL.matcher(Chars.upper(line.words())).lookingAt();
    }

    /** Returns the name and the minimum in a line. A label is no name, and neither is a line of only a minimum. */
    private static Caption captionIn(Line line) {
        if (line.words().isEmpty()) {
            return new Caption(line.number(), "", "");
        }
        String capitals = Chars.upper(line.words());
        String minimum = "";
        for (Pattern form : MINIMA) {
            Matcher found = form.matcher(capitals);
            if (found.find()) {
                minimum = found.group(1);
                capitals = found.replaceFirst("");
                break;
            }
        }
        boolean hasName = LETTER_OR_DIGIT.matcher(capitals).find() && !isLabel(line);
        return new Caption(line.number(), hasName ? nameIn(line.words()) : "", minimum);
    }

    /** Returns words without their board and outer marks. Of "name: Cross" it is Cross; "par: ?" has none. */
    private static String nameIn(String words) {
        Matcher field = FIELD.matcher(words);
        String key = field.matches() ? Chars.upper(field.group(1)) : "";
        if (Words.BOARD.contains(key) || MINIMUM.matcher(key).matches()) {
            return "";
        }
        String name = Words.NAME.contains(key) ? field.group(2) : words;
        return ENDS.matcher(
                        name.contains(Line.BOARD_MARK)
                                ? AROUND_BOARD.matcher(name).replaceFirst(" ")
                                : name)
                .replaceAll("");
    }
}
