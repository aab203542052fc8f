package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Advice;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Caption;
import lightsout.boards.lamps.Names;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Row;
import lightsout.boards.lamps.Strings;
import lightsout.game.Cell;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads a list, which has a whole board on each line and no other lamps. */
final class BoardList {
    /** A title with this many lamps is a mistyped board, as "easy: 010 111\010" is. */
    private static final int LAMPS_OF_A_BOARD = 2 * Board.PLAIN_SIDE;

    /** The name of a board's field, as in "board: 010/111/010". */
    private static final Pattern FIELD = Pattern.compile("(?U)\\b(" + String.join("|", Names.BOARD) + ") ?[:=]");

    private final List<Line> lines;
    private final List<Line> boardLines;
    private final Reading reading;
    private final Titles titles;

    /** The signs that the first board uses. */
    private final String spelled;

    /** Whether any board stands in a field with a board's name. */
    private final boolean inFields;

    /** Takes lines of which at least one is a board. */
    BoardList(List<Line> lines, Reading reading) {
        this.lines = lines;
        this.reading = reading;
        boardLines = lines.stream().filter(line -> line.is(Line.Kind.BOARD)).toList();
        titles = new Titles(reading);
        spelled = titles.spellingOf(boardLines.get(0).lamps());
        inFields = boardLines.stream().anyMatch(BoardList::isBoardField);
    }

    /** Returns the boards. A size line binds the board under it, unless that states its own size by slashes. */
    List<Board> read() throws Refusal {
        List<Board> boards = new ArrayList<>();
        Optional<Line> size = Optional.empty();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            refuseLooseLamps(line);
            if (line.is(Line.Kind.SIZE)) {
                size = Optional.of(line);
            } else if (line.is(Line.Kind.BOARD)) {
                refuseRowsOfGrids(line);
                refuseOtherField(line);
                Board board = boardOf(line);
                if (size.isPresent() && !line.text().contains("/")) {
                    Numbers.requireSize(size.get(), board);
                }
                size = Optional.empty();
                boards.add(board.with(captionAt(i)));
            }
        }
        return boards;
    }

    /** Returns the caption beside the board at this index, or else the one above it, unless that heads a list. */
    private Caption captionAt(int index) {
        Caption beside = TypedCaptions.beside(lines.get(index), reading.signs());
        int next = index + 1 < lines.size() && lines.get(index + 1).is(Line.Kind.EMPTY) ? index + 2 : index + 1;
        boolean headsList = next < lines.size() && lines.get(next).is(Line.Kind.BOARD);
        return beside.isEmpty() && !headsList ? TypedCaptions.above(lines, index) : beside;
    }

    /** Returns the board of a line: its rows, or else its 25 or more lamps as a square. */
    private Board boardOf(Line line) throws Refusal {
        BoardMaker maker = new BoardMaker(reading);
        if (!line.lamps().contains("/") && line.lamps().length() > Cell.MAX_SIDE) {
            return maker.flat(new Row(line.lamps(), line.number()), BoardMaker.NONE);
        }
        return maker.slashed(line.lamps(), line.number());
    }

    /** Refuses a row among the boards, and a title with the lamps of a board. */
    private void refuseLooseLamps(Line line) throws Refusal {
        boolean title = line.is(Line.Kind.TITLE) && !Titles.isComment(line.text());
        if (line.is(Line.Kind.ROW) || title && titles.lampsIn(line.text(), spelled) >= LAMPS_OF_A_BOARD) {
            throw line.refusal(Text.LOOSE_LAMPS, line.shown(), boardLines.get(0).number());
        }
    }

    /** Refuses lines without slashes, such as "110 001 011", if they may be the rows of grids side by side. */
    private void refuseRowsOfGrids(Line line) throws Refusal {
        int count = boardLines.size();
        if (count == 1 || line.text().contains("/") || reading.size().isPresent()) {
            return;
        }
        int height = Strings.count(line.lamps(), "/") + 1;
        int width = Strings.next(line.lamps(), "/", 0);
        boolean sideBySide = height > 1 && (height != width || count == width);
        if (sideBySide) {
            throw new Advice(reading).stateShape(line.refusal(Text.BOARD_OR_SIDE_BY_SIDE, height, width, height));
        }
        if (count == height * width) {
            throw new Advice(reading).stateShape(line.refusal(Text.BOARDS_OR_ONE_GRID, count, count));
        }
    }

    /** Refuses a line such as "hint: 000/010/000" in a list whose other boards are named "board:". */
    private void refuseOtherField(Line line) throws Refusal {
        if (inFields && !isBoardField(line) && Strings.hasAny(line.text(), ":=")) {
            throw line.refusal(Text.LEVEL_OR_OTHER_FIELD, line.shown());
        }
    }

    /** Returns whether a line names its board as a field does. */
    private static boolean isBoardField(Line line) {
        return Strings.hasAny(line.text(), ":=") && FIELD.matcher(line.text()).find();
    }
}
