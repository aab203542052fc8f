package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Groups rows into grids, parts the boards, and checks that the lines left are no rows. */
final class Grouper {
    /** A typed grid with fewer rows cannot be one of several boards. */
    private static final int LEAST_ROWS = 3;

    private final Legend legend;
    private final Size size;
    private final List<Board> boards = new ArrayList<>();

    /** The lines since the last grid that are no rows. */
    private final List<Line> titles = new ArrayList<>();

    private List<Line> lastGrid = List.of();
    private boolean lastIsSmall;
    private boolean hasUnnamedRows;

    /** Makes a grouper for one text. */
    Grouper(Legend legend) {
        this.legend = legend;
        this.size = legend.size();
    }

    /** Returns the boards in these lines, in order; there is at least one. */
    List<Board> group(List<Line> lines) throws Refusal {
        hasUnnamedRows = lines.stream().anyMatch(line -> line.origin() != Origin.NAMED && line.isRow());
        for (int start = 0, end = 1; start < lines.size(); start = end++) {
            Origin kind = kind(lines.get(start));
            while (end < lines.size() && kind(lines.get(end)) == kind) {
                end++;
            }
            List<Line> run = lines.subList(start, end);
            boolean hasRow = run.stream().anyMatch(Line::isNearlyAllLamps); // [[5,5]] has none
            if (kind == Origin.ASIDE || !hasRow) {
                titles.addAll(run);
            } else if (kind == Origin.TYPED) {
                addTypedRows(Grid.withoutMargins(new Cutter(legend).withoutClosingBar(run)));
            } else {
                addBlock(run);
            }
        }
        checkTitles();
        if (boards.isEmpty()) {
            throw new Advice(legend, titles).noBoard();
        }
        return boards;
    }

    /** Returns the array that a line is a row of, TYPED for any other row, and ASIDE for a line such as "Level 3". */
    private Origin kind(Line line) {
        if (line.origin() == Origin.TYPED) {
            return line.isRow() || line.cells().isBlank() ? Origin.TYPED : Origin.ASIDE;
        }
        if (line.origin() == Origin.NAMED) {
            return line.isRow() && !hasUnnamedRows ? Origin.TYPED : Origin.ASIDE;
        }
        return line.origin();
    }

    /** Adds the blocks between empty lines if each can be a board, and else, as for blocks of two rows, one grid. */
    private void addTypedRows(List<Line> rows) throws Refusal {
        List<List<Line>> blocks = new ArrayList<>();
        boolean several = true;
        for (int start = 0, end = 1; end <= rows.size(); end++) {
            Line last = rows.get(end - 1);
            if (end == rows.size() || endsBlock(last, end - start, rows.get(end))) {
                several &= end - start >= LEAST_ROWS || end - start == size.height() || OneLine.isBoard(last, legend);
                blocks.add(rows.subList(start, end));
                start = end;
            }
        }
        for (List<Line> block : several ? blocks : List.of(rows)) {
            while (block.size() > 1 && startsWithCountOrSize(block, blocks.size())) {
                block = block.subList(1, block.size());
            }
            addBlock(block);
        }
    }

    /** Returns whether a block of this height ends at an empty line. A lone "1" stays with the wider grid below it. */
    private boolean endsBlock(Line last, int height, Line next) {
        boolean loneNumber = height == 1 && !OneLine.isBoard(last, legend) && !equallyWide(last, next);
        return next.number() > last.number() + 1 && !loneNumber;
    }

    /** Returns whether the first row does not fit, and is a size ("10 10") or a number or count of boards ("1"). */
    private boolean startsWithCountOrSize(List<Line> block, int count) {
        Line first = block.get(0);
        Line next = block.get(1);
        if (equallyWide(first, next)) {
            return false;
        }
        String number = String.join(" ", first.filled()).replaceAll("^# ?|\\.$", ""); // also "#1" and "1."
        boolean counts = number.equals("" + (boards.size() + 1)) || number.equals("" + count);
        boolean countsStack = size.isGiven() && number.equals("" + (block.size() - 1) / size.height());
        int height = size.isGiven() && size.width() == next.lamps() ? size.height() : block.size() - 1;
        return counts || countsStack || Titles.givesSize(first, height, next.lamps());
    }

    /** Returns whether two rows are equally wide, with or without their empty cells. */
    private static boolean equallyWide(Line one, Line other) {
        return one.lamps() == other.lamps() || one.width() == other.width();
    }

    /** Adds a block as one grid, or each line as a board if all are like "01/11". */
    private void addBlock(List<Line> block) throws Refusal {
        Line first = block.get(0);
        boolean oneGrid = !first.hasSlash() && OneLine.areOneGrid(block.size(), first.lamps(), size);
        boolean boardPerLine = !oneGrid && block.stream().allMatch(line -> OneLine.isBoard(line, legend));
        if (boardPerLine || block.size() == 1 && !first.origin().isArray()) {
            for (Line line : block) {
                addGrid(List.of(OneLine.withSlashes(line, titles, legend)), !boardPerLine);
            }
        } else {
            for (List<Line> grid : size.unstack(block)) {
                addGrid(grid, !first.origin().isArray() && block.size() < LEAST_ROWS);
            }
        }
    }

    /** Adds a grid's board, and checks the titles around it. A small one, "01" above "11", must be the only one. */
    private void addGrid(List<Line> grid, boolean small) throws Refusal {
        checkTitles();
        if (!boards.isEmpty() && (small || lastIsSmall) && !size.isGiven()) {
            Line loose = (small ? grid : lastGrid).get(0);
            boolean interrupted = !titles.isEmpty() && titles.get(0).foreign() > 0;
            throw interrupted ? new Advice(legend, grid).notALamp(titles.get(0)) : loose.refusal(Text.LOOSE_ROW);
        }
        boards.add(new Grid(grid, legend).read());
        lastGrid = grid;
        lastIsSmall = small;
        checkTitles();
        titles.clear();
    }

    /** Refuses a waiting title that was meant as a row of the last grid. */
    private void checkTitles() throws Refusal {
        if (!titles.isEmpty() && !boards.isEmpty()) {
            new Titles(legend, titles).refuseRowsOf(lastGrid, boards.get(boards.size() - 1));
        }
    }
}
