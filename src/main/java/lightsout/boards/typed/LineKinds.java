package lightsout.boards.typed;

import java.util.regex.Pattern;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.game.Cell;
import lightsout.text.Refusal;

/** Gives one line its kind, by that line alone. A line of no kind is a FAULT, so a mistyped row is never skipped. */
final class LineKinds {
    /** The stars of Markdown around digits, as in "**010**". */
    private static final Pattern BOLD = Pattern.compile("\\*\\*(?=[01])|(?<=[01])\\*\\*");

    private final Reading reading;
    private final Signs signs;
    private final Rows rows;
    private final Titles titles;

    /** Makes a judge of lines for this reading. */
    LineKinds(Reading reading) {
        this.reading = reading;
        signs = reading.signs();
        rows = new Rows(signs);
        titles = new Titles(reading);
    }

    /** Returns the line with this text and number. */
    Line lineOf(String written, int number) throws Refusal {
        String text = written.contains("**") ? BOLD.matcher(written).replaceAll(" ") : written;
        String rest = Margins.withoutBullet(text);
        if (Strings.hasOnly(rest, " ")) {
            return new Line(number, text, Line.Kind.EMPTY);
        }
        if (Rulers.isDrawn(rest, signs)) {
            return new Line(number, text, Line.Kind.RULER);
        }
        if (Solutions.isLabel(text)) {
            return new Line(number, text, Line.Kind.LABEL);
        }
        return withCells(text, rest, number);
    }

    /** Returns a line that may have cells: a header, a size, a board or a row. Rest is its text without a bullet. */
    private Line withCells(String text, String rest, int number) throws Refusal {
        String afterIndex = Margins.afterIndex(rest);
        boolean worded = titles.hasWordThatIsNoLamp(rest);
        String row = worded ? "" : rows.row(rest);
        String indexed = afterIndex.isEmpty() ? "" : rows.row(afterIndex);
        boolean hasRow = !row.isEmpty() || !indexed.isEmpty() && indexed.length() <= Cell.MAX_SIDE;
        if (!hasRow && Margins.isHeader(rest)) {
            return new Line(number, text, Line.Kind.HEADER);
        }
        if (row.isEmpty() && !worded && Numbers.isSize(rest)) {
            return new Line(number, text, Line.Kind.SIZE);
        }
        String board = flatBoard(row, indexed);
        if (board.isEmpty() && row.isEmpty() && !worded) {
            board = rows.board(rest);
        }
        if (!hasRow && board.isEmpty() && !afterIndex.isEmpty() && !rest.contains("/")) {
            board = rows.board(afterIndex); // 7: 110 001 011
        }
        if (!board.isEmpty()) {
            return new Line(number, text, Line.Kind.BOARD, board, "");
        }
        return hasRow ? new Line(number, text, Line.Kind.ROW, row, indexed) : withWords(text, number, worded);
    }

    /** Returns the 25, 36 or more lamps of a whole board, perhaps after a number; with --size 2x13, 26 are a row. */
    private String flatBoard(String row, String indexed) {
        boolean sized = reading.fillsGivenSize(row.length());
        String lamps = sized || BoardMaker.isFlatBoard(row.length()) ? row : indexed;
        return BoardMaker.isFlatBoard(lamps.length()) && lamps.indexOf(Signs.EMPTY) < 0 ? lamps : "";
    }

    /** Returns a line that is more than lamps: a board with a name, a title, or else a fault. It may be worded. */
    private Line withWords(String text, int number, boolean worded) throws Refusal {
        boolean comment = Titles.isComment(text);
        String board = new NamedBoard(signs).find(comment ? Strings.strip(text, "#/* ") : text, number);
        if (board.isEmpty()) {
            return new Line(number, text, worded || titles.isTitle(text) ? Line.Kind.TITLE : Line.Kind.FAULT);
        }
        return comment ? new Line(number, text, Line.Kind.TITLE) : new Line(number, text, Line.Kind.BOARD, board, "");
    }
}
