package lightsout.additions.boards.typed;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Asker;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Minimum;
import lightsout.additions.boards.lamps.Remarks;
import lightsout.additions.boards.lamps.Words;
import lightsout.text.Chars;
import lightsout.text.Text;

/** Finds the name and the stated minimum of each typed level, and notes the titles that give neither. */
record Captions(Lines lines, Remarks remarks, Asker asker) {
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

    /** What a line says of a level; either may be absent. */
    private record Caption(int line, String name, Minimum minimum) {}

    /** Returns the levels with their names and minima. */
    List<Board> of(List<Board> levels) {
        BitSet used = new BitSet();
        List<Caption> captions = captions(used);
        List<Caption> paired = onePerLevel(captions, levels, used);
        List<Board> named = new ArrayList<>();
        for (Board level : levels) {
            Caption title = titleOf(level, captions);
            Minimum minimum = Minimum.NONE;
            for (Caption stating : paired.isEmpty() ? own(level, title, captions) : List.of(paired.get(named.size()))) {
                minimum = minimum.or(stating.minimum());
                used.set(stating.line());
            }
            named.add(level.with(Board.Edges.NOT_STATED, title.name(), minimum.number()));
            used.set(title.line());
            if (levels.size() == 1 && title.line() < level.line() && asker != Asker.CHECK) {
                // No heading will show this title, and it may be a mistyped top row.
                remarks.add(Text.TAKEN_AS_TITLE, title.line(), title.name());
            }
        }
        noteSkipped(captions, used, levels.get(levels.size() - 1));
        return named;
    }

    /** Returns the caption of each line. "par: 5" with "best: 1" right under it become one caption. */
    private List<Caption> captions(BitSet used) {
        List<Caption> captions = new ArrayList<>();
        for (Line line : lines.all()) {
            Caption caption = captionIn(line);
            int last = captions.size() - 1;
            if (last >= 0 && isOnlyMinimum(caption) && isOnlyMinimum(captions.get(last))) {
                Caption above = captions.set(last, new Caption(last + 1, "", Minimum.NONE));
                caption = new Caption(line.number(), "", above.minimum().or(caption.minimum()));
                used.set(above.line());
            }
            captions.add(caption);
        }
        return captions;
    }

    /** Returns whether a caption is that of a line such as "par 4", which has no name and no board. */
    private boolean isOnlyMinimum(Caption caption) {
        return caption.minimum().isStated()
                && caption.name().isEmpty()
                && lines.at(caption.line()).is(Line.Kind.TITLE);
    }

    /**
     * Returns the captions with a minimum if there is exactly one beside each level, and else none. If not all of them
     * pair up so, it tries again without "best" and "moves", and then also without "par".
     */
    private List<Caption> onePerLevel(List<Caption> captions, List<Board> levels, BitSet used) {
        List<Caption> stating = new ArrayList<>(captions);
        for (Minimum.Rank yielding : Minimum.Rank.values()) {
            stating.removeIf(caption -> caption.minimum().rank() == yielding);
            if (takeTurns(stating, levels)) {
                captions.stream().filter(this::isOnlyMinimum).forEach(caption -> used.set(caption.line()));
                return stating;
            }
        }
        return List.of();
    }

    /** Returns whether these captions and the levels alternate, so that each "par 4" belongs to one level. */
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

    /** Returns the captions in which a level's minimum may stand: its own line, its title, and the line above. */
    private List<Caption> own(Board level, Caption title, List<Caption> captions) {
        int top = level.line();
        while (lines.at(top - 1).is(Line.Kind.TITLE)) {
            top--;
        }
        boolean hasOwnHead = top < level.line() && !lines.at(top - 1).holdsLamps();
        Caption own = captions.get(level.line() - 1);
        Caption head = hasOwnHead && own.name().isEmpty() ? captions.get(level.line() - 2) : own;
        return List.of(own, title, head.minimum().isStated() ? head : own);
    }

    /** Notes each title and comment that is no label and was not used, and a size line that has no level under it. */
    private void noteSkipped(List<Caption> captions, BitSet used, Board last) {
        for (Line line : lines.all()) {
            boolean isTitle = line.is(Line.Kind.TITLE) || line.is(Line.Kind.NO_LEVEL);
            boolean isLooseSize = line.is(Line.Kind.SIZE) && line.number() > last.line();
            if (isLooseSize || isTitle && !used.get(line.number()) && !isLabel(line)) {
                remarks.skip(
                        Text.SKIPPED,
                        line.number(),
                        line.text(),
                        captions.get(line.number() - 1).minimum());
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
            return new Caption(line.number(), "", Minimum.NONE);
        }
        String comment = line.lamps().endsWith("//") ? "//" : ""; // in "010/111/010// 4" it has gone with the lamps
        TypedMinimum typed = TypedMinimum.in(line.words().replace(Line.BOARD_MARK, Line.BOARD_MARK + comment));
        boolean hasName = LETTER_OR_DIGIT.matcher(typed.otherWords()).find() && !isLabel(line);
        return new Caption(line.number(), hasName ? nameIn(line.words()) : "", typed.minimum());
    }

    /** Returns words without their board and outer marks. Of "name: Cross" it is Cross; "par: ?" has none. */
    private static String nameIn(String words) {
        Matcher field = FIELD.matcher(words);
        String key = field.matches() ? Chars.upper(field.group(1)) : "";
        if (Words.BOARD.contains(key) || Minimum.isName(key)) {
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
