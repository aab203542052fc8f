package lightsout.boards;

/**
 * Finds the end of the rows that stand under the label of a solution. Each "end" method takes an index on the label's
 * line, and returns that same index if no rows follow.
 */
final class SolutionRows {
    /** A drawn line that belongs to a table, such as +---+ or |---|, and does not part two boards as ===== does. */
    private static final String BOX_LINE = ".*[+|\u2502-\u254B].*";

    private final SolutionValue values;
    private final Legend legend;
    private final Syntax syntax;

    /** Makes a finder that stays within the limit of these values. */
    SolutionRows(SolutionValue values, Legend legend) {
        this.values = values;
        this.legend = legend;
        this.syntax = values.syntax();
    }

    /** Returns whether a value is a whole board, such as 000/010/000 or [[0,1],[1,1]], and not just one of its rows. */
    boolean isWhole(String value) {
        boolean nested = value.contains("[[") || value.contains("{");
        return nested || value.contains("\n") || OneLine.isBoard(cut(value), legend);
    }

    /** Returns the end of the lines that are indented further than the label, as YAML's "- 010" under its name is. */
    int endOfIndented(int labelStart, int from) {
        int column = labelStart - (syntax.text().lastIndexOf('\n', labelStart) + 1);
        int end = from;
        for (int start = below(from); isAvailable(start) && indent(start) > column; start = below(start)) {
            end = syntax.lineEnd(start);
        }
        return end;
    }

    /** Returns the end of the board below, in any form. Empty lines, a ruler or a header "A B C" may come first. */
    int endOfBoardBelow(int from) {
        int start = below(from);
        while (isAvailable(start) && !opensValue(start) && isFrame(lineAt(start))) {
            start = below(start);
        }
        int end = values.endFrom(start);
        String first = end > start ? syntax.text().substring(start, end) : "";
        if (isWhole(first)) {
            return opensValue(start) || cut(first).isRow() ? end : from;
        }
        return isGridRow(start) ? endOfGrid(start) : from;
    }

    /** Returns the end of the grid that starts right below. A board on one line is the next level, and is left. */
    int endOfGridBelow(int from) {
        return isGridRow(below(from)) ? endOfGrid(below(from)) : from;
    }

    /** Returns the end of the equally wide rows from this line on, with the lines of their box. */
    private int endOfGrid(int first) {
        Line above = lineAt(first);
        int end = syntax.lineEnd(first);
        for (int start = below(first); isAvailable(start); start = below(start)) {
            Line line = lineAt(start);
            boolean drawn = new Rulers(legend).isDrawn(line);
            boolean row = line.width() == above.width() && (drawn ? isDarkRow(line, above) : isGridRow(start));
            if (!row && !(drawn && line.text().matches(BOX_LINE))) {
                break;
            }
            above = drawn ? above : line;
            end = syntax.lineEnd(start);
        }
        return end;
    }

    /** Returns whether a line such as "---" or ",," is a dark row: the row above has dashes too, or no dark lamps. */
    private static boolean isDarkRow(Line line, Line above) {
        boolean dashes = above.text().contains("-") || above.text().contains("_");
        return !line.text().isEmpty() && (dashes || above.count('0') == 0);
    }

    /** Returns whether the line that starts here is one row. It may have an index, or numbers for the moves. */
    private boolean isGridRow(int start) {
        if (!isAvailable(start) || !values.endsLine(values.endFrom(start))) {
            return false;
        }
        Line line = lineAt(start);
        long letters = line.cells().chars().filter(Character::isLetter).count();
        return line.isMostlyLamps() && letters <= 1 && !isWhole(line.text());
    }

    /** Returns whether a line is empty, a ruler, or a header such as "A B C". */
    private boolean isFrame(Line line) {
        boolean header = line.filled().size() > 1 && Labels.counts(line) && !line.isRow();
        return header || new Rulers(legend).isDrawn(line);
    }

    /** Returns whether the line that starts here opens with a bracket or a quote. */
    private boolean opensValue(int start) {
        int first = syntax.afterBlanks(start);
        return syntax.opens(first) || Syntax.isQuote(syntax.at(first));
    }

    /** Returns how far the line that starts here is indented, by blanks and YAML's dashes; 0 if it has nothing else. */
    private int indent(int start) {
        int first = syntax.afterBlanks(start);
        while (syntax.text().startsWith("- ", first)) {
            first = syntax.afterBlanks(first + 1);
        }
        return syntax.at(first) == '\n' ? 0 : first - start;
    }

    /** Returns whether a line starts here, and ends before the next label. */
    private boolean isAvailable(int start) {
        return start < values.limit() && syntax.lineEnd(start) <= values.limit();
    }

    /** Returns the start of the line below an index. */
    private int below(int index) {
        return syntax.lineEnd(index) + 1;
    }

    /** Returns the line that starts here. */
    private Line lineAt(int start) {
        return cut(syntax.text().substring(start, syntax.lineEnd(start)));
    }

    /** Returns a piece of the text as a line. */
    private Line cut(String piece) {
        return new Cutter(legend).cut(0, piece, Origin.TYPED);
    }
}
