package lightsout.additions.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Shapes;
import lightsout.additions.boards.lamps.Signs;
import lightsout.additions.boards.lamps.Words;
import lightsout.game.Cell;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Refuses typed lines that have two readings. */
record Doubts(Lines lines, Lamps lamps) {
    /** The number in "Puzzle 100", "Puzzle 01/10", "Level 10000" or "## 10. Arrow". */
    private static final String NUMBER_OF_LEVEL =
            "(?<=\\p{L} )#?(1\\d\\d(?!\\w)|\\d++/\\d++|(?<=LEVEL )1\\d++)(?!/)|^[#* ]*+[1-9]\\d{0,2}\\.(?= )";

    /** What is no lamps in a title: a date, the number of a level, a solution, or the sign in "1 = on". */
    private static final Pattern NO_LAMPS =
            Pattern.compile(Words.DATE + "|" + NUMBER_OF_LEVEL + "|" + Words.SOLUTION + "[:= ]++\\S++|[:=<>]");

    /** A number from 2 on, which may count boards. */
    private static final Pattern COUNT = Pattern.compile("[2-9]|[1-9]\\d");

    /** The lamps that also adorn a title, as in "*** Level 1 ***". */
    private static final String MARKUP = "*#-_.";

    /** A cell in a list is this many numbers: its row and its column. */
    private static final int CELL_NUMBERS = 2;

    /** Refuses lines that all hold one row too long for a board, if they make one large square or no square each. */
    void refuseLongLines() throws Refusal {
        List<Line> boards = lines.ofKind(Line.Kind.BOARD);
        boolean sizeIsStated =
                !lamps.given().isOpen() || !lines.ofKind(Line.Kind.SIZE).isEmpty();
        int length = boards.isEmpty() || sizeIsStated ? 0 : flatLength(boards.get(0));
        if (length == 0 || !boards.stream().allMatch(line -> flatLength(line) == length)) {
            return;
        }
        int line = boards.get(0).number();
        int side = (int) Math.sqrt(length);
        if (boards.size() == length) {
            Refusal tooLarge = new Refusal(Text.TOO_LARGE, length, length).onLine(line);
            throw lamps.asker().adviseSize(tooLarge, side * side == length && fillsABoard(length));
        }
        if (side * side != length) {
            Refusal noSquare = new Refusal(Text.NO_SQUARE, length).onLine(line).advise(Text.USE_SLASHES);
            throw lamps.asker().adviseSize(noSquare, fillsABoard(length));
        }
    }

    /** Returns the number of lamps on a line if they are one row without a slash, and else 0. */
    private int flatLength(Line line) {
        List<Row> rows = lamps.rows(line.lamps(), line.number());
        return rows.size() == 1 && !line.lamps().contains("/") ? rows.get(0).width() : 0;
    }

    /** Returns whether some board of up to 20 by 20 has this many lamps. */
    private static boolean fillsABoard(int lamps) {
        return IntStream.rangeClosed(1, Cell.MAX_SIDE)
                .anyMatch(width -> lamps % width == 0 && lamps / width <= Cell.MAX_SIDE);
    }

    /** Refuses rows of 2 above another size that has no board under it, as "0 1", "1 0" and "3 2" may be cells. */
    void refuseListOfCells(List<Board> boards) throws Refusal {
        for (Board board : boards) {
            if (board.width() != CELL_NUMBERS || !lines.at(board.line()).is(Line.Kind.ROW)) {
                continue;
            }
            for (Line size : lines.unusedSizesUnder(board)) {
                if (!Kinds.sizeIn(size.lamps()).fitsEitherWay(board)) {
                    throw refusal(Text.SIZE_OR_CELL, size).advise(Text.NO_NUMBERS);
                }
            }
        }
    }

    /** Refuses a table of only lit cells that does not show where it ends: a spreadsheet drops or adds empty edges. */
    void refuseUnsureEdges(List<Board> boards) throws Refusal {
        for (Board board : boards) {
            if (!lines.emptyIsDark() || board.sure() || Table.hasBars(lines.at(board.line()))) {
                continue;
            }
            boolean darkLeft = !("/" + board.rows()).contains("/1");
            boolean darkRight = !(board.rows() + "/").contains("1/");
            boolean darkTop = board.rows().indexOf('1') > board.width();
            boolean mayHaveMargin = lines.at(1).is(Line.Kind.TITLE) ? darkLeft || darkRight : darkLeft && darkTop;
            if (!board.isSquare() || mayHaveMargin) {
                Refusal refusal = new Refusal(Text.MARGINS_OR_DARK_LAMPS, board.height(), board.width());
                throw lamps.asker().adviseSize(refusal.onLine(board.line()), Shapes.areAlike(boards));
            }
        }
    }

    /**
     * Refuses a title that may be a row of the board, as "Bord: 010" above a board of 3 wide may. If the board is one
     * row short of a square, the title may lack two lamps. Beside a board that starts or ends in a slash, as in
     * "010/111/,10", one lamp is enough.
     */
    void refuseTitlesThatMayBeRows(Board first) throws Refusal {
        boolean lacksRow = first.height() == first.width() - 1;
        int enough = Math.max(Board.PLAIN_SIDE, lacksRow ? first.width() - 2 : first.width());
        for (Line line : lines.withWords()) {
            boolean hasLooseSlash = line.lamps().startsWith("/") || line.lamps().endsWith("/");
            if (!line.is(Line.Kind.NO_LEVEL)
                    && lampsInARow(Chars.upper(line.words())) >= (hasLooseSlash ? 1 : enough)) {
                throw refusal(Text.TITLE_OR_ROW, line);
            }
        }
    }

    /** Returns the most lamps that follow each other among words. Markup is no lamp unless the rows use it. */
    private int lampsInARow(String words) {
        Signs signs = lamps.signs();
        int most = 0;
        int inARow = 0;
        for (String word : Lamps.words(NO_LAMPS.matcher(words).replaceAll(" ? "))) {
            List<String> cells = signs.isLamp(word) ? new ArrayList<>(List.of(word)) : Signs.characters(word);
            int written = cells.size();
            cells.removeIf(cell -> !signs.isLamp(cell)
                    || MARKUP.contains(cell) && !lines.usedSigns().contains(cell));
            inARow = cells.size() * 2 > written ? inARow + cells.size() : 0;
            most = Math.max(most, inARow);
        }
        return most;
    }

    /** Refuses a tall grid under a title such as "2", as that may be two boards without a gap between them. */
    void refuseCountAboveGrid(List<Board> boards) throws Refusal {
        Board grid = boards.get(0);
        if (boards.size() > 1 || grid.sure() || grid.height() <= grid.width()) {
            return;
        }
        for (Line line : lines.withWords()) {
            if (COUNT.matcher(line.words()).matches() && grid.height() % Integer.parseInt(line.words()) == 0) {
                int count = Integer.parseInt(line.words());
                Refusal refusal = Shapes.oneOrSeveral(grid, grid.height() / count, grid.width());
                throw lamps.asker().adviseSize(refusal.advise(Text.SLASHES_OR_SIZE_LINE), true);
            }
        }
    }

    /** Returns the refusal of a line, which it quotes. */
    private static Refusal refusal(Text reason, Line line) {
        return new Refusal(reason, Chars.quoted(line.text())).onLine(line.number());
    }
}
