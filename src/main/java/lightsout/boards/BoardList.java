package lightsout.boards;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import lightsout.text.Chars;
import lightsout.text.Refusal;

/** Reads a list: one board a line, as one word, with perhaps a name or number beside it, as in "easy: 010/111/010". */
final class BoardList {
    /** A named list with fewer lamps, such as "start: [1, 1]", is a setting and no row. */
    private static final int LEAST_NAMED_LAMPS = 4;

    private final String text;
    private final List<String> lines;
    private final Legend legend;
    private final Remarks remarks;

    /** The lines that have a board or come close to one, apart from comments. */
    private final List<ListLine> listed = new ArrayList<>();

    /** The comments that have a board or come close to one. */
    private final List<ListLine> commented = new ArrayList<>();

    /** The numbers of the lines in a block comment. */
    private final BitSet inBlock = new BitSet();

    /** Makes a reader for one text. */
    BoardList(String text, Legend legend, Remarks remarks) {
        this.text = text;
        this.lines = Strings.lines(text);
        this.legend = legend;
        this.remarks = remarks;
    }

    /** Returns the boards of a list and names its other lines, or returns none if the text is free form. */
    List<Board> read() throws Refusal {
        if (text.indexOf('*') >= 0 && !legend.isOwn('/')) {
            findBlockComments();
        }
        findBoards();
        List<ListLine> entries = listed.isEmpty() ? commented : listed;
        if (entries.isEmpty() || isOneGrid(entries)) {
            return List.of();
        }
        List<Line> others = otherLines(entries);
        if (!mayStandBeside(others, entries)) {
            return List.of();
        }
        List<Board> boards = new ArrayList<>();
        for (ListLine entry : entries) {
            boards.add(entry.read(remarks));
        }
        new FreeForm(legend, remarks).nameSkipped(others, List.of());
        return boards;
    }

    /** Notes which lines are wholly in a block comment that starts a line. */
    private void findBlockComments() {
        Syntax syntax = new Syntax(text);
        int commentEnd = 0;
        int start = 0;
        for (int number = 1; start < text.length(); number++) {
            int first = syntax.afterBlanks(start);
            int end = syntax.lineEnd(start);
            if (start >= commentEnd && text.startsWith("/*", first)) {
                commentEnd = syntax.afterComment(first);
            }
            inBlock.set(number, first < commentEnd && syntax.afterBlanks(Math.min(commentEnd, end)) >= end);
            start = end + 1;
        }
    }

    /** Finds the lines that have a board, and parts the comments among them from the others. */
    private void findBoards() {
        Words words = new Words(legend);
        for (int number = 1; number <= lines.size(); number++) {
            ListLine line = new ListLine(number, lines.get(number - 1), words);
            if (line.hasBoard() && (inBlock.get(number) || line.isComment())) {
                commented.add(line);
            } else if (line.hasBoard()) {
                listed.add(line);
            }
        }
    }

    /** Returns whether the entries are the whole text, and are the rows of one grid rather than a board each. */
    private boolean isOneGrid(List<ListLine> entries) {
        ListLine first = entries.get(0);
        int width = first.text().length();
        boolean wholeText = text.strip().length() + 1 == entries.size() * (width + 1);
        boolean bareRows = first.isBare() && !text.contains("/");
        return wholeText && bareRows && OneLine.areOneGrid(entries.size(), width, legend.size());
    }

    /** Returns the lines that are no entry, as free form sees them. Beside real boards, comments are named at once. */
    private List<Line> otherLines(List<ListLine> entries) {
        BitSet taken = new BitSet();
        for (ListLine entry : entries) {
            taken.set(entry.number(), entry.isComplete());
        }
        BitSet comments = (BitSet) inBlock.clone();
        for (ListLine comment : commented) {
            comments.set(comment.number());
        }
        StringBuilder others = new StringBuilder();
        for (int number = 1; number <= lines.size(); number++) {
            String line = taken.get(number) ? "" : lines.get(number - 1);
            if (comments.get(number) && !listed.isEmpty() && !line.isBlank()) {
                remarks.skip(number, line);
            } else {
                others.append(line);
            }
            others.append('\n');
        }
        return others.toString().isBlank() ? List.of() : Unfolder.unfold(others.toString(), legend, true);
    }

    /** Returns whether these lines leave the text a list: they have no rows, or a few typed ones among named boards. */
    private boolean mayStandBeside(List<Line> others, List<ListLine> entries) {
        int rows = 0;
        for (Line line : others.isEmpty() ? others : new FreeForm(legend, remarks).unframed(others)) {
            if (isRow(line, entries.size())) {
                if (line.origin() != Origin.TYPED) {
                    return false;
                }
                rows++;
            }
        }
        return rows == 0 || rows < listed.size() && listed.stream().allMatch(ListLine::hasName);
    }

    /** Returns whether a line is a row of lamps, and not a setting, a ruler or a number, beside this many boards. */
    private boolean isRow(Line line, int boards) {
        boolean setting = line.origin() == Origin.NAMED && line.lamps() < LEAST_NAMED_LAMPS;
        boolean ruler = line.origin() == Origin.TYPED && new Rulers(legend).isDrawn(line); // |---|---|
        return line.isRow() && !setting && !ruler && !Chars.trim(line.text()).matches("# ?\\d*+|" + boards); // "# 1"
    }
}
