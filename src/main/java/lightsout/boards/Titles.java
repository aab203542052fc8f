package lightsout.boards;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.game.Geometry;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Tells the lines above and below a grid, such as "Level 3", from rows with a mistake in them, such as "1?0". */
record Titles(Legend legend, List<Line> titles) {
    /** The start of a title such as "--- Level 1 ---"; the group is its sign. */
    private static final Pattern DECORATED = Pattern.compile("\\h*+([-#*._@])\\1*+\\h++\\w\\w");

    /** The number of fields in a title such as "Level 1". */
    private static final int NAME_AND_NUMBER = 2;

    /** Refuses the first title that was meant as a row of this grid. Around an array, none was. */
    void refuseRowsOf(List<Line> grid, Board board) throws Refusal {
        Geometry size = board.geometry(false);
        Line row = grid.get(0);
        boolean oneLine = row.hasSlash();
        if (row.origin().isArray() && !oneLine) {
            return;
        }
        boolean litOnly = row.separate() && grid.stream().allMatch(line -> line.count('0') == 0);
        BitSet symbols = symbolsOf(grid);
        for (Line title : titles) {
            if (title.cells().isBlank() || isHeading(title, symbols) || givesSize(title, size.height(), size.width())) {
                continue;
            }
            List<String> words = title.filled();
            boolean numbered = words.size() > 1 && Chars.isNumber(words.get(0)); // "3 0?1" may have an index
            for (Line line : numbered ? List.of(new Labels(legend).withoutIndex(title), title) : List.of(title)) {
                if (looksLikeRow(line, row, size.width())
                        || oneLine && looksLikeBoard(line, row)
                        || litOnly && fitsLitOnly(line, row.fields().size())) {
                    throw notALamp(line, grid);
                }
            }
            if (!oneLine && title.number() == row.number() - 1 && endsWithFirstRow(title, size, symbols)) {
                throw title.refusal(Text.NAME_BEFORE_ROW, Chars.quoted(title.text()));
            }
        }
    }

    /** Returns the characters that a grid is written with. */
    private static BitSet symbolsOf(List<Line> grid) {
        BitSet symbols = new BitSet();
        for (Line line : grid) {
            for (char c : String.join("", line.fields()).toCharArray()) {
                symbols.set(c);
            }
        }
        return symbols;
    }

    /** Returns the refusal of a title that was meant as a row of this grid. */
    private Refusal notALamp(Line title, List<Line> grid) {
        List<Line> around = new ArrayList<>(grid);
        around.addAll(titles);
        return new Advice(legend, around).notALamp(title);
    }

    /** Returns whether a line ends with the row that a grid lacks, as "Bord: 010" does above two rows of 3. */
    private boolean endsWithFirstRow(Line line, Geometry size, BitSet symbols) {
        boolean lacksRow = size.height() == size.width() - 1 && !legend.size().isGiven();
        List<String> words = line.filled();
        String last = words.get(words.size() - 1);
        boolean ornament = last.matches("[^\\w]++|_++") && !symbols.get(last.charAt(0)); // "Level 1 -----"
        String row = "[01]{" + size.width() + "}";
        boolean packed = legend.cells(List.of(last), false).matches("([^/]*[^/\\d])?" + row); // not a board: 01/11
        boolean spread = legend.cells(words, true).matches(".*" + row); // "Bord: 0 1 0"
        return (size.width() > Board.LONGEST_NUMBER || lacksRow) && !ornament && (packed || spread);
    }

    /** Returns whether a line counts columns, or is like "--- Level 1" above a grid that has no dashes. */
    private static boolean isHeading(Line line, BitSet symbols) {
        Matcher decorated = DECORATED.matcher(line.text());
        return decorated.lookingAt() && !symbols.get(decorated.group(1).charAt(0))
                || line.filled().size() > 1 && Labels.counts(line);
    }

    /** Returns whether a line comes close to another that holds a whole board, as "01/1?" does to "01/11". */
    private boolean looksLikeBoard(Line line, Line board) {
        boolean alike = line.hasSlash()
                || board.separate() && line.fields().size() == board.fields().size();
        return alike && line.isMostlyLamps() || looksLikeRow(line, board, board.lamps());
    }

    /** Returns whether a line comes close to a row this wide by its characters ("1?0") or its fields ("1,NaN,0"). */
    private boolean looksLikeRow(Line line, Line row, int width) {
        String byField = legend.cells(line.filled(), true);
        boolean numberedTitle =
                byField.length() == NAME_AND_NUMBER && "01".indexOf(byField.charAt(0)) < 0; // as in "Level 1"
        return isClose(legend.cells(line.fields(), false), width)
                || row.separate() && !numberedTitle && isClose(byField, width);
    }

    /** Returns whether a line fits a table that writes only its lit cells, as ",?," and "x,,note" do. */
    private boolean fitsLitOnly(Line line, int width) {
        String cells = legend.cells(line.fields(), true);
        boolean singleSigns = line.fields().stream().allMatch(field -> field.length() < 2);
        return cells.length() == width && cells.contains(" ") && (singleSigns || isClose(cells, width));
    }

    /** Returns whether cells come close to a row this wide. For 3, "110top", "1?0" and "??1" do, but not "ab1". */
    private static boolean isClose(String cells, int width) {
        String lamps = cells.replace('0', '1');
        if (cells.length() != width) {
            return width > 1 && lamps.startsWith("1".repeat(width));
        }
        String others = lamps.replace("1", "").replace(" ", "");
        boolean halfLamps = others.length() <= width - others.length();
        boolean oneOtherSign = others.matches("(?s)(.)\\1*+");
        return lamps.contains("1") && (halfLamps || oneOtherSign);
    }

    /** Returns whether the line is this height and width in either order, or one of the two: "4 6", "6x4" or "4". */
    static boolean givesSize(Line line, int height, int width) {
        String numbers = String.join(" ", line.filled()).replace(" x ", " ").replace('x', ' ');
        return List.of(height + " " + width, width + " " + height, "" + height, "" + width)
                .contains(numbers);
    }
}
