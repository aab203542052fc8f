package lightsout.boards;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import lightsout.game.Geometry;
import lightsout.text.Chars;
import lightsout.text.Refusal;

/** Tells the lines above and below a grid, such as "Level 3", from rows with a mistake in them, such as "1?0". */
record Titles(Legend legend, List<Line> titles) {
    /** The start of a title such as "--- Level 1 ---"; the group is its sign. */
    private static final Pattern DECORATED = Pattern.compile("\\h*+([-#*._@])\\1*+\\h++\\w\\w");

    /** Refuses the first title that was meant as a row of this grid. Around an array, none was. */
    void refuseRowsOf(List<Line> grid, Geometry size) throws Refusal {
        Line row = grid.get(0);
        if (row.origin().isArray() && !row.hasSlash()) {
            return;
        }
        boolean litOnly = row.separate() && grid.stream().allMatch(line -> line.count('0') == 0);
        String symbols = grid.stream().flatMap(line -> line.fields().stream()).collect(Collectors.joining());
        for (Line title : titles) {
            if (title.cells().isBlank() || isHeading(title, symbols) || givesSize(title, size.height(), size.width())) {
                continue;
            }
            boolean numbered =
                    title.filled().size() > 1 && Chars.isNumber(title.filled().get(0));
            for (Line line : numbered ? List.of(new Labels(legend).withoutIndex(title), title) : List.of(title)) {
                if (looksLikeRow(line, row, size.width())
                        || row.hasSlash() && looksLikeBoard(line, row)
                        || litOnly && fitsLitOnly(line, row.fields().size())) {
                    throw legend.notALamp(line);
                }
            }
        }
    }

    /** Returns whether a line counts columns, or is like "--- Level 1" above a grid that has no dashes. */
    private static boolean isHeading(Line line, String symbols) {
        Matcher decorated = DECORATED.matcher(line.text());
        return decorated.lookingAt() && !symbols.contains(decorated.group(1))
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
                byField.length() == 2 && !legend.isLamp(line.filled().get(0)); // as in "Level 1"
        return isClose(legend.cells(line.fields(), false), width)
                || row.separate() && !numberedTitle && isClose(byField, width);
    }

    /** Returns whether a line fits a table that writes only its lit cells, as ",?," and "x,,note" do. */
    private boolean fitsLitOnly(Line line, int width) {
        List<String> words = line.filled();
        return line.fields().size() == width
                && words.size() < width
                && (String.join("", words).length() == words.size()
                        || isClose(legend.cells(line.fields(), true), width));
    }

    /** Returns whether cells come close to a row this wide. For 3, "110top", "1?0" and "??1" do, but not "ab1". */
    private static boolean isClose(String cells, int width) {
        String lamps = cells.replace('0', '1');
        if (cells.length() != width) {
            return width > 1 && lamps.startsWith("1".repeat(width));
        }
        String others = lamps.replace("1", "").replace(" ", "");
        return lamps.contains("1")
                && (2 * others.length() <= width || others.chars().distinct().count() == 1);
    }

    /** Returns the refusal of a text without any row, which points at a typing error if a line comes close. */
    Refusal noBoard() {
        for (Line title : titles) {
            if (title.isMostlyLamps()
                    || title.with(legend.cells(title.fields(), false)).isMostlyLamps()) {
                return legend.notALamp(title);
            }
        }
        return legend.noRows();
    }

    /** Returns whether the line is this height and width in either order, or one of the two: "4 6", "6x4" or "4". */
    static boolean givesSize(Line line, int height, int width) {
        String numbers = String.join(" ", line.filled()).replace(" x ", " ").replace('x', ' ');
        return List.of(height + " " + width, width + " " + height, "" + height, "" + width)
                .contains(numbers);
    }
}
