package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;

/** Reads one line that holds only lamps: a row, or a whole board. For any other line it returns an empty string. */
public record Rows(Signs signs) {
    /** Brackets and quotes around cells mean nothing. */
    private static final String WRAPPING = "[](){}\"'`";

    private static final char BOX_BAR = '\u2502';

    /** What parts two cells of a row, the strongest first: in "1,0;0,0" the commas are decimal. */
    private static final String CELL_SEPARATORS = "|\t;,";

    /** Two boxes that touch, as in "[x][ ]", have a bar between them. */
    private static final Pattern BETWEEN_BOXES = Pattern.compile("] *+\\[|\\) *+\\(");

    /** Returns the signs of a row such as "0110", "0, 1, 1, 0" or "x,,x". */
    public String row(String line) {
        List<String> cells = cells(line);
        if (isOneRun(cells)) {
            return Signs.ofWord(cells.get(0));
        }
        StringBuilder row = new StringBuilder();
        for (String cell : cells) {
            char sign = Signs.ofCell(cell);
            if (sign != Signs.EMPTY && !signs.isLamp(sign)) {
                return "";
            }
            row.append(sign);
        }
        return hasUnequalGaps(line, cells) ? "" : Strings.shared(row.toString());
    }

    /** Returns whether the first cell holds a whole row and the others nothing, as in "0110,,"; "1.0" is one lamp. */
    private boolean isOneRun(List<String> cells) {
        if (cells.isEmpty() || isOneCharacter(cells.get(0)) || !signs.isRun(cells.get(0))) {
            return false;
        }
        for (int i = 1; i < cells.size(); i++) {
            if (!cells.get(i).isEmpty()) {
                return false;
            }
        }
        return !cells.get(0).endsWith(".0");
    }

    /** Returns whether single characters stand at unequal distances, as in "0 1 0    1 1 0": that may be two boards. */
    static boolean hasUnequalGaps(String line, List<String> cells) {
        for (String cell : cells) {
            if (!isOneCharacter(cell)) {
                return false;
            }
        }
        int usualGap = 0;
        int gap = 0;
        boolean afterCell = false;
        for (char c : unwrapped(line).toCharArray()) {
            boolean isCell = c != ' ' && c != BOX_BAR && CELL_SEPARATORS.indexOf(c) < 0;
            if (isCell && afterCell && gap > 0) {
                if (usualGap > 0 && gap != usualGap) {
                    return true;
                }
                usualGap = gap;
            }
            afterCell = c == ' ' ? afterCell : isCell;
            gap = c == ' ' ? gap + 1 : 0;
        }
        return false;
    }

    /** Returns the signs, with slashes, of a whole board such as "01/11", "101/", "0 1; 1 1" or "110 001 011". */
    public String board(String line) {
        String text = Strings.strip(line.strip(), "[]\"'`,");
        List<String> slashed = rowsBetween(text, '/');
        if (!slashed.isEmpty()) {
            return String.join("/", slashed);
        }
        for (char separator : ";|, ".toCharArray()) {
            List<String> rows = rowsBetween(text, separator);
            if (areEqualGroups(rows)) {
                return String.join("/", rows);
            }
        }
        return "";
    }

    /** Returns the rows between this separator, or none if the text lacks it or a piece is no full row. */
    private List<String> rowsBetween(String text, char separator) {
        if (!Strings.hasAny(text, separator == ' ' ? " \t" : String.valueOf(separator))) {
            return List.of();
        }
        List<String> pieces = separator == ' '
                ? Strings.words(text, "")
                : Strings.split(Strings.withoutEnd(text, String.valueOf(separator)), separator);
        List<String> rows = new ArrayList<>();
        for (String piece : pieces) {
            String row = row(piece);
            boolean oneWord = row.length() == 1 && !isOneCharacter(cells(piece).get(0)); // "on/off" is no board
            if (row.isEmpty() || row.indexOf(Signs.EMPTY) >= 0 || oneWord) {
                return List.of();
            }
            rows.add(row);
        }
        return rows;
    }

    /** Returns whether there are two or more rows, of one width that is over 1. */
    private static boolean areEqualGroups(List<String> rows) {
        for (String row : rows) {
            if (row.length() != rows.get(0).length()) {
                return false;
            }
        }
        return rows.size() > 1 && rows.get(0).length() > 1;
    }

    /** Returns whether signs are surely typed lamps: "010" and "X.X" are, but "10" and "-----" are not. */
    public boolean areSurelyLamps(String cells) {
        String lamps = cells.replace("/", "");
        return lamps.length() >= Board.PLAIN_SIDE
                && signs.isRun(lamps)
                && (!Strings.isUniform(lamps) || Character.isLetterOrDigit(lamps.charAt(0)));
    }

    /** Returns whether a whole line is surely a row or a board. */
    public boolean holdsOnlyLamps(String line) {
        return areSurelyLamps(row(line).strip()) || areSurelyLamps(board(line));
    }

    /** Returns the cells of a line, cut at the first of these that it has: bars, tabs, semicolons, commas, blanks. */
    static List<String> cells(String line) {
        String text = Strings.strip(line, " ").replace(BOX_BAR, '|');
        if (Strings.hasAny(text, "[(")) {
            text = BETWEEN_BOXES.matcher(text).replaceAll("|");
        }
        text = withoutRowEnd(text);
        text = unwrapped(Strings.withoutEnd(text.startsWith("|") ? text.substring(1) : text, "|"));
        for (char separator : CELL_SEPARATORS.toCharArray()) {
            if (text.indexOf(separator) >= 0) {
                List<String> cells = Strings.split(text, separator);
                cells.replaceAll(cell -> Strings.shared(cell.strip()));
                return cells;
            }
        }
        return Strings.words(text, "");
    }

    /** Returns the text without a comma or semicolon that only ends the row, as in "[0, 1]," and "0 1 1;". */
    private static String withoutRowEnd(String text) {
        if (!text.endsWith(",") && !text.endsWith(";")) {
            return text;
        }
        String row = text.substring(0, text.length() - 1);
        boolean afterBracket = row.endsWith("]") || row.endsWith(")") || row.endsWith("}");
        boolean cutOtherwise = !row.contains(text.substring(row.length())) && Strings.hasAny(row, " \t,;|");
        return afterBracket || cutOtherwise ? row : text;
    }

    /** Returns the text with a blank for each bracket and quote. */
    private static String unwrapped(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (WRAPPING.indexOf(characters[i]) >= 0) {
                characters[i] = ' ';
            }
        }
        return new String(characters);
    }

    /** Returns whether a cell is a single character; an emoji is one, although it takes two chars. */
    private static boolean isOneCharacter(String cell) {
        return cell.codePointCount(0, cell.length()) == 1;
    }
}
