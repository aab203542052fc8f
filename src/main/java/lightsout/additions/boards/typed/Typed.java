package lightsout.additions.boards.typed;

import java.util.ArrayList;
import java.util.List;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Remarks;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Size;
import lightsout.game.Cell;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Gathers typed lines into boards: one on each line, or grids, with titles and sizes between them. */
public final class Typed {
    private final Lines lines;
    private final Lamps lamps;
    private final boolean several;
    private final int rowsInText;
    private final List<Board> boards = new ArrayList<>();

    // The rows, the header and the size line that wait for the end of the present grid
    private final List<Line> grid = new ArrayList<>();
    private String header = "";
    private Size stated = Size.OPEN;

    /** Makes a reader for one text; several tells whether more than one board is welcome. */
    public Typed(String text, Lamps lamps, boolean several) {
        this.lines = Lines.of(text, lamps);
        this.lamps = lamps;
        this.several = several;
        this.rowsInText = lines.ofKind(Line.Kind.ROW).size();
    }

    /** Returns the levels of the text, and notes the lines that it has skipped. */
    public List<Board> read(Remarks remarks) throws Refusal {
        Doubts doubts = new Doubts(lines, lamps);
        doubts.refuseLongLines();
        for (Line line : lines.all()) {
            take(line);
        }
        endGrid();
        refuseMixedForms();
        List<Board> levels = new Solutions(lines).levelsAmong(boards);
        if (levels.isEmpty()) {
            return levels;
        }
        doubts.refuseListOfCells(boards);
        doubts.refuseUnsureEdges(boards);
        doubts.refuseTitlesThatMayBeRows(boards.get(0));
        doubts.refuseCountAboveGrid(boards);
        return new Captions(lines, remarks, lamps.asker()).of(levels);
    }

    /** Takes the next line: it joins the present grid, ends it, or is a board itself. */
    private void take(Line line) throws Refusal {
        Line above = lines.at(line.number() - 1);
        switch (line.kind()) {
            case ROW -> grid.add(line);
            case HEADER -> {
                header = line.text(); // it may stand under its grid
                endGrid();
            }
            case FRAME -> endGridIf(above.is(Line.Kind.FRAME));
            case GAP -> endGridIf(!above.is(Line.Kind.GAP) && lastRowsTouch() && !isStrayGap());
            case TITLE, NO_LEVEL -> endGrid();
            case SIZE -> {
                endGrid();
                stated = Kinds.sizeIn(line.lamps());
            }
            case BOARD -> {
                endGrid();
                List<Row> rows = lamps.rows(line.lamps(), line.number());
                boolean flat = rows.size() == 1 && !line.lamps().contains("/");
                add((flat ? lamps.cut(rows.get(0), stated) : lamps.board(rows, Size.OPEN)).sureIf(true));
            }
        }
    }

    /** Returns whether the last two rows have no gap between them. If they have, the grid is double spaced. */
    private boolean lastRowsTouch() {
        return grid.size() > 1
                && !lines.at(grid.get(grid.size() - 1).number() - 1).is(Line.Kind.GAP);
    }

    /**
     * Returns whether an empty line here is a mistake inside one board, and not the end of a board. It is if under
     * three rows stand before or after it, and either one board was asked for or all rows together make a square.
     */
    private boolean isStrayGap() {
        if (Math.min(grid.size(), rowsInText - grid.size()) >= Board.PLAIN_SIDE) {
            return false;
        }
        return !several || lamps.given().isOpen() && lamps.count(grid.get(0).lamps()) == rowsInText;
    }

    /** Ends the present grid if there is reason to. */
    private void endGridIf(boolean reason) throws Refusal {
        if (reason) {
            endGrid();
        }
    }

    /** Makes boards of the rows so far: one, or as many as --size cuts them into. */
    private void endGrid() throws Refusal {
        if (grid.isEmpty()) {
            return;
        }
        List<Row> rows = new Table(lamps.signs(), lines.emptyIsDark()).rows(grid, header);
        int height = lamps.given().isOpen() ? rows.size() : lamps.given().height();
        if (height > Cell.MAX_SIDE) {
            int width = rows.get(0).width();
            Refusal tooHigh = new Refusal(Text.TOO_LARGE, height, width)
                    .onLine(grid.get(0).number());
            throw lamps.asker().adviseSize(tooHigh, height == rowsInText && width <= Cell.MAX_SIDE);
        }
        for (int top = 0; top < rows.size(); top += height) {
            List<Row> part = rows.subList(top, Math.min(top + height, rows.size()));
            add(lamps.board(part, Size.OPEN).sureIf(!stated.isOpen() || !header.isEmpty()));
        }
        grid.clear();
        header = "";
    }

    /** Adds a board, which must have the size that stands above it; people write its sides in either order. */
    private void add(Board board) throws Refusal {
        if (!stated.fitsEitherWay(board)) {
            stated.require(board);
        }
        boards.add(board);
        stated = Size.OPEN;
    }

    /** Refuses a text that has both grids and boards on one line, as "010/111/010" with "101" under it. */
    private void refuseMixedForms() throws Refusal {
        for (Board board : boards) {
            Line first = lines.at(boards.get(0).line());
            Line line = lines.at(board.line());
            if (!line.is(first.kind())) {
                Line row = line.is(Line.Kind.ROW) ? line : first;
                Line whole = line.is(Line.Kind.ROW) ? first : line;
                throw new Refusal(Text.LOOSE_LAMPS, Chars.quoted(row.text()), whole.number()).onLine(row.number());
            }
        }
    }
}
