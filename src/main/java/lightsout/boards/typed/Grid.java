package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Row;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.text.Refusal;

/** Reads one block of rows: it takes away an index and margins, and fills in dark lamps that were left out. */
final class Grid {
    private final Block block;
    private final Reading reading;
    private final List<Line> lines;
    private final Optional<Line> header;

    /** Takes the block to read. */
    Grid(Block block, Reading reading) {
        this.block = block;
        this.reading = reading;
        lines = block.rows();
        header = block.header();
    }

    /** Returns its board, or with --size its boards. A stated size binds, and ends every doubt about the shape. */
    List<Board> read(boolean onlyGrid) throws Refusal {
        List<Row> rows = withoutIndex();
        String cells = Row.signsOf(rows);
        boolean emptyCells = cells.indexOf(Signs.EMPTY) >= 0;
        boolean onlyLit = emptyCells && !reading.signs().hasDark(cells) && !endInSeparators(rows);
        if (onlyLit) {
            fillInDarkLamps(rows);
        } else if (emptyCells) {
            cutOffMargins(rows);
        }
        List<Board> boards = new BoardMaker(reading).boards(rows);
        Optional<Line> size = block.sizeLine();
        if (size.isPresent()) {
            Numbers.requireSize(size.get(), boards.get(0));
        } else if (reading.size().isEmpty()) {
            Doubts doubts = new Doubts(block, header, boards.get(0), reading);
            doubts.refuseLostRow(cells);
            doubts.refuseOtherShape(onlyLit, onlyGrid);
        }
        return boards.size() > 1
                ? boards
                : List.of(boards.get(0).with(TypedCaptions.above(block.lines(), block.start())));
    }

    /** Returns the cells of each row. A first column of numbers that is no index is refused, as in "2 1 0". */
    private List<Row> withoutIndex() throws Refusal {
        List<Line> numbered = new ArrayList<>();
        for (Line line : lines) {
            if (line.lamps().isEmpty()) {
                numbered.add(line);
            }
        }
        boolean indexed = hasIndex(numbered);
        if (!indexed && !numbered.isEmpty()) {
            throw new Faults(lines, reading).ofNumbered(numbered.get(0));
        }
        List<Row> rows = new ArrayList<>();
        for (Line line : lines) {
            rows.add(new Row(indexed ? line.indexed() : line.lamps(), line.number()));
        }
        return rows;
    }

    /** Returns whether the first column is an index: it counts, and has no label or holds numbers that are no lamps. */
    private boolean hasIndex(List<Line> numbered) {
        if (header.isEmpty() && numbered.isEmpty() || !Margins.areIndexed(lines)) {
            return false;
        }
        if (header.isPresent()
                && Margins.columns(header.get()) == lines.get(0).indexed().length()) {
            return true;
        }
        boolean slipInSquare = numbered.size() == 1 // the 2 of "0 1 0", "1 1 1", "2 1 0"
                && lines.size() == numbered.get(0).indexed().length() + 1;
        return !numbered.isEmpty() && lines.size() >= Board.PLAIN_SIDE && !slipInSquare;
    }

    /** Returns whether only the last cell of each row is empty, as in "1,1,1,", and would not complete a square. */
    private static boolean endInSeparators(List<Row> rows) {
        return rows.size() != rows.get(0).width()
                && rows.stream()
                        .allMatch(row -> row.width() > 1 && row.signs().indexOf(Signs.EMPTY) == row.width() - 1);
    }

    /** Puts a dark lamp in each empty cell of a table that writes only lit ones, as in "x,,x". */
    private static void fillInDarkLamps(List<Row> rows) {
        rows.replaceAll(row -> new Row(Strings.shared(row.signs().replace(Signs.EMPTY, Signs.dark())), row.line()));
    }

    /** Takes away the columns that are empty on the left and on the right, as in ",,0,1,0,". */
    private static void cutOffMargins(List<Row> rows) {
        int left = Integer.MAX_VALUE;
        int right = 0;
        for (Row row : rows) {
            if (!row.signs().isBlank()) {
                left = Math.min(left, row.width() - row.signs().stripLeading().length());
                right = Math.max(right, row.signs().stripTrailing().length());
            }
        }
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            String kept = row.signs().substring(Math.min(left, row.width()), Math.min(right, row.width()));
            rows.set(i, new Row(Strings.shared(kept), row.line()));
        }
    }
}
