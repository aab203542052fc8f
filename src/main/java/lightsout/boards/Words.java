package lightsout.boards;

import java.util.List;
import lightsout.game.Cell;

/** Tells which words of a list are a board, such as 010/111/010, or come close to one, or are its rows. */
record Words(Legend legend) {
    /** A word with slashes and this many lamps was meant as a board, even if it has too few rows. */
    private static final int LEAST_LAMPS = 6;

    /** A date such as 10/11/2021. One of only 0 and 1 cannot be told from a board. */
    private static final String DATE = "(?=.*[2-9])(\\d\\d?/\\d\\d?/\\d{2,4}|\\d{4}/\\d\\d?/\\d\\d?)\\.?";

    /** The end of an address, such as the //x.io/0/1 of https://x.io/0/1. */
    private static final String ADDRESS = "(?s)//.*[a-z]\\.[a-z].*";

    /** Returns whether a word is 3 to 20 equal rows of 0 and 1, as 010/111/010 is; it needs no further reading. */
    boolean isPlain(String word) {
        int width = word.indexOf('/');
        if (width < 1 || width > Cell.MAX_SIDE || !legend.keepsDigits()) {
            return false;
        }
        int rows = 1;
        int column = 0;
        for (char c : word.toCharArray()) {
            if (c == '/' && column == width) {
                rows++;
                column = 0;
            } else if (c == '0' || c == '1') {
                column++;
            } else {
                return false;
            }
        }
        return column == width && rows >= Board.SURE_SIDE && rows <= Cell.MAX_SIDE;
    }

    /** Returns whether a word is a board or nearly one, as 110/1?0/000, 110/100 and 24 digits are. */
    boolean comesClose(String word) {
        Line line = asLine(word);
        if (!line.hasSlash()) {
            int digits = Strings.count(word, '0') + Strings.count(word, '1');
            boolean nearlyAllDigits = digits > 2 * (word.length() - digits);
            return nearlyAllDigits && (word.length() > Cell.MAX_SIDE || isComplete(word));
        }
        boolean enough = isComplete(word) || line.lamps() >= LEAST_LAMPS;
        return enough && line.lamps() > line.foreign() && !word.matches(DATE) && !isAddress(word);
    }

    /** Returns whether a word has three rows or more, or as many cells as a square from 5 by 5, or as --size has. */
    boolean isComplete(String word) {
        int rows = rows(word).size();
        int cells = word.length() - (rows - 1);
        boolean asGiven = legend.size().holds(cells) && (cells >= Board.SURE_CELLS || rows > 1);
        return rows >= Board.SURE_SIDE || asGiven || rows == 1 && OneLine.side(cells) >= OneLine.SMALLEST_SQUARE;
    }

    /** Returns whether two words meet at a slash, have equal rows of lamps, and are not both a whole board. */
    boolean areOneBoard(String left, String right) {
        boolean slash = left.endsWith("/") || right.startsWith("/");
        if (!slash || isComplete(left) && isComplete(right)) {
            return false;
        }
        List<String> rows = rows(left + right);
        int width = rows.isEmpty() ? 0 : asLine(rows.get(0)).width();
        return rows.size() > 1 && rows.stream().allMatch(row -> isRow(row, width));
    }

    /** Returns whether a word without slashes is this many lamps and nothing else. */
    boolean isRow(String word, int width) {
        Line line = asLine(word);
        return line.lamps() == width && line.foreign() == 0;
    }

    /** Returns how many lamps a word has: 1 for "true", 4 for "01/11", and none for a name such as "box". */
    int lampsIn(String word) {
        if (legend.isLamp(word)) {
            return 1;
        }
        return legend.holdsOnlyLamps(word) || comesClose(word) ? asLine(word).lamps() : 0;
    }

    /** Returns whether a word may be a damaged row of this width: it is mostly lamps, and half as wide or more. */
    boolean mayBeDamagedRow(String word, int width) {
        Line line = asLine(word);
        return line.isMostlyLamps() && 2 * line.width() >= width;
    }

    /** Returns the pieces of a word between its slashes. */
    List<String> rows(String word) {
        return Strings.pieces(word, legend.isOwn('/') ? "" : "/");
    }

    /** Returns a word as a line, with a cell for each character. */
    Line asLine(String word) {
        return new Line(0, word, Origin.TYPED, List.of(word), false, legend.cells(List.of(word), false));
    }

    /** Returns whether a word is the end of an address. */
    private static boolean isAddress(String word) {
        return word.startsWith("//") && word.matches(ADDRESS);
    }
}
