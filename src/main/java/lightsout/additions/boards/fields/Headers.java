package lightsout.additions.boards.fields;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Minimum;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Words;
import lightsout.additions.boards.typed.Kinds;
import lightsout.text.Chars;
import lightsout.text.Refusal;

/** Finds the header of a sheet among the lines of a text. A text without one is no sheet. */
record Headers(String text, List<String> lines, Lamps lamps) {
    private static final String SEPARATORS = "\t|;,";

    /** A line that names this many of a level's board, name and minimum is a header, wherever it stands. */
    private static final int ENOUGH_FIELDS = 2;

    /** Any other header is among this many first lines. */
    private static final int FIRST_LINES = 10;

    /** This many words before the first comma start a sentence, as in "The columns are name, par, board". */
    private static final int SENTENCE_WORDS = 3;

    /** What rules out a header that names no field: a colon, an equals sign, a bracket, or a cell with a number. */
    private static final Pattern NO_HEADER = Pattern.compile("[:={\\[]|[,;|\t] *+\\d");

    /** What shows a line to be code in a text with brackets: "# name, par, board" or "keys = [name, par, board]". */
    private static final Pattern CODE = Pattern.compile("^\\s*+(# |//)|[\\[{]");

    /** What makes a level. */
    private enum Field {
        BOARD,
        NAME,
        MINIMUM
    }

    /** Returns the text from its header on, if it has one. No line below the first board is that header. */
    Optional<Csv> find() throws Refusal {
        Optional<Csv> sure = fromSureHeader();
        Optional<Csv> other = fromOtherHeader(sure.isPresent() ? sure.get().line() : lines.size());
        return other.isPresent() ? other : sure;
    }

    /**
     * Returns the text from a line such as "name,par,board" on, if a board stands in any cell below it. Of several such
     * lines the last above the first board counts, as an opening may list the columns too.
     */
    private Optional<Csv> fromSureHeader() throws Refusal {
        int first = 0;
        while (first < lines.size() && sureSeparator(first).isEmpty()) {
            first++;
        }
        if (first == lines.size()) {
            return Optional.empty();
        }
        Csv sheet = from(first, sureSeparator(first).orElseThrow());
        OptionalInt firstBoard = sheet.lineOfFirstBoard();
        int header = lastSureHeader(first, firstBoard.orElse(lines.size()));
        if (header != first) {
            sheet = from(header, sureSeparator(header).orElseThrow());
            firstBoard = sheet.lineOfFirstBoard();
        }
        boolean isCode = CODE.matcher(lines.get(header)).find() && Brackets.areIn(text, lamps);
        return isCode || firstBoard.isEmpty() ? Optional.empty() : Optional.of(sheet);
    }

    /**
     * Returns the index of the last header like "name,par,board" from the index first on. The search stops at any
     * lamps, and at the line with the number aboveLine.
     */
    private int lastSureHeader(int first, int aboveLine) {
        int last = first;
        for (int i = first + 1; i < aboveLine - 1 && !isBoardOrRowOfLamps(i); i++) {
            if (sureSeparator(i).isPresent()) {
                last = i;
            }
        }
        return last;
    }

    /** Returns the separator of the line with this index if it is surely a header, as "name,par,board" is. */
    private Optional<Character> sureSeparator(int index) {
        String line = lines.get(index);
        Optional<Character> found = Optional.empty();
        for (char separator : SEPARATORS.toCharArray()) {
            if (fieldsIn(line, separator) >= ENOUGH_FIELDS && !startsAsSentence(line, separator)) {
                found = Optional.of(separator);
            }
        }
        return found;
    }

    /** Returns whether the first cell of a line is the start of a sentence, as in "Columns: name, par, board". */
    private static boolean startsAsSentence(String line, char separator) {
        String first = line.substring(0, line.indexOf(separator));
        boolean isProse =
                line.startsWith(", ", first.length()) && Lamps.words(first).size() >= SENTENCE_WORDS;
        return isProse || first.strip().contains(": ");
    }

    /**
     * Returns the text from a header such as "id,pattern" on, which names too few fields to be sure. It must be one of
     * the first lines, come before the line with the number aboveLine, and stand right above a level.
     */
    private Optional<Csv> fromOtherHeader(int aboveLine) throws Refusal {
        for (int i = 0; i < Math.min(FIRST_LINES, aboveLine - 1); i++) {
            for (char separator : SEPARATORS.toCharArray()) {
                if (mayBeHeader(i, separator) && startsWithLevel(from(i, separator))) {
                    boolean underLamps = IntStream.rangeClosed(0, i).anyMatch(this::isBoardOrRowOfLamps);
                    return underLamps ? Optional.empty() : Optional.of(from(i, separator));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns whether the line with this index is a typed board, or a row of one. */
    private boolean isBoardOrRowOfLamps(int index) {
        return new Kinds(lamps).isBoardOrRowOfLamps(lines.get(index));
    }

    /** Returns the text from the line with this index on. */
    private Csv from(int index, char separator) {
        return new Csv(String.join("\n", lines.subList(index, lines.size())), separator, index + 1, lamps);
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
            String name = Chars.upper(unmarked(cell.replace("> ", ""))); // a table may stand in a quotation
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
    static String unmarked(String name) {
        return name.replace("\"", "").replace("*", "").replace("`", "").strip();
    }

    /** Returns whether the line with this index is two or more names. "Have fun, all!" above an empty line is not. */
    private boolean mayBeHeader(int index, char separator) {
        String line = lines.get(index);
        if (line.indexOf(separator) < 0) {
            return false;
        }
        boolean isLooseRemark = line.contains(", ") && lines.get(index + 1).isBlank();
        boolean ruledOut = isLooseRemark || NO_HEADER.matcher(line).find();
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
                        .anyMatch(cell -> lamps.hasNineLampsOrWholeRows(cell) && lamps.areOnlyLamps(cell));
    }
}
