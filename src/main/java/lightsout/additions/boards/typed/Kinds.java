package lightsout.additions.boards.typed;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Signs;
import lightsout.additions.boards.lamps.Size;
import lightsout.additions.boards.lamps.Words;
import lightsout.text.Chars;

/** Tells the kind of one typed line, from that line alone. What is nothing else is a row, so no slip is skipped. */
public record Kinds(Lamps lamps) {
    /** The commonest line, "01101", which needs no further look. */
    private static final Pattern PLAIN_ROW = Pattern.compile("[01X.]{1,20}+");

    /** The commonest title, "Level 12", which needs only a look at its word. */
    private static final Pattern PLAIN_TITLE = Pattern.compile("[A-Za-z]{4,10}+ \\d{1,5}+");

    /** The dash of a list, the mark of a quotation, or "Row 2:". */
    private static final Pattern BULLET = Pattern.compile("^ *+(- (?=\\S\\S)|> |(?i:row|rij) ?\\d++ ?[:=.)]?)");

    /** A side from 2 to 20. */
    private static final String SIDE = "([2-9]|1\\d|20)";

    /** A size: "4x6" or "4 6"; "10,11" is two rows. */
    private static final Pattern SIZE = Pattern.compile("(?!1[01],)" + SIDE + " ?[xX\u00D7, ] ?" + SIDE + "[:,;\\s]*+");

    /** What only a frame has: a plus or a drawn line, two dashes with a bar after them, or "|:". */
    private static final String HAS_EDGE = "(?=.*[+\u2500\u2550]|(?>.*?--).*\\||.*\\|:)";

    /** A frame: "+---+", "|:-:|:-:|" or the edge of a drawn box. */
    private static final Pattern FRAME = Pattern.compile(HAS_EDGE + "[-+|: =\u2500-\u257F]++");

    /** A ruler: "-----" or "* * *". */
    private static final Pattern RULER = Pattern.compile("[-| ]++|[_ ]++|[. ]++|[* ]++|[# ]++");

    /** A piece of a line: all up to a blank or a punctuation mark. */
    private static final Pattern PIECE = Pattern.compile("(?!/ )[^\\s,;:=|<>\\[\\](){}\"'`]++");

    /** A cell of a sheet, which may have blanks: "0 1 0 1 1 1 0 1 0". */
    private static final Pattern CELL = Pattern.compile("[^,;|\t]++");

    /** A list of lamps, or of such lists, up to the next word: "[[0, 1, 0], [1, 1, 1], [0, 1, 0]]". */
    private static final Pattern LIST = Pattern.compile("[\\[{(](?:[^\\p{L}:=2-9]++|(?i:true|false|x|o)(?!\\p{L}))*+");

    /** The start of a line whose board is no level: a comment, or a solution's name. */
    private static final Pattern NO_LEVEL = Pattern.compile("\\s*+(# |#" + Words.ASSIGNED_KEY + "|//|/\\*).*+|.*("
            + Words.SOLUTION + "|" + Words.DECLARED_SOLUTION + ")\\W*+");

    /** A title without a word: a date, a key such as "1 = on", "No. 7", only markup, or a comment. */
    private static final Pattern NO_ROW =
            Pattern.compile(Words.DATE + "|[^=]*+=.*+|N[or]\\.? ?\\d++|[?!:()<>~/]++|// .*+");

    /** A board of digits in bold, or at the end of a sentence. */
    private static final Pattern MARKED_UP = Pattern.compile("^\\**+([01/]{5,}+)[*.!?]++$");

    /** The "01/10" of "Level 01/10". */
    private static final Pattern SCORE = Pattern.compile("\\d++/\\d++");

    private static final Pattern LETTERS = Pattern.compile("\\p{L}{2,}+");

    /** Returns whether a line is a whole board, or a row of three or more lamps that cannot be a ruler. */
    public boolean isBoardOrRowOfLamps(String written) {
        Line line = of(0, written);
        if (!line.is(Line.Kind.ROW)) {
            return line.is(Line.Kind.BOARD);
        }
        List<Row> rows = lamps.rows(line.lamps(), 0);
        boolean mayBeRuler = isOneMark(String.join("", Lamps.words(line.lamps())));
        return !mayBeRuler && lamps.areOnlyLamps(rows) && lamps.count(rows) >= Board.PLAIN_SIDE;
    }

    /** Returns whether a line is a row or a board that has blanks or separators between its lamps, as "X X ." has. */
    public boolean isSpacedLamps(String written) {
        return lamps.signs().lampsIn(Lamps.words(written)) > 1
                && (lamps.areOnlyLamps(written) && !isOneMark(written) || isBoardOrRowOfLamps(written));
    }

    /** Returns whether a board stands among the words of a line in a sheet, also as "A,7,010111010" or as a list. */
    public boolean hasBoardAmongWords(String written) {
        boolean listGoesOn = written.stripTrailing().endsWith(": ["); // as in JSON with a line for each lamp
        if (listGoesOn || of(0, written).is(Line.Kind.BOARD)) {
            return true;
        }
        return Stream.of(PIECE, CELL, LIST)
                .flatMap(form -> form.matcher(written).results())
                .filter(part -> isNineOrMoreLampsOnly(part.group()))
                .findFirst()
                .filter(board -> split(0, written, board.start(), board.end()).is(Line.Kind.BOARD))
                .isPresent();
    }

    /** Returns whether a text is nine lamps or more and nothing else, and is no ruler. */
    public boolean isNineOrMoreLampsOnly(String text) {
        List<Row> rows = lamps.rows(text, 0);
        return lamps.count(rows) >= Board.PLAIN_LAMPS && lamps.areOnlyLamps(rows) && !isOneMark(text);
    }

    /** Returns whether a text is one mark, repeated, as a ruler is. */
    public static boolean isOneMark(String text) {
        return RULER.matcher(text).matches();
    }

    /** Returns a line with its kind. */
    Line of(int number, String written) {
        if (PLAIN_ROW.matcher(written).matches() && lamps.given().isOpen()) {
            return new Line(number, Line.Kind.ROW, written, "");
        }
        if (PLAIN_TITLE.matcher(written).matches() && hasWord(written)) {
            return new Line(number, Line.Kind.TITLE, "", written);
        }
        String text = BULLET.matcher(written).replaceFirst("");
        if (!sizeIn(text).isOpen()) {
            return new Line(number, Line.Kind.SIZE, text, "");
        }
        if (FRAME.matcher(text).matches()) {
            return new Line(number, Line.Kind.FRAME, "", "");
        }
        Optional<Line> board = boardIn(number, text);
        if (board.isPresent()) {
            return board.get();
        }
        if (!text.contains(":") && Table.isHeader(text, lamps.signs())) {
            return new Line(number, Line.Kind.HEADER, text, "");
        }
        if (hasWord(text) || NO_ROW.matcher(text.strip()).matches()) {
            return new Line(number, Line.Kind.TITLE, "", text);
        }
        if (text.contains("/") && !lamps.rows(text, number).isEmpty()) {
            return new Line(number, Line.Kind.BOARD, text, "");
        }
        return new Line(number, Lamps.words(text).isEmpty() ? Line.Kind.GAP : Line.Kind.ROW, text, "");
    }

    /** Returns the size that a line states; it is open if the line is something else. */
    static Size sizeIn(String text) {
        return Size.in(text.strip(), SIZE);
    }

    /** Returns the line as a board, if it has one: "010/111/010", "010 111 010", or cells as in "A = [0 1; 1 1]". */
    private Optional<Line> boardIn(int number, String text) {
        List<MatchResult> pieces = PIECE.matcher(text).results().toList();
        int firstRow = 0;
        for (int i = 0; i < pieces.size(); i++) {
            MatchResult piece = pieces.get(i);
            if (isBoardInOnePiece(piece, text)) {
                return Optional.of(split(number, text, piece.start(), piece.end()));
            }
            if (i + 1 < pieces.size() && areRows(piece, pieces.get(i + 1), text)) {
                continue;
            }
            if (i + 1 - firstRow >= Board.PLAIN_SIDE) {
                return Optional.of(split(number, text, pieces.get(firstRow).start(), piece.end()));
            }
            firstRow = i + 1;
        }
        int start = Math.max(text.indexOf(':'), text.indexOf('=')) + 1;
        String value = text.substring(start);
        List<Row> rows = lamps.rows(value, number);
        boolean isBoardOfCells = areEnoughForBoard(rows)
                && lamps.signs().lampsIn(Lamps.words(value.replace('/', ' '))) == lamps.count(rows);
        return isBoardOfCells ? Optional.of(split(number, text, start, text.length())) : Optional.empty();
    }

    /** Returns a line with its board, from start to end, set apart from its words; a solution or comment has none. */
    private static Line split(int number, String text, int start, int end) {
        if (NO_LEVEL.matcher(Chars.upper(text.substring(0, start))).matches() || text.startsWith("// ")) {
            return new Line(number, Line.Kind.NO_LEVEL, "", text);
        }
        String board = MARKED_UP.matcher(text.substring(start, end)).replaceFirst("$1");
        String words = text.substring(0, start) + Line.BOARD_MARK + text.substring(end);
        return new Line(number, Line.Kind.BOARD, board, words);
    }

    /** Returns whether two pieces are rows of one board, even if one is a lamp short. A wide gap parts two boards. */
    private boolean areRows(MatchResult one, MatchResult next, String text) {
        boolean near = !text.substring(one.end(), next.start()).contains("  ");
        int longer = text.codePointCount(next.start(), next.end()) - text.codePointCount(one.start(), one.end());
        return near && Math.abs(longer) <= 1 && isRowOfThreeOrMore(next.group()) && isRowOfThreeOrMore(one.group());
    }

    /** Returns whether a piece of a line is a board. A date is none, nor the "01/10" in "Level 01/10". */
    private boolean isBoardInOnePiece(MatchResult piece, String text) {
        String word = piece.group();
        boolean followsWord = text.startsWith(" ", piece.start() - 1)
                && piece.start() > 1
                && Character.isLetter(text.charAt(piece.start() - 2));
        return areEnoughForBoard(lamps.rows(word, 0))
                && !(followsWord && SCORE.matcher(word).matches())
                && !NO_ROW.matcher(word).matches()
                && !lamps.signs().isLamp(word);
    }

    /** Returns whether a piece is meant as a row from 3 wide, and is not one lamp such as "1.0". */
    private boolean isRowOfThreeOrMore(String piece) {
        boolean mayBe = piece.length() >= Board.PLAIN_SIDE && !lamps.signs().isLamp(piece) && !hasWord(piece);
        return mayBe && lamps.count(piece) > 0;
    }

    /** Returns whether the rows of one line are a whole board. "1/10" and "10/11/2021" are too small for that. */
    public boolean areEnoughForBoard(List<Row> rows) {
        if (rows.size() == 1) {
            return lamps.isBoardInOneRow(rows.get(0)) && lamps.count(rows) > 0;
        }
        boolean nearlyNineLamps = lamps.count(rows) >= Board.PLAIN_LAMPS - 1;
        return nearlyNineLamps || lamps.areOnlyLamps(rows) && rows.get(0).width() > 1;
    }

    /** Returns whether a text has a word: letters that are no lamp, and no row of lamps with one slip. */
    public boolean hasWord(String text) {
        Signs signs = lamps.signs();
        Matcher letters = LETTERS.matcher(text);
        while (letters.find()) {
            List<String> each = Signs.characters(letters.group());
            if (!signs.isLamp(letters.group()) && each.size() - signs.lampsIn(each) > 1) {
                return true;
            }
        }
        return false;
    }
}
