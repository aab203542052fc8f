package lightsout.boards;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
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
            litOnly &= line.count('0') == 0;
            if (line.separate() && line.isRow()) {
                tableWidths.set(line.width());
            }
        }
        List<Line> rows = new ArrayList<>();
        for (Line line : run) {
            boolean emptyRow = litOnly && tableWidths.get(line.width());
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
        if (lines.stream().anyMatch(line -> !line.hasSlash() && line.text().length() != line.lamps())) { // "x,,x"
            refuseBlanksAsLamps();
            rows = withoutEmptyCells(rows);
        }
        int width = rows.get(0).width();
        for (int i = 0; i < rows.size(); i++) {
            Line row = rows.get(i);
            if (row.cells().contains(" ")) {
                throw row.refusal(Text.EMPTY_CELL);
            }
            if (row.width() > Cell.MAX_SIDE) {
                throw row.refusal(Text.TOO_WIDE, row.width());
            }
            if (row.width() != width) {
                throw row.refusal(Text.UNEQUAL_ROWS, i + 1, row.width(), width);
            }
            board.add(row.cells());
        }
        refuseTwoSpellings();
        Line last = lines.get(lines.size() - 1);
        return new Board(board.toString(), false, lines.get(0).number(), last.number());
    }

    /** Returns a line for each row, two for "01/11", and refuses foreign cells, too many rows and none. */
    private List<Line> rows() throws Refusal {
        List<Line> rows = new ArrayList<>();
        for (Line line : lines) {
            if (line.foreign() > 0 || line.hasSlash() && lines.size() > 1) {
                throw new Advice(legend, lines).notALamp(line);
            }
            for (String row : Strings.pieces(line.cells(), "/")) {
                rows.add(line.with(row));
                if (rows.size() > Cell.MAX_SIDE) {
                    boolean sizeMayHelp = legend.byFlags() && !legend.size().isGiven();
                    throw line.refusal(sizeMayHelp ? Text.TOO_HIGH_USE_SIZE : Text.TOO_HIGH);
                }
            }
        }
        if (rows.isEmpty()) {
            throw lines.get(0).refusal(Text.NO_ROWS, Text.WRITE_AS);
        }
        return rows;
    }

    /** Returns the rows with their empty cells settled: ",0,1" and "1,1," have a margin, but ",x,x" means 011. */
    private static List<Line> withoutEmptyCells(List<Line> rows) {
        BitSet used = new BitSet();
        boolean writesDark = false;
        boolean allLit = true;
        for (Line row : rows) {
            for (int i = 0; i < row.width(); i++) {
                used.set(i, used.get(i) || row.cells().charAt(i) != ' ');
            }
            writesDark |= row.cells().contains("0");
            allLit &= row.cells().stripTrailing().equals("1".repeat(rows.get(0).lamps())) && row.count(' ') < 2;
        }
        boolean emptyIsMargin = writesDark || allLit;
        List<Line> result = new ArrayList<>();
        for (Line row : rows) {
            StringBuilder cells = new StringBuilder();
            for (int i = used.nextSetBit(0); i >= 0 && i < row.width(); i = used.nextSetBit(i + 1)) {
                cells.append(row.cells().charAt(i));
            }
            result.add(row.with(emptyIsMargin ? cells.toString() : row.cells().replace(' ', '0')));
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
            boolean even = groups.stream().map(String::length).distinct().count() < 2;
            if (!even || !layouts.get(i).equals(layouts.get(0))) {
                throw lines.get(i).refusal(Text.BLANK_AS_LAMP);
            }
        }
    }

    /** Refuses two characters that both mean on, or both off, as in "#O#". "xX" and "true,1" are fine. */
    private void refuseTwoSpellings() throws Refusal {
        int[] spellings = new int[2]; // the character seen so far for off, and for on
        for (Line line : lines) {
            for (String field : line.fields()) {
                boolean word = line.separate() && field.codePointCount(0, field.length()) > 1;
                for (int i = 0; !word && i < field.length(); i = field.offsetByCodePoints(i, 1)) {
                    int c = field.codePointAt(i);
                    if (c == spellings[0] || c == spellings[1] || c == '/') {
                        continue;
                    }
                    int lit = legend.cell(c) - '0';
                    if (spellings[lit] != 0 && Character.toUpperCase(spellings[lit]) != Character.toUpperCase(c)) {
                        String earlier = Character.toString(spellings[lit]);
                        Text meaning = lit == 1 ? Text.ON : Text.OFF;
                        throw line.refusal(
                                Text.AMBIGUOUS_LAMPS, earlier, Character.toString(c), meaning, legend.advice());
                    }
                    spellings[lit] = c;
                }
            }
        }
    }
}
