package lightsout.boards.fields;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Lamps;
import lightsout.boards.lamps.Minimum;
import lightsout.boards.lamps.Remarks;
import lightsout.boards.lamps.Row;
import lightsout.boards.lamps.Words;
import lightsout.boards.typed.Kinds;
import lightsout.boards.typed.TypedMinimum;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Finds the header of a sheet, and reads the rows into the same tree as JSON gives: a list of objects. */
public final class Sheet {
    private static final String SEPARATORS = "\t|;,";

    /** A line that names this many of a level's board, name and minimum is a header, wherever it stands. */
    private static final int ENOUGH_FIELDS = 2;

    /** Any other header is among this many first lines. */
    private static final int FIRST_LINES = 10;

    /** What rules out a header that names no field: a colon, an equals sign, a bracket, or a cell with a number. */
    private static final Pattern NO_HEADER = Pattern.compile("[:={\\[]|[,;|\t] *+\\d");

    /** What shows a line to be code in a text with brackets: "# name, par, board" or "keys = [name, par, board]". */
    private static final Pattern CODE = Pattern.compile("^\\s*+(# |//)|[\\[{]");

    /** The key of a column that has no name. */
    private static final String NO_NAME = "?";

    /** What makes a level. */
    private enum Field {
        BOARD,
        NAME,
        MINIMUM
    }

    private final String text;
    private final List<String> lines;
    private final Lamps lamps;
    private final Kinds kinds;

    /** Makes a reader for one text, which ends in a line end. */
    public Sheet(String text, Lamps lamps) {
        this.text = text;
        this.lines = List.of(text.split("\n", -1));
        this.lamps = lamps;
        this.kinds = new Kinds(lamps);
    }

    /** Returns the tree of the text if it is a sheet, and notes the titles above its header as skipped. */
    public Optional<Node> read(Remarks remarks) throws Refusal {
        Optional<Csv> sheet = fromSureHeader();
        if (sheet.isEmpty()) {
            sheet = fromOtherHeader();
        }
        if (sheet.isEmpty()) {
            return Optional.empty();
        }
        for (int number = 1; number < sheet.get().line(); number++) {
            skipTitle(number, remarks);
        }
        return Optional.of(tree(sheet.get().records()));
    }

    /**
     * Returns the text from a line such as "name,par,board" on, if a board stands in any cell below it. Of several such
     * lines the last before the lamps counts, as an opening may say "Columns: name, par, board".
     */
    private Optional<Csv> fromSureHeader() throws Refusal {
        int header = -1;
        char separator = ',';
        for (int i = 0; i < lines.size() && (header < 0 || !kinds.isClearlyLamps(lines.get(i))); i++) {
            for (char each : SEPARATORS.toCharArray()) {
                if (fieldsIn(lines.get(i), each) >= ENOUGH_FIELDS) {
                    header = i;
                    separator = each;
                }
            }
        }
        if (header < 0 || CODE.matcher(lines.get(header)).find() && Brackets.areIn(text)) {
            return Optional.empty();
        }
        Csv sheet = from(header, separator);
        return sheet.hasCell(this::isMeantAsBoard) ? Optional.of(sheet) : Optional.empty();
    }

    /** Returns the text from a line such as "id,pattern" on, if that stands near the top and right above a level. */
    private Optional<Csv> fromOtherHeader() throws Refusal {
        for (int i = 0; i < Math.min(FIRST_LINES, lines.size() - 1); i++) {
            for (char separator : SEPARATORS.toCharArray()) {
                if (mayBeHeader(i, separator) && startsWithLevel(from(i, separator))) {
                    boolean underLamps = lines.subList(0, i + 1).stream().anyMatch(kinds::isClearlyLamps);
                    return underLamps ? Optional.empty() : Optional.of(from(i, separator));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the text from the line with this index on. */
    private Csv from(int index, char separator) {
        return new Csv(String.join("\n", lines.subList(index, lines.size())), separator, index + 1);
    }

    /** Returns how many of a level's board, name and minimum a line names; 0 if it lacks this separator. */
    private static int fieldsIn(String line, char separator) {
        if (line.indexOf(separator) < 0) {
            return 0;
        }
        Set<Field> named = new HashSet<>();
        StringTokenizer cells = new StringTokenizer(line, String.valueOf(separator));
        while (cells.hasMoreTokens()) {
            String cell = cells.nextToken();
            if (cell.contains(":")) {
                continue; // no name has one, so the many fields of JSON need no further look
            }
            String name = Chars.upper(unmarked(cell));
            if (Words.BOARD.contains(name)) {
                named.add(Field.BOARD);
            } else if (Words.NAME.contains(name)) {
                named.add(Field.NAME);
            } else if (Minimum.isName(name)) {
                named.add(Field.MINIMUM);
            }
        }
        return named.size();
    }

    /** Returns a name without the quotes of CSV, and without the marks of Markdown as in **Par** and `board`. */
    private static String unmarked(String name) {
        return name.replace("\"", "").replace("*", "").replace("`", "").strip();
    }

    /** Returns whether the line with this index is two or more names. "Have fun, all!" above an empty line is not. */
    private boolean mayBeHeader(int index, char separator) {
        String line = lines.get(index);
        if (line.indexOf(separator) < 0) {
            return false;
        }
        boolean isSentence = line.contains(", ") && lines.get(index + 1).isBlank();
        boolean ruledOut = isSentence || NO_HEADER.matcher(line).find();
        return (!ruledOut || fieldsIn(line, separator) > 0) && Lamps.words(line).size() > 1;
    }

    /** Returns whether the record under the header has no more cells than that, and a board in a cell of its own. */
    private boolean startsWithLevel(Csv sheet) throws Refusal {
        List<Row> records = sheet.peek(2);
        if (records.size() < 2) {
            return false;
        }
        Row first = records.get(1);
        boolean fitsHeader =
                first.width() > 1 && first.width() <= records.get(0).width();
        return fitsHeader
                && first.cells().stream()
                        .anyMatch(cell -> isMeantAsBoard(cell) && lamps.areOnlyLamps(lamps.rows(cell, 0)));
    }

    /** Returns whether a cell is meant as a board: nine lamps or more, or a few rows such as "01/11". */
    private boolean isMeantAsBoard(String cell) {
        List<Row> rows = lamps.rows(cell, 0);
        return lamps.count(rows) >= Board.PLAIN_LAMPS || rows.size() > 1 && lamps.areOnlyLamps(rows);
    }

    /** Notes a line above the header as skipped, and refuses it if it is lamps. */
    private void skipTitle(int number, Remarks remarks) throws Refusal {
        String line = lines.get(number - 1);
        if (kinds.isClearlyLamps(line)) {
            throw new Refusal(Text.STRAY_LAMPS, Chars.quoted(line.strip())).onLine(number);
        }
        if (!Lamps.words(line).isEmpty()) {
            remarks.skip(Text.SKIPPED, number, line, TypedMinimum.in(line).minimum());
        }
    }

    /** Returns the records under the first as objects. A header that comes again is left out. */
    private static Node tree(List<Row> records) throws Refusal {
        Row header = records.get(0);
        List<String> names = header.cells().stream().map(Sheet::unmarked).toList();
        Node root = Node.root();
        Node list = root.add("", "", 1).add("", "", header.line());
        for (Row record : records) {
            if (record.width() > header.width()) {
                throw new Refusal(Text.ROW_LONGER_THAN_HEADER, record.width(), header.width()).onLine(record.line());
            }
            if (!record.cells().equals(header.cells())) {
                Node level = list.add("", "", record.line());
                for (int i = 0; i < record.width(); i++) {
                    String name = names.get(i);
                    level.add(name.isEmpty() ? NO_NAME : name, record.cells().get(i), record.line());
                }
            }
        }
        return root;
    }
}
