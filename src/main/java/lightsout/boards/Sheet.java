package lightsout.boards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import lightsout.text.Refusal;

/** Reads a spreadsheet with a level in each row, by its header, such as "id,board,solution". */
final class Sheet {
    private static final int MOST_LINES_TO_HEADER = 10;
    private static final String SEPARATORS = ",;\t";

    /** The names of the columns in small letters, what parts them, their line, and the index where it starts. */
    private record Header(List<String> names, char separator, int line, int start) {}

    private final String text;
    private final Legend legend;
    private final Remarks remarks;

    /** Makes a reader for one text. */
    Sheet(String text, Legend legend, Remarks remarks) {
        this.text = text;
        this.legend = legend;
        this.remarks = remarks;
    }

    /** Returns the boards of all rows and names those without one, or returns none if the text is no sheet. */
    List<Board> read() throws Refusal {
        Optional<Header> found = header();
        if (found.isEmpty()) {
            return List.of();
        }
        Header header = found.get();
        nameLinesAbove(header);
        List<Board> boards = new ArrayList<>();
        for (Csv rows = rowsUnder(header); rows.hasRow(); ) {
            List<Field> row = nextRow(rows, header);
            List<Board> own = boardsOf(row, remarks);
            if (own.isEmpty() && !row.isEmpty()) {
                List<String> cells = row.stream().map(Field::value).toList();
                remarks.skip(row.get(0).line(), String.join(String.valueOf(header.separator()), cells));
            }
            boards.addAll(own);
        }
        return boards;
    }

    /** Returns the first line near the top that names a board among other columns, and has levels under it. */
    private Optional<Header> header() {
        int start = 0;
        for (int number = 1; number <= MOST_LINES_TO_HEADER && start < text.length(); number++) {
            String line = text.substring(start, Strings.lineEnd(text, start));
            for (char separator : SEPARATORS.toCharArray()) {
                List<String> names = line.indexOf(separator) < 0 ? List.of() : names(line, separator);
                Header header = new Header(names, separator, number, start);
                boolean namesBoard = names.size() > 1 && !Collections.disjoint(names, Level.COLUMNS);
                if (namesBoard && fitsUnder(header) && startsWithBoard(header)) {
                    return Optional.of(header);
                }
            }
            start += line.length() + 1;
        }
        return Optional.empty();
    }

    /** Returns the cells of a line in small letters. */
    private static List<String> names(String line, char separator) {
        List<String> names = new ArrayList<>();
        for (Csv.Entry cell : new Csv(line, separator, 0, 1).nextRow()) {
            names.add(Strings.shared(cell.value().toLowerCase(Locale.ROOT)));
        }
        return names;
    }

    /** Returns whether the text under a header is CSV: it has columns, and no row is longer than the header. */
    private boolean fitsUnder(Header header) {
        Csv rows = rowsUnder(header);
        int longest = 0;
        while (rows.hasRow()) {
            longest = Math.max(longest, rows.nextRow().size());
        }
        return rows.isWellQuoted() && longest > 1 && longest <= header.names().size();
    }

    /** Returns whether the board's column starts with a board, and not a single lamp. Mistyped cells are skipped. */
    private boolean startsWithBoard(Header header) {
        for (Csv rows = rowsUnder(header); rows.hasRow(); ) {
            List<Field> row = nextRow(rows, header);
            try {
                if (row.stream().anyMatch(cell -> Level.COLUMNS.contains(cell.name()))) {
                    return !boardsOf(row, remarks.draft()).isEmpty();
                }
            } catch (Refusal mistyped) {
                continue; // a later row may show that this is a sheet, which is then refused for this one
            }
        }
        return false;
    }

    /** Names the titles above the header. */
    private void nameLinesAbove(Header header) {
        List<String> lines = Strings.lines(text.substring(0, header.start()));
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).matches("[\\h,;\"]*+")) {
                remarks.skip(i + 1, lines.get(i));
            }
        }
    }

    /** Returns the rows under a header. */
    private Csv rowsUnder(Header header) {
        return new Csv(text, header.separator(), Strings.lineEnd(text, header.start()) + 1, header.line() + 1);
    }

    /** Returns the cells of the next row that are not empty, each under the name of its column. */
    private static List<Field> nextRow(Csv rows, Header header) {
        List<Csv.Entry> cells = rows.nextRow();
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < cells.size(); i++) {
            Csv.Entry cell = cells.get(i);
            if (!cell.value().isBlank()) {
                int lastLine = cell.line() + Strings.count(cell.value(), '\n');
                fields.add(new Field(header.names().get(i), cell.value(), Field.Kind.CELL, cell.line(), lastLine));
            }
        }
        return fields;
    }

    /** Returns the boards of a row, with the width and torus that its own cells give. */
    private List<Board> boardsOf(List<Field> row, Remarks onRow) throws Refusal {
        return new Level(row, Settings.NONE.with(row, onRow), legend).boards(Level.COLUMNS, onRow);
    }
}
