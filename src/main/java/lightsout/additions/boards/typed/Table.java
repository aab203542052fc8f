package lightsout.additions.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Signs;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Takes the index column and the margins off the lines of one grid. */
record Table(Signs signs, boolean emptyIsDark) {
    /** A place in a count: "B", "3", "3:" or "V3". */
    private static final Pattern PLACE = Pattern.compile("(?:\\p{L}*+(\\d{1,2})|([A-Za-z]))[:.]?");

    /** An empty cell between two others, as in "1,,1", or a wide gap after a narrow one, as in "0 1    1 0". */
    private static final Pattern HOLE = Pattern.compile("[^,;\\s]([,;\t]{2,}+| [^|\\s] {3,}+)[^,;|\\s]");

    /** The header "0 1 2", which is also a row with one slip. */
    private static final Pattern ZERO_TO_TWO = Pattern.compile("\\W*+0\\W*+1\\W*+2\\W*+");

    /** The bar or bracket at either end of "| x |   |". */
    private static final Pattern OUTER_BAR = Pattern.compile("^ *+[|\\[(]|[|\\])] *+$");

    /** What parts two cells that may be empty: a separator, or the middle of "[x][ ]". */
    private static final Pattern CELL_END = Pattern.compile("[,;|\t]|[\\])] ?[\\[(]");

    /** Returns whether a line counts the columns, as "A B C", "0,1,2" and "row;V1;V2;V3" do. */
    static boolean isHeader(String line, Signs signs) {
        List<String> names = columns(line);
        return names.size() >= Board.PLAIN_SIDE
                && signs.lampsIn(names) < names.size()
                && place(names.get(0)) <= 1
                && counts(names);
    }

    /** Returns a header's names without the one above the index column; "ABCDE" has five. */
    private static List<String> columns(String header) {
        List<String> names = spread(Lamps.words(header));
        boolean hasCorner = names.size() > Board.PLAIN_SIDE && place(names.get(0)) < 0;
        return hasCorner ? names.subList(1, names.size()) : names;
    }

    /** Returns the characters of a lone word, such as "0110", and any other cells as they are. */
    private static List<String> spread(List<String> cells) {
        return cells.size() == 1 ? Signs.characters(cells.get(0)) : cells;
    }

    /** Returns whether words count up from 0 or 1, or down to it. */
    private static boolean counts(List<String> words) {
        int first = place(words.get(0));
        int step = first > 1 ? -1 : 1;
        for (int i = 0; i < words.size(); i++) {
            if (first < 0 || place(words.get(i)) != first + i * step) {
                return false;
            }
        }
        return step > 0 || first == words.size() || first == words.size() - 1;
    }

    /** Returns the place that a word has in a count, with A as 1; or -1. */
    private static int place(String word) {
        Matcher place = PLACE.matcher(word);
        if (!place.matches()) {
            return -1;
        }
        return place.group(1) != null ? Integer.parseInt(place.group(1)) : Chars.upper(word.charAt(0)) - 'A' + 1;
    }

    /** Returns the rows of a grid. Its header is an empty string if it has none. */
    List<Row> rows(List<Line> lines, String header) throws Refusal {
        int firstEnd = lines.get(0).lamps().stripTrailing().length();
        List<List<String>> table = new ArrayList<>();
        for (Line line : lines) {
            List<String> cells = cells(line.lamps());
            if (!emptyIsDark && (cells.size() > 1 ? HOLE.matcher(line.lamps()).find() : isStaggered(line, firstEnd))) {
                throw new Refusal(Text.HOLE_IN_ROW, Chars.quoted(line.lamps())).onLine(line.number());
            }
            table.add(cells);
        }
        int columns = columns(header).size();
        boolean hasIndex = hasIndex(table, columns);
        List<Row> rows = new ArrayList<>();
        for (Line line : lines) {
            List<String> cells = table.get(rows.size());
            rows.add(new Row(spread(hasIndex ? cells.subList(1, cells.size()) : cells), line.number()));
        }
        Row first = rows.get(0);
        if (columns > 0 && columns != first.width()) {
            throw new Refusal(Text.OTHER_COLUMNS, Chars.quoted(header), columns, first.width()).onLine(first.line());
        }
        if (!hasIndex && rows.size() == 2 && ZERO_TO_TWO.matcher(header).matches()) {
            throw new Refusal(Text.HEADER_OR_ROW, Chars.quoted(header)).onLine(first.line());
        }
        return rows;
    }

    /** Returns whether a line is a lone lamp in another place than where the first row ends, so that blanks count. */
    private static boolean isStaggered(Line line, int firstEnd) {
        return line.text().length() == 1 && line.lamps().stripTrailing().length() != firstEnd;
    }

    /** Returns whether the first column counts the rows. In a 3 by 3, a column 0, 1, 2 is lamps with one slip. */
    private boolean hasIndex(List<List<String>> table, int columns) {
        List<String> firsts = new ArrayList<>();
        for (List<String> cells : table) {
            firsts.add(cells.get(0));
        }
        if (!counts(firsts)) {
            return false;
        }
        int width = table.get(0).size();
        int slips = table.size() == Board.PLAIN_SIDE && width == Board.PLAIN_SIDE ? 1 : 0;
        boolean cannotBeLamps = firsts.size() > 1 && firsts.size() - signs.lampsIn(firsts) > slips;
        boolean headerLeavesRoom = columns > 0 && width == columns + 1;
        return cannotBeLamps || headerLeavesRoom;
    }

    /** Returns whether a line stands between bars or brackets, which show where its row ends. */
    static boolean hasBars(Line line) {
        return OUTER_BAR.matcher(line.lamps()).lookingAt();
    }

    /** Returns the cells of a line. Empty ones are dark in a table that writes only lit lamps, and else margins. */
    private List<String> cells(String line) {
        if (!emptyIsDark) {
            boolean commaIsDecimal = line.contains(";") || line.contains("\t");
            return Lamps.words(commaIsDecimal ? line.replace(",0", ".0") : line);
        }
        List<String> cells = new ArrayList<>();
        for (String cell : CELL_END.split(OUTER_BAR.matcher(line).replaceAll(""), -1)) {
            cells.add(cell.isBlank() ? signs.off() : cell.strip());
        }
        return cells;
    }
}
