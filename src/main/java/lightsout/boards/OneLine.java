package lightsout.boards;

import java.util.List;
import java.util.stream.Stream;
import lightsout.game.Cell;

/** The forms in which one line holds a whole board. */
final class OneLine {
    private static final int SMALLEST_SQUARE = 5;

    /** Is never called: all methods are static. */
    private OneLine() {}

    /** Returns whether the line is a board even among other lines, as "01/11" and a square of 25 lamps are. */
    static boolean isBoard(Line line) {
        return line.hasSlash() && line.lamps() > 0 || side(line) > 0;
    }

    /**
     * Returns the line with slashes between its rows: 01/11 for "01|11", "0 1; 1 1", "0 1  1 1", "01 11" and "01,11",
     * and a square for 25 lamps. A row of a table stays one row: "| 0 | 1 |", or "0;1" under the header "a;b".
     */
    static Line withSlashes(Line line, List<Line> above, Legend legend) {
        boolean emptyCells = line.cells().stripTrailing().contains(" ") || line.count(' ') > 1;
        if (line.hasSlash() || emptyCells || line.lamps() > Cell.MAX_SIDE * Cell.MAX_SIDE) {
            return line;
        }
        boolean header = !above.isEmpty() && above.get(above.size() - 1).text().matches(".*[|;].*");
        boolean table = header || line.separate() && line.text().strip().startsWith("|");
        String bars = legend.isOwn(';') ? "\\|+" : "[|;]+";
        for (String rowEnd : List.of(bars, "\\h{2,}|]", "\\s+", ",+")) {
            List<String> rows = Stream.of(line.text().split(rowEnd))
                    .map(piece -> new Cutter(legend)
                            .cut(0, piece, Origin.NAMED)
                            .cells()
                            .strip())
                    .filter(row -> !row.isEmpty())
                    .toList();
            boolean groups =
                    rows.size() > 1 && rows.get(0).length() > 1 && rows.get(1).length() > 1;
            boolean ended = rows.size() > 1 && rowEnd.equals(bars) && !table;
            if ((groups || ended) && String.join("", rows).equals(line.cells().strip())) {
                return line.with(String.join("/", rows));
            }
        }
        return side(line) == 0 ? line : line.with(line.cells().strip().replaceAll(".{" + side(line) + "}", "$0/"));
    }

    /** Returns the side of the square that the line's lamps fill, from 5 to 20, or 0 if they fill none. */
    private static int side(Line line) {
        int side = (int) Math.sqrt(line.lamps());
        boolean square = side * side == line.cells().strip().length();
        return square && side >= SMALLEST_SQUARE && side <= Cell.MAX_SIDE ? side : 0;
    }
}
