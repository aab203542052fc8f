package lightsout.additions.boards.lamps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import lightsout.game.Cell;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** The only way from text to rows, and from rows to a board. The given size is that of --size. */
public record Lamps(Signs signs, Size given, Asker asker) {
    /** The characters that stand between cells and say nothing themselves. */
    private static final String BETWEEN = " \t\n,;|[](){}\"'`";

    /** The middle of "[0, 1], [1, 1]". */
    private static final Pattern BETWEEN_LISTS = Pattern.compile("], *+\\[");

    /** One row as a Dutch spreadsheet writes it: "1,0;0,0". */
    private static final Pattern DECIMALS = Pattern.compile("([01],0;)++[01],0");

    /** A long line such as "-------------------------", which is no board. */
    private static final Pattern RULER = Pattern.compile("[-_*#.]++");

    /** A row of this many lamps is a 5 by 5 with at most two lamps lost. */
    private static final int FLAT_LAMPS = 23;

    /** A board has one sign for on and one for off. */
    private static final int TWO_SIGNS = 2;

    /** Returns the words of a text: "[0, 1]" gives 0 and 1. */
    public static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        StringTokenizer each = new StringTokenizer(text, BETWEEN);
        while (each.hasMoreTokens()) {
            words.add(each.nextToken());
        }
        return words;
    }

    /** Returns the rows of a text. A slash or line end closes a row, and so does the semicolon of "0 1; 1 1". */
    public List<Row> rows(String text, int line) {
        int semicolon = text.indexOf(';');
        boolean semicolonEndsRow = semicolon > 0
                && words(text.substring(0, semicolon)).size() > 1
                && !DECIMALS.matcher(text).matches();
        String slashed = BETWEEN_LISTS.matcher(text).replaceAll("/").replace('\n', '/');
        List<Row> rows = new ArrayList<>();
        for (String part : (semicolonEndsRow ? slashed.replace(';', '/') : slashed).split("/")) {
            List<String> words = words(part);
            if (areCells(words)) {
                rows.add(new Row(words, line));
            } else {
                for (String word : words) {
                    rows.add(new Row(Signs.characters(word), line));
                }
            }
        }
        return rows;
    }

    /** Returns whether words are the cells of one row, as in "0 1 0", and not a row each, as in "010 111". */
    public boolean areCells(List<String> words) {
        return words.size() > 1 && signs.lampsIn(words) * 2 > words.size();
    }

    /** Returns the number of lamps in rows, or 0 if under two thirds of the cells are lamps; a typo is allowed. */
    public int count(List<Row> rows) {
        int cells = 0;
        int lamps = 0;
        for (Row row : rows) {
            cells += row.width();
            lamps += signs.lampsIn(row.cells());
        }
        return lamps * 3 >= cells * 2 ? lamps : 0;
    }

    /** Returns the number of lamps in the rows of a text, or 0 if it is not meant as lamps. */
    public int count(String text) {
        return count(rows(text, 0));
    }

    /** Returns whether rows are lamps of one width, without a slip. */
    public boolean areOnlyLamps(List<Row> rows) {
        int count = count(rows);
        return count > 0 && count == (long) rows.size() * rows.get(0).width();
    }

    /** Returns whether a text is lamps in rows of one width, without a slip. */
    public boolean areOnlyLamps(String text) {
        return areOnlyLamps(rows(text, 0));
    }

    /** Returns whether a cell has nine lamps or more, even with a typo, or is a few whole rows such as "01/11". */
    public boolean hasNineLampsOrWholeRows(String cell) {
        List<Row> rows = rows(cell, 0);
        return count(rows) >= Board.PLAIN_LAMPS || rows.size() > 1 && areOnlyLamps(rows);
    }

    /** Returns whether one row is a whole board: it is nearly as long as a 5 by 5, or fills --size exactly. */
    public boolean isBoardInOneRow(Row row) {
        boolean isLong = row.width() >= FLAT_LAMPS
                && !RULER.matcher(String.join("", row.cells())).matches();
        return isLong || row.width() == given.height() * given.width();
    }

    /** Returns the board that one row of lamps gives if it is cut to the size, or else to a square. */
    public Board cut(Row flat, Size stated) throws Refusal {
        Size size = stated.isOpen() ? given : stated;
        int width = size.widthFor(flat.width());
        if (size.isOpen() && width * width != flat.width()) {
            throw new Refusal(Text.NO_SQUARE, flat.width()).onLine(flat.line()).advise(Text.USE_SLASHES);
        }
        if (width == 0 || flat.width() % width != 0) {
            throw new Refusal(Text.NO_WHOLE_ROWS, flat.width(), size).onLine(flat.line());
        }
        List<Row> rows = new ArrayList<>();
        for (int start = 0; start < flat.width(); start += width) {
            rows.add(new Row(flat.cells().subList(start, start + width), flat.line()));
        }
        return board(rows, stated);
    }

    /** Returns the board of these rows, or refuses: they must be lamps of one width, and of any size that is stated. */
    public Board board(List<Row> rows, Size stated) throws Refusal {
        Row first = rows.get(0);
        Map<Boolean, String> spellings = new HashMap<>();
        List<String> picture = new ArrayList<>();
        for (Row row : rows) {
            picture.add(bits(row, spellings, rows));
            if (row.width() != first.width() || row.width() == 0) {
                throw new Refusal(Text.UNEQUAL_ROWS, picture.size(), row.width(), first.width()).onLine(row.line());
            }
        }
        if (rows.size() > Cell.MAX_SIDE || first.width() > Cell.MAX_SIDE) {
            throw new Refusal(Text.TOO_LARGE, rows.size(), first.width()).onLine(first.line());
        }
        boolean onlyO = spellings.size() == 1 && "O".equals(spellings.get(true));
        if (onlyO && !Chars.upper(signs.on()).equals("O")) {
            throw new Refusal(Text.ONLY_O).onLine(first.line());
        }
        Board board = new Board(String.join("/", picture), first.line());
        stated.require(board);
        given.require(board);
        return board.sureIf(!stated.isOpen() || !given.isOpen());
    }

    /** Returns a row of a board as 0 and 1. The spellings are those of on and off so far; a board has one of each. */
    private String bits(Row row, Map<Boolean, String> spellings, List<Row> board) throws Refusal {
        StringBuilder bits = new StringBuilder();
        for (String cell : row.cells()) {
            boolean lit = signs.isLit(cell);
            if (!lit && !signs.isLamp(cell)) {
                throw new Refusal(Text.NOT_A_LAMP, cell.isEmpty() ? Text.EMPTY_CELL : Chars.quoted(cell))
                        .onLine(row.line())
                        .advise(adviceOn(cell, board));
            }
            String spelling = Signs.spelling(cell);
            String earlier = spellings.putIfAbsent(lit, spelling);
            if (earlier != null && !earlier.equals(spelling)) {
                Text meaning = lit ? Text.ON : Text.OFF;
                throw new Refusal(Text.SAME_MEANING, Chars.quoted(earlier), Chars.quoted(cell), meaning)
                        .onLine(row.line())
                        .advise(adviceOn(cell, board));
            }
            bits.append(lit ? '1' : '0');
        }
        return bits.toString();
    }

    /** Returns the advice for a cell that is refused. On and off can be set only for two signs, as in "2 1 2". */
    private Text adviceOn(String cell, List<Row> board) {
        Set<String> used = new HashSet<>();
        for (Row row : board) {
            used.addAll(row.cells());
        }
        boolean canBeSet = used.stream().allMatch(sign -> sign.length() == 1 && Chars.canBeLamp(sign.charAt(0)));
        if (canBeSet && used.size() <= TWO_SIGNS) {
            return asker.howToSetSigns();
        }
        boolean isOtherNumber =
                Chars.isNumber(cell.replace("-", "")) && !signs.isLamp(cell) && count(cell) < Board.PLAIN_SIDE;
        return isOtherNumber ? Text.NO_NUMBERS : Text.WRITE_AS;
    }
}
