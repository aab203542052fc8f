package lightsout.boards;

import java.util.List;
import java.util.stream.Stream;
import lightsout.game.Cell;

/** The forms in which one line holds a whole board. */
final class OneLine {
    /** The side from which a single row is read as a square: 25 lamps are too many for one row. */
    static final int SMALLEST_SQUARE = 5;

    /** Is never called: all methods are static. */
    private OneLine() {}

    /** Returns whether a line is a board even among others: "01/11", "010|111|010", 25 lamps, or as --size says. */
    static boolean isBoard(Line line, Legend legend) {
        if (line.hasSlash()) {
            return line.lamps() > 0;
        }
        int side = line.cells().strip().length() == line.lamps() ? side(line.lamps()) : 0;
        if (side >= SMALLEST_SQUARE || legend.size().holds(line.lamps())) {
            return true;
        }
        boolean mayBeSquare = side > 0 && line.lamps() != legend.size().width();
        return mayBeSquare && withSlashes(line, List.of(), legend).cells().indexOf('/') == side;
    }

    /** Returns whether a line is a single row, as "010111" and "0,1,0" are, but not "010/111" or "010 111". */
    static boolean isOneRow(Line line, Legend legend) {
        if (line.hasSlash() || line.text().strip().contains("\n")) {
            return false;
        }
        boolean packed = line.fields().size() == 1;
        return packed
                || line.separate() && byGroups(line, List.of(), legend).cells().indexOf('/') <= 1;
    }

    /** Returns whether this many lines of this many lamps are one grid, as 25 of 25 are, and not a board each. */
    static boolean areOneGrid(int lines, int lamps, Size size) {
        return lines == lamps && !size.isGiven();
    }

    /**
     * Returns the line with slashes between its rows: 01/11 for "01|11", "0 1; 1 1", "0 1  1 1", "01 11" and "01,11",
     * and a square for 25 lamps. A row of a table stays one row: "| 0 | 1 |", or "0;1" under the header "a;b".
     */
    static Line withSlashes(Line line, List<Line> above, Legend legend) {
        boolean emptyCells = line.cells().stripTrailing().contains(" ") || line.count(' ') > 1;
        if (!line.hasSlash() && legend.size().holds(line.cells().strip().length())) {
            return cut(line, legend.size().width());
        }
        if (line.hasSlash() || emptyCells || line.lamps() > Cell.MAX_SIDE * Cell.MAX_SIDE) {
            return line;
        }
        Line grouped = line.fields().size() > 1 ? byGroups(line, above, legend) : line;
        int side = side(line.cells().strip().length());
        return grouped.hasSlash() || side < SMALLEST_SQUARE ? grouped : cut(line, side);
    }

    /** Returns the line with slashes for the first kind of gap that parts it into rows, if there is one. */
    private static Line byGroups(Line line, List<Line> above, Legend legend) {
        boolean header = !above.isEmpty() && above.get(above.size() - 1).text().matches(".*[|;].*");
        boolean table = header || line.separate() && line.text().strip().startsWith("|");
        String bars = legend.isOwn(';') ? "\\|+" : "[|;]+";
        for (String rowEnd : List.of(bars, "\\h{2,}|]", "\\s+", ",+")) {
            List<String> rows = Stream.of(line.text().split(rowEnd))
                    .map(new Cutter(legend)::cells)
                    .filter(row -> !row.isEmpty())
                    .toList();
            boolean ended = rows.size() > 1 && rowEnd.equals(bars) && !table;
            boolean groups =
                    rows.size() > 1 && rows.get(0).length() > 1 && rows.get(1).length() > 1; // 01 11, but not 0 1
            if ((groups || ended) && String.join("", rows).equals(line.cells().strip())) {
                return line.with(String.join("/", rows));
            }
        }
        return line;
    }

    /** Returns the line with a slash after every so many cells: 01/11 for "0111" and 2. */
    static Line cut(Line line, int width) {
        String cells = line.cells().strip();
        StringBuilder rows = new StringBuilder();
        for (int start = 0; start < cells.length(); start += width) {
            rows.append(cells, start, Math.min(start + width, cells.length())).append('/');
        }
        return line.with(rows.toString());
    }

    /** Returns the side of the square that this many cells fill, from 3 to 20, or 0 if they fill none. */
    static int side(int cells) {
        int side = (int) Math.sqrt(cells);
        return side * side == cells && side >= Board.SURE_SIDE && side <= Cell.MAX_SIDE ? side : 0;
    }
}
