package lightsout.boards.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Caption;
import lightsout.boards.lamps.Names;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Row;
import lightsout.boards.lamps.Signs;
import lightsout.boards.typed.Typed;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Makes the board of a level, by what its fields state. An object and a sheet's row are both levels. */
record Level(Stated stated, Caption caption, Reading reading) {
    /** Returns the first field with a board's name and lamps; one of under 9 lamps yields to a larger. */
    static Optional<Value> boardField(Node level, Signs signs) throws Refusal {
        Optional<Value> small = Optional.empty();
        for (String name : Names.BOARD) {
            List<Value> values = lampsNamed(name, level, signs);
            if (values.size() > 1) {
                throw new Refusal(Text.FIELD_TWICE, name)
                        .onLine(values.get(1).node().line());
            }
            if (!values.isEmpty() && values.get(0).weight() >= Board.PLAIN_LAMPS) {
                return Optional.of(values.get(0));
            }
            small = small.isEmpty() && !values.isEmpty() ? Optional.of(values.get(0)) : small;
        }
        return small;
    }

    /** Returns the fields of a level that have this name and hold lamps. */
    private static List<Value> lampsNamed(String name, Node level, Signs signs) {
        List<Value> values = new ArrayList<>();
        for (Node item : level.items()) {
            if (item.name().equalsIgnoreCase(name) && values.size() < 2) {
                Value value = new Value(item, signs);
                if (value.weight() > 0) {
                    values.add(value);
                }
            }
        }
        return values;
    }

    /** Returns the board in a value: its rows, its flat lamps, or its string of typed lines. */
    Board board(Value value) throws Refusal {
        value.refuseOtherWords(reading);
        boolean flat = !value.cells().isEmpty();
        if (value.hasRows() && !(flat && stated.width() != BoardMaker.NONE)) {
            return completed(new BoardMaker(reading).board(value.rows()));
        }
        return completed(flat ? cut(new Row(value.cells(), value.node().line())) : inString(value.node()));
    }

    /** Returns the board with the torus and the caption that the level states. */
    Board completed(Board board) throws Refusal {
        return board.placed(board.line(), stated.isTorus(board.line())).with(caption);
    }

    /** Returns the board of lamps that do not show their rows. They take the size stated, and must fit all of it. */
    private Board cut(Row lamps) throws Refusal {
        Board board = new BoardMaker(reading).flat(lamps, stated.widthOf(lamps.width()));
        if (!stated.fits(board)) {
            throw new Refusal(Text.NOT_THE_FIELDS_SIZE, board.height(), board.width()).onLine(lamps.line());
        }
        return board;
    }

    /** Returns the one board that a string holds as typed text. */
    private Board inString(Node string) throws Refusal {
        Reading inner = reading.ofOneBoard();
        List<Board> boards;
        try {
            boards = Typed.read(string.text(), inner);
        } catch (Refusal refusal) {
            throw refusal.onLine(string.line());
        }
        if (boards.size() != 1) {
            throw new Refusal(Text.NOT_ONE_BOARD, Chars.quoted(string.text()), boards.size())
                    .onLine(string.line())
                    .advise(Text.WRITE_AS);
        }
        reading.skipped().addAll(inner.skipped(), string.line());
        return boards.get(0).placed(string.line(), false);
    }
}
