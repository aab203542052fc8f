package lightsout.additions.boards.fields;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Remarks;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Words;
import lightsout.additions.boards.typed.Kinds;
import lightsout.additions.boards.typed.TypedMinimum;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Gives all levels of a sheet, or refuses it. Its rows become the same tree as JSON gives: a list of objects. */
public final class Sheet {
    private final List<String> titles;
    private final Csv csv;
    private final Lamps lamps;
    private final Kinds kinds;

    /** Makes a reader for the lines above a header, and the text from that header on. */
    private Sheet(List<String> titles, Csv csv, Lamps lamps) {
        this.titles = List.copyOf(titles); // so that the other lines need not stay in memory
        this.csv = csv;
        this.lamps = lamps;
        this.kinds = new Kinds(lamps);
    }

    /** Returns the sheet that a text is, if it has a header. The text ends in a line end. */
    public static Optional<Sheet> in(String text, Lamps lamps) throws Refusal {
        List<String> lines = List.of(text.split("\n", -1));
        return new Headers(text, lines, lamps)
                .find()
                .map(csv -> new Sheet(lines.subList(0, csv.line() - 1), csv, lamps));
    }

    /** Returns the levels, and notes the titles above the header and the notes below it as skipped. */
    public List<Board> levels(Remarks remarks) throws Refusal {
        for (int number = 1; number <= titles.size(); number++) {
            skipTitle(titles.get(number - 1), number, remarks);
        }
        Node root = Node.root();
        Node rows = root.addWithoutBrackets("", 1).add("", "", csv.line());
        addRows(rows, remarks);
        List<Board> levels = new Levels(lamps, remarks).in(root);
        refuseBoardsLeftOut(rows, levels);
        return levels;
    }

    /** Notes a line above the header as skipped, and refuses it if it holds lamps. */
    private void skipTitle(String line, int number, Remarks remarks) throws Refusal {
        refuseIf(kinds.isBoardOrRowOfLamps(line) || kinds.hasBoardAmongWords(line), line, number);
        if (!Lamps.words(line).isEmpty()) {
            remarks.skip(Text.SKIPPED, number, line, TypedMinimum.in(line).minimum());
        }
    }

    /** Adds each record under the header to a list, as an object. A note or a repeated header is left out. */
    private void addRows(Node rows, Remarks remarks) throws Refusal {
        List<Row> records = csv.records();
        Row header = records.get(0);
        for (String cell : header.cells()) {
            refuseIf(kinds.isNineOrMoreLampsOnly(cell), cell, header.line()); // "Start,7,010111010" is a level
        }
        List<String> names = header.cells().stream().map(Headers::unmarked).toList();
        String headerInCapitals = inCapitals(header);
        for (int i = 1; i < records.size(); i++) {
            Row record = records.get(i);
            if (record.width() > header.width()) {
                throw new Refusal(Text.ROW_LONGER_THAN_HEADER, record.width(), header.width()).onLine(record.line());
            }
            refuseIfWrapped(records.get(i - 1), record, header);
            if (inCapitals(record).equals(headerInCapitals)) {
                continue;
            }
            if (isNote(record, names)) {
                skipNote(record, names, remarks);
            } else {
                addCells(rows.add("", "", record.line()), record, names);
            }
        }
    }

    /** Returns all cells of a record as one text in capitals. */
    private static String inCapitals(Row record) {
        return Chars.upper(String.join("\n", record.cells()));
    }

    /** Refuses two records that make one row with a whole board, as "B,0000/0011/0100/" above "0011,hard" does. */
    private void refuseIfWrapped(Row above, Row below, Row header) throws Refusal {
        String start = above.cells().get(above.width() - 1);
        String rest = below.cells().get(0);
        boolean fitInOneRow = above.width() + below.width() - 1 <= header.width();
        if (fitInOneRow && start.contains("/") && lamps.count(rest) > 0 && lamps.areOnlyLamps(start + rest)) {
            throw new Refusal(Text.WRAPPED_ROW, Chars.quoted(rest)).onLine(below.line());
        }
    }

    /** Adds the cells of a record to an object, under these names. An empty cell without a name is a margin. */
    private static void addCells(Node object, Row record, List<String> names) {
        for (int i = 0; i < record.width(); i++) {
            String name = names.get(i);
            String cell = record.cells().get(i);
            if (!name.isEmpty() || !cell.isEmpty()) {
                object.add(name.isEmpty() ? Node.NO_NAME : name, cell, record.line());
            }
        }
    }

    /** Returns whether a record has one filled cell that gives no level: "World 1,,", an id as in "101,,", or "***". */
    private boolean isNote(Row record, List<String> names) {
        if (record.cells().stream().filter(cell -> !cell.isEmpty()).count() > 1) {
            return false;
        }
        String cell = String.join("", record.cells());
        boolean isAlone = record.width() == 1;
        if (kinds.hasWord(cell) || isAlone && Kinds.isOneMark(cell)) {
            return true;
        }
        return (isAlone || Words.NAME.contains(columnOf(cell, record, names))) && !lamps.hasNineLampsOrWholeRows(cell);
    }

    /** Returns the name, in capitals, of the column in which a record has this cell. */
    private static String columnOf(String cell, Row record, List<String> names) {
        return Chars.upper(names.get(record.cells().indexOf(cell)));
    }

    /** Notes a heading or a note as skipped. It refuses "Bonus: 011/001/000", and "011" with too few separators. */
    private void skipNote(Row record, List<String> names, Remarks remarks) throws Refusal {
        String note = String.join("", record.cells());
        boolean isUnderBoard = Words.BOARD.contains(columnOf(note, record, names)); // where even "10" may be a level
        boolean isRow = isUnderBoard ? lamps.areOnlyLamps(note) : kinds.isBoardOrRowOfLamps(note);
        refuseIf(isRow && record.width() < names.size() || kinds.hasBoardAmongWords(note), note, record.line());
        remarks.add(Text.SKIPPED, record.line(), note);
    }

    /** Refuses a row that gave no level but has a board among its words, as "Bonus: 011/001/000, hard" has. */
    private void refuseBoardsLeftOut(Node rows, List<Board> levels) throws Refusal {
        BitSet linesOfLevels = new BitSet();
        levels.forEach(level -> linesOfLevels.set(level.line()));
        for (Node row : rows.items()) {
            if (!linesOfLevels.get(row.line())) {
                for (Node cell : row.items()) {
                    refuseIf(
                            !Levels.isNamedAsNoLevel(cell) && kinds.hasBoardAmongWords(cell.text()),
                            cell.text(),
                            row.line());
                }
            }
        }
    }

    /** Refuses what is written on a line, if it holds lamps that are in no level. */
    private static void refuseIf(boolean holdsLamps, String written, int line) throws Refusal {
        if (holdsLamps) {
            throw new Refusal(Text.STRAY_LAMPS, Chars.quoted(written.strip().replace('\n', '/'))).onLine(line);
        }
    }
}
