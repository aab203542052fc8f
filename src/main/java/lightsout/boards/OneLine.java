package lightsout.boards;

import java.util.List;
import java.util.stream.Stream;
import lightsout.game.Cell;

/** The forms in which one line holds a whole board. */
final class OneLine {
    static final int SMALLEST_SQUARE = 5; // its 25 lamps are too many for one row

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
            String board = String.join("/", rows);
            boolean ended = rows.size() > 1 && rowEnd.equals(bars) && !table;
            boolean groups = board.matches("[^/]{2,}+/[^/]{2}.*"); // 01 11, but not 0 1
            if ((groups || ended) && String.join("", rows).equals(line.cells().strip())) {
                return line.with(board);
            }
        }
        return line;
    }

    /** Returns the line with a slash after every so many cells: 01/11 for "0111" and 2. */
    static Line cut(Line line, int width) {
        return line.with(line.cells().strip().replaceAll("(?s).{1," + width + "}", "$0/"));
    }

    /** Returns the side of the square that this many cells fill, from 3 to 20, or 0 if they fill none. */
    static int side(int cells) {
        int side = (int) Math.sqrt(cells);
        return side * side == cells && side >= 3 && side <= Cell.MAX_SIDE ? side : 0;
    }
}
