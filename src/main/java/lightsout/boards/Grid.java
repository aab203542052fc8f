package lightsout.boards;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import lightsout.game.Cell;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Turns the lines of one grid into a board. */
record Grid(List<Line> lines, Legend legend) {
    /** Returns the rows without empty ones such as ",,", except in a table that writes only its lit cells: "x,,x". */
    static List<Line> withoutMargins(List<Line> run) {
        boolean litOnly = true;
        BitSet tableWidths = new BitSet();
        for (Line line : run) {
            litOnly &= !line.cells().contains("0");
            if (line.separate() && line.isRow()) {
                tableWidths.set(line.cells().length());
            }
        }
        List<Line> rows = new ArrayList<>();
        for (Line line : run) {
            boolean emptyRow = litOnly && tableWidths.get(line.cells().length());
            if (line.isRow() || emptyRow && !line.text().matches(".*[\\])}].*")) { // not the "};" that ends some code
                rows.add(line);
            }
        }
        return rows;
    }

    /** Returns the board, or refuses the first thing that is wrong with it. */
    Board read() throws Refusal {
        StringJoiner board = new StringJoiner("/");
        List<Line> rows = rows();
        if (hasFiller()) {
            refuseBlanksAsLamps();
            rows = withoutEmptyCells(rows);
        }
        int width = rows.get(0).cells().length();
        for (int i = 0; i < rows.size(); i++) {
            Line row = rows.get(i);
            if (row.cells().contains(" ")) {
                throw new Refusal(Text.EMPTY_CELL, row.number());
            }
            if (row.cells().length() > Cell.MAX_SIDE) {
                throw new Refusal(Text.TOO_WIDE, row.number(), row.cells().length());
            }
            if (row.cells().length() != width) {
                throw new Refusal(
                        Text.UNEQUAL_ROWS, row.number(), i + 1, row.cells().length(), width);
            }
            board.add(row.cells());
        }
        refuseTwoSpellings();
        Line last = lines.get(lines.size() - 1);
        return new Board(board.toString(), false, lines.get(0).number(), last.number());
    }

    /** Returns a line for each row, two for "01/11", and refuses foreign cells and too many rows. */
    private List<Line> rows() throws Refusal {
        List<Line> rows = new ArrayList<>();
        for (Line line : lines) {
            if (line.foreign() > 0 || line.hasSlash() && lines.size() > 1) {
                throw legend.notALamp(line);
            }
            if (line.hasSlash()) {
                StringTokenizer pieces = new StringTokenizer(line.cells(), "/");
                while (pieces.hasMoreTokens() && rows.size() <= Cell.MAX_SIDE) {
                    rows.add(line.with(pieces.nextToken()));
                }
            } else {
                rows.add(line);
            }
            if (rows.size() > Cell.MAX_SIDE) {
                throw new Refusal(Text.TOO_HIGH, line.number());
            }
        }
        return rows;
    }

    /** Returns whether a line without slashes has more characters than lamps, as "0 1" and "x,,x" have. */
    private boolean hasFiller() {
        for (Line line : lines) {
            if (line.text().length() != line.lamps() && !line.hasSlash()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the rows with their empty cells settled: ",0,1" and "1,1," have a margin, but ",x,x" means 011. */
    private static List<Line> withoutEmptyCells(List<Line> rows) {
        BitSet used = new BitSet();
        boolean writesDark = false;
        boolean allLit = true;
        for (Line row : rows) {
            for (int i = 0; i < row.cells().length(); i++) {
                used.set(i, used.get(i) || row.cells().charAt(i) != ' ');
            }
            writesDark |= row.cells().contains("0");
            allLit &= row.cells().stripTrailing().equals("1".repeat(rows.get(0).lamps())) && row.count(' ') < 2;
        }
        List<Line> result = new ArrayList<>();
        for (Line row : rows) {
            StringBuilder cells = new StringBuilder();
            for (int i = used.nextSetBit(0); i >= 0 && i < row.cells().length(); i = used.nextSetBit(i + 1)) {
                cells.append(row.cells().charAt(i));
            }
            result.add(row.with(
                    writesDark || allLit ? cells.toString() : row.cells().replace(' ', '0')));
        }
        return result;
    }

    /** Refuses a grid whose blanks were meant as dark lamps, such as "X X" above " X ". */
    private void refuseBlanksAsLamps() throws Refusal {
        List<String> layouts = new ArrayList<>();
        for (Line line : lines) {
            String plain = new Cutter(legend).plain(line.text());
            boolean emptyCells = line.cells().startsWith(" ") || line.count(' ') > 1;
            if (line.count('0') > 0 || emptyCells || Cutter.isTable(plain)) {
                return;
            }
            layouts.add(plain.replace('|', ' ').replaceAll("[^ ]", "x").stripTrailing());
        }
        if (!String.join("", layouts).contains(" ")) {
            return;
        }
        for (int i = 0; i < lines.size(); i++) {
            List<String> groups = lines.get(i).filled();
            boolean even = groups.stream()
                    .allMatch(group -> group.length() == groups.get(0).length());
            if (!even || !layouts.get(i).equals(layouts.get(0))) {
                throw new Refusal(Text.BLANK_AS_LAMP, lines.get(i).number());
            }
        }
    }

    /** Refuses two characters that both mean on, or both off, as in "#O#". "xX" and "true,1" are fine. */
    private void refuseTwoSpellings() throws Refusal {
        int[] spellings = new int[2]; // the character seen so far for off, and for on
        for (Line line : lines) {
            for (String field : line.fields()) {
                boolean word = line.separate() && field.codePointCount(0, field.length()) > 1;
                for (int i = 0; !word && i < field.length(); i += Character.charCount(field.codePointAt(i))) {
                    int c = field.codePointAt(i);
                    if (c == spellings[0] || c == spellings[1] || c == '/') {
                        continue;
                    }
                    int lit = legend.cell(c) - '0';
                    if (spellings[lit] != 0 && Character.toUpperCase(spellings[lit]) != Character.toUpperCase(c)) {
                        String earlier = Character.toString(spellings[lit]);
                        Text meaning = lit == 1 ? Text.ON : Text.OFF;
                        throw legend.refusal(
                                Text.AMBIGUOUS_LAMPS, line.number(), earlier, Character.toString(c), meaning);
                    }
                    spellings[lit] = c;
                }
            }
        }
    }
}
