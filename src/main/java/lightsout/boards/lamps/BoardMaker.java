package lightsout.boards.lamps;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** The only way from cells to a board. It checks the signs, the widths of the rows, the limits and --size. */
public record BoardMaker(Reading reading) {
    /** As a side or a width: none is known. */
    public static final int NONE = 0;

    /** Returns the board of these rows, from the top. */
    public Board board(List<Row> rows) throws Refusal {
        Spelling spelling = new Spelling(reading, rows);
        int width = rows.get(0).width();
        StringBuilder picture = new StringBuilder();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            spelling.write(row, picture);
            picture.append('/');
            if (row.width() != width) {
                throw new Refusal(Text.UNEQUAL_ROWS, i + 1, row.width(), width).onLine(row.line());
            }
        }
        int line = rows.get(0).line();
        spelling.refuseOnlyO(line);
        return withinLimits(new Board(Strings.shared(picture.substring(0, picture.length() - 1)), line));
    }

    /** Returns the board of signs whose rows are parted by slashes, as in "010/111". */
    public Board slashed(String signs, int line) throws Refusal {
        if (isReady(signs)) {
            return withinLimits(new Board(signs, line));
        }
        List<Row> rows = new ArrayList<>();
        for (String row : Strings.split(signs, '/')) {
            rows.add(new Row(row, line));
        }
        return board(rows);
    }

    /** Returns whether signs with slashes are a board as they stand: equal rows, with 1 for lit and 0 for dark. */
    private boolean isReady(String signs) {
        char[] cells = signs.toCharArray();
        int step = signs.indexOf('/') + 1;
        if (step == 0 || (cells.length + 1) % step != 0) {
            return false;
        }
        for (int i = 0; i < cells.length; i++) {
            if ((i + 1) % step == 0 ? cells[i] != '/' : cells[i] != '0' && cells[i] != '1') {
                return false;
            }
        }
        return reading.signs().isLit('1') && !reading.signs().isLit('0');
    }

    /** Returns a board if it is no larger than 20 by 20, and has the size given. */
    private Board withinLimits(Board board) throws Refusal {
        requireWithinLimits(board.height(), board.width(), board.line());
        requireGivenSize(board.height(), board.width(), board.line());
        return board;
    }

    /** Returns the board of lamps that do not show their rows: cut by this width, by --size, or else as a square. */
    public Board flat(Row lamps, int statedWidth) throws Refusal {
        new Spelling(reading, List.of(lamps)).write(lamps, new StringBuilder()); // a slip is the better reason
        int width = statedWidth;
        if (width == NONE) {
            width = reading.size().isPresent() ? reading.size().get().width() : sideOf(lamps.width());
        }
        if (width == NONE) {
            throw advice().stateShape(new Refusal(Text.NO_SQUARE, lamps.width()).onLine(lamps.line()));
        }
        if (lamps.width() % width != 0) {
            throw new Refusal(Text.NO_WHOLE_ROWS, lamps.width(), width).onLine(lamps.line());
        }
        requireWithinLimits(lamps.width() / width, width, lamps.line());
        List<Row> rows = new ArrayList<>();
        for (int start = 0; start < lamps.width(); start += width) {
            rows.add(new Row(lamps.signs().substring(start, start + width), lamps.line()));
        }
        return board(rows);
    }

    /** Returns the boards of rows under each other: a whole board in each, grids of the size given, or one grid. */
    public List<Board> boards(List<Row> rows) throws Refusal {
        List<Board> boards = new ArrayList<>();
        if (areWholeBoards(rows)) {
            for (Row row : rows) {
                boards.add(flat(row, NONE));
            }
            return boards;
        }
        Optional<Geometry> size = reading.size();
        boolean stacked = size.isPresent() && rows.size() % size.get().height() == 0;
        int height = stacked ? size.get().height() : rows.size();
        for (int start = 0; start < rows.size(); start += height) {
            boards.add(board(rows.subList(start, start + height)));
        }
        return boards;
    }

    /** Returns whether each row has the lamps of a whole board, as "010111010" has with --size 3. */
    private boolean areWholeBoards(List<Row> rows) {
        for (Row row : rows) {
            boolean whole = reading.size().isPresent() ? reading.fillsGivenSize(row.width()) : isFlatBoard(row.width());
            if (!whole) {
                return false;
            }
        }
        return true;
    }

    /** Returns the doubt about a text's only grid, if it may be squares: rows of 9 or 16 lamps, or 6 rows of 3. */
    public Optional<Refusal> hiddenPack(Board grid) {
        int height = grid.height();
        int width = grid.width();
        boolean stacked = width >= Board.PLAIN_SIDE && height % width == 0;
        int side = stacked ? width : sideOf(width);
        boolean possible = side != NONE && (reading.takesSeveral() || height == 1);
        if (grid.isSquare() || reading.size().isPresent() || !possible) {
            return Optional.empty();
        }
        int count = height * width / (side * side);
        return Optional.of(new Refusal(Text.GRID_OR_SQUARES, height, width, count, side, side).onLine(grid.line()));
    }

    /** Refuses a board on this line if --size gives another size. */
    public void requireGivenSize(int height, int width, int line) throws Refusal {
        if (reading.size().isPresent()) {
            Geometry given = reading.size().get();
            if (height != given.height() || width != given.width()) {
                throw new Refusal(Text.OTHER_SIZE, height, width, given.height(), given.width()).onLine(line);
            }
        }
    }

    /** Refuses a board on this line if it has no lamps, or more than 20 on a side. */
    private void requireWithinLimits(int height, int width, int line) throws Refusal {
        if (width == 0 || width > Cell.MAX_SIDE || height > Cell.MAX_SIDE) {
            throw advice().stateShape(new Refusal(Text.TOO_LARGE, height, width).onLine(line));
        }
    }

    /** Returns the advice that suits this reading. */
    private Advice advice() {
        return new Advice(reading);
    }

    /** Returns the side of a square of this many lamps, from 3 by 3 on, and else NONE. */
    public static int sideOf(int lamps) {
        int side = (int) Math.sqrt(lamps);
        return side * side == lamps && side >= Board.PLAIN_SIDE ? side : NONE;
    }

    /** Returns whether this many lamps are too many for a row, and make a square: 25, 36 and so on. */
    public static boolean isFlatBoard(int lamps) {
        return lamps > Cell.MAX_SIDE && sideOf(lamps) != NONE;
    }
}
