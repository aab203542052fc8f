package lightsout.additions.boards.typed;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Signs;

/**
 * The lines of a typed text, each with its kind. A line such as "-----" or "10" may be a row or not; the lamp
 * characters that the other rows use decide that. In a text that writes only lit lamps, an empty cell is dark.
 */
record Lines(List<Line> all, Set<String> usedSigns, boolean emptyIsDark) {
    /** What numbers a level: "7", "#10", "3.", "1-2", "B", "a)" or "One". */
    private static final Pattern NUMBER =
            Pattern.compile("((#++|;|\\[)? ?\\d{1,3}(-\\d\\d?)?|[A-Z]\\d?\\d?|[a-z]|[A-Z][a-z]{2})[.:)\\]]?[,;\\s]*+");

    /** A cell of a spreadsheet or a table that holds nothing, as in "x,,x" or "[x][ ]". */
    private static final Pattern EMPTY_CELL = Pattern.compile("[,;|\t] *+[,;|\t]|^[,;\t]|[,;\t]$|\\[ ]|\\( \\)");

    /** A row between bars, with or without an index: "|   | X |" or "1 | X | X |". */
    private static final Pattern BETWEEN_BARS = Pattern.compile("\\d*+ *+\\|.*\\|");

    /** The index of the first row in "0,x,,x". */
    private static final Pattern ZERO_INDEX = Pattern.compile("^0[,;\t]");

    /** Returns the lines of a text. */
    static Lines of(String text, Lamps lamps) {
        Kinds kinds = new Kinds(lamps);
        List<Line> all = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Set<String> usedSigns = new HashSet<>();
        boolean hasEmptyCell = false;
        boolean hasDark = false;
        for (String written : text.split("\n")) {
            Line line = kinds.of(all.size() + 1, written);
            all.add(line);
            if (line.holdsLamps() && seen.add(line.lamps()) && !Kinds.isOneMark(line.lamps())) {
                usedSigns.addAll(Signs.characters(line.lamps()));
                hasDark = hasDark || hasDark(line, lamps);
            }
            hasEmptyCell |= !hasDark && !line.is(Line.Kind.HEADER) && hasEmptyCell(line);
        }
        usedSigns.removeIf(sign -> !lamps.signs().isLamp(sign));
        Lines lines = new Lines(all, usedSigns, hasEmptyCell && !hasDark);
        lines.settleRulers(lamps.signs());
        if (lines.emptyIsDark) {
            lines.settleEmptyRows();
        } else {
            lines.settleNumbers(lamps);
        }
        if (!hasDark) {
            lines.settleFrames();
        }
        return lines;
    }

    /** Returns whether a line has a cell that holds nothing. */
    private static boolean hasEmptyCell(Line line) {
        return EMPTY_CELL.matcher(line.lamps()).find();
    }

    /** Returns whether a line has a dark lamp, apart from a 0 that may be its index. */
    private static boolean hasDark(Line line, Lamps lamps) {
        for (Row row : lamps.rows(ZERO_INDEX.matcher(line.lamps()).replaceFirst(""), line.number())) {
            for (String cell : row.cells()) {
                if (lamps.signs().isLamp(cell) && !lamps.signs().isLit(cell)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Makes a frame or a gap of each line such as "-----" that is no row. */
    private void settleRulers(Signs signs) {
        for (Line line : all) {
            if (line.is(Line.Kind.ROW) && Kinds.isOneMark(line.lamps()) && isRuler(line, signs)) {
                change(line, Table.hasBars(line) ? Line.Kind.FRAME : Line.Kind.GAP);
            }
        }
    }

    /** Returns whether a line such as "-----" is no row: it follows a header, or the rows spell its lamp otherwise. */
    private boolean isRuler(Line line, Signs signs) {
        if (Table.hasBars(line) && (emptyIsDark || at(line.number() - 1).is(Line.Kind.HEADER))) {
            return true;
        }
        String mark = Lamps.words(line.lamps()).get(0).substring(0, 1);
        return !usedSigns.contains(mark) && usedSigns.stream().anyMatch(sign -> signs.isLit(sign) == signs.isLit(mark));
    }

    /** Makes a dark row of each line such as ",,,,", unless it is the empty header of a Markdown table. */
    private void settleEmptyRows() {
        for (Line line : all) {
            Line above = at(line.number() - 1);
            boolean isTop = !above.is(Line.Kind.FRAME) && !above.is(Line.Kind.ROW);
            boolean isHeader = isTop && at(line.number() + 1).is(Line.Kind.FRAME);
            if (line.is(Line.Kind.GAP) && !isHeader && hasEmptyCell(line)) {
                change(line, Line.Kind.ROW);
            }
        }
    }

    /** Makes a frame of each "-------" that stands above or below a row between bars. */
    private void settleFrames() {
        for (Line line : all) {
            boolean mayBeFrame = line.is(Line.Kind.ROW) && Kinds.isOneMark(line.lamps()) && !Table.hasBars(line);
            if (mayBeFrame && (isBetweenBars(line.number() - 1) || isBetweenBars(line.number() + 1))) {
                change(line, Line.Kind.FRAME);
            }
        }
    }

    /** Returns whether the line with this number is a row between bars. */
    private boolean isBetweenBars(int number) {
        return BETWEEN_BARS.matcher(at(number).text()).matches();
    }

    /** Makes a title of each number that is no lamps, as "2" is, or that stands above clearly wider rows. */
    private void settleNumbers(Lamps lamps) {
        Map<String, Integer> counts = new IdentityHashMap<>(); // one long row may have many numbers above it
        Line below = at(0);
        for (int number = all.size(); number > 0; number--) {
            Line line = at(number);
            boolean isTop = !at(number - 1).is(Line.Kind.ROW);
            boolean isShort = line.lamps().strip().length() < Board.PLAIN_SIDE;
            if (line.is(Line.Kind.ROW)
                    && (isTop || isShort)
                    && NUMBER.matcher(line.lamps()).matches()) {
                int count = lamps.count(line.lamps());
                int narrower = counts.computeIfAbsent(below.lamps(), lamps::count) - count;
                if (isShort && count == 0 || isTop && narrower > (line.lamps().startsWith("#") ? 0 : 1)) {
                    change(line, Line.Kind.TITLE);
                }
            }
            below = at(number).holdsLamps() ? line : below;
        }
    }

    /** Gives a line another kind. */
    private void change(Line line, Line.Kind kind) {
        all.set(line.number() - 1, line.as(kind));
    }

    /** Returns the lines with words from a board's own upwards, nearest first, up to the board before it. */
    List<Line> above(Board board) {
        List<Line> above = new ArrayList<>(List.of(at(board.line())));
        for (int number = board.line() - 1; number > 0 && !at(number).holdsLamps(); number--) {
            above.add(at(number));
        }
        above.removeIf(line -> line.words().isEmpty());
        return above;
    }

    /** Returns the size lines under a grid that belong to no board; the last above the next board belongs to that. */
    List<Line> unusedSizesUnder(Board grid) {
        List<Line> sizes = new ArrayList<>();
        int rows = 0;
        for (Line line : all.subList(grid.line() - 1, all.size())) {
            if (line.holdsLamps() && rows == grid.height()) {
                return sizes.subList(0, Math.max(0, sizes.size() - 1));
            }
            if (line.is(Line.Kind.SIZE)) {
                sizes.add(line);
            }
            rows += line.holdsLamps() ? 1 : 0;
        }
        return sizes;
    }

    /** Returns the lines of one kind. */
    List<Line> ofKind(Line.Kind kind) {
        return all.stream().filter(line -> line.is(kind)).toList();
    }

    /** Returns the lines that have words: titles, comments, and boards with a name. */
    List<Line> withWords() {
        return all.stream().filter(line -> !line.words().isEmpty()).toList();
    }

    /** Returns the line with this number; before the first and after the last there is a gap. */
    Line at(int number) {
        return number >= 1 && number <= all.size() ? all.get(number - 1) : new Line(number, Line.Kind.GAP, "", "");
    }
}
