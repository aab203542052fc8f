package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Rows that belong together: those among the lines of a text from a start, up to but not including an end. */
record Block(List<Line> lines, int start, int end) {
    /** Returns its rows, from the top. */
    List<Line> rows() {
        List<Line> rows = new ArrayList<>(end - start);
        for (int i = start; i < end; i++) {
            if (lines.get(i).is(Line.Kind.ROW)) {
                rows.add(lines.get(i));
            }
        }
        return rows;
    }

    /** Returns its top row. */
    Line top() {
        return lines.get(start);
    }

    /** Returns the lines that say something between this block and the one before it, the nearest first. */
    List<Line> above() {
        return linesFrom(start - 1, -1);
    }

    /** Returns the lines that say something between this block and the next, the nearest first. */
    List<Line> below() {
        return linesFrom(end, 1);
    }

    /** Returns the header that stands right above or right under it, if there is one. */
    Optional<Line> header() {
        for (List<Line> side : List.of(above(), below())) {
            if (!side.isEmpty() && side.get(0).is(Line.Kind.HEADER)) {
                return Optional.of(side.get(0));
            }
        }
        return Optional.empty();
    }

    /** Returns the nearest size line above it, if there is one. */
    Optional<Line> sizeLine() {
        for (Line line : above()) {
            if (line.is(Line.Kind.SIZE)) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    /** Returns the lines from an index on, in steps of 1 or -1 up to the next row, without empty lines and rulers. */
    private List<Line> linesFrom(int index, int step) {
        List<Line> found = new ArrayList<>();
        for (int i = index; i >= 0 && i < lines.size() && !lines.get(i).is(Line.Kind.ROW); i += step) {
            if (!lines.get(i).is(Line.Kind.EMPTY) && !lines.get(i).is(Line.Kind.RULER)) {
                found.add(lines.get(i));
            }
        }
        return found;
    }
}
