package lightsout.additions.boards.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.typed.Kinds;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Splits CSV (RFC 4180) or a Markdown table into records. The text starts at its header, which has this line. */
record Csv(String text, char separator, int line, Lamps lamps) {
    /** The cells of an empty row put together, or those of the dashes under a Markdown header. */
    private static final Pattern NO_RECORD = Pattern.compile("[-:]*+");

    /** A cell of CSV and its end; the comma is replaced by the separator. In quotes a cell may hold any text. */
    private static final String CSV_CELL = "(?: *+\"(?<quoted>(?:[^\"]++|\"\")*+)\" *+|(?<bare>[^,\n]*+))[,\n]";

    /** A cell between bars. Quotes stay on one line, a ditto mark opens none, and \| is no end. */
    private static final String BETWEEN_BARS =
            "(?: *+\"(?! *+\\|)(?<quoted>(?:[^\"\n]++|\"\")*+)\" *+|(?<bare>(?:[^|\n\\\\]++|\\\\\\|?+)*+))";

    /** A cell of Markdown and its end, with the "> " and the bar that may start its line or the bar that may end it. */
    private static final String MARKDOWN_CELL =
            "(?:(?<![^\n])(?:[ \t]*+>(?=[ |\n]))*+[ \t]*+\\|?+)?+" + BETWEEN_BARS + "(?:\\|[ \t]*+\n|[|\n])";

    /** How a Markdown table starts: its header ends in a bar, or has dashes under it. "id|board" alone is CSV. */
    private static final Pattern MARKDOWN_HEADER = Pattern.compile(".*\\| *+\n|.*+\n[>|: \t]*+-[-|: \t]*+\n");

    /** Returns all records that hold anything. It refuses a quote of CSV that is not closed, or not meant to open. */
    List<Row> records() throws Refusal {
        return recordsUntil(found -> false, !hasBars());
    }

    /** Returns the first records, at most this many, to see whether the text is a sheet. It refuses nothing. */
    List<Row> peek(int most) throws Refusal {
        return recordsUntil(found -> found.size() == most, false);
    }

    /** Returns the line of the first record with a cell that is meant as a board, and reads no further. */
    OptionalInt lineOfFirstBoard() throws Refusal {
        Predicate<List<Row>> lastHasOne = found -> !found.isEmpty()
                && found.get(found.size() - 1).cells().stream().anyMatch(lamps::hasNineLampsOrWholeRows);
        List<Row> records = recordsUntil(lastHasOne, false);
        return lastHasOne.test(records)
                ? OptionalInt.of(records.get(records.size() - 1).line())
                : OptionalInt.empty();
    }

    /** Returns whether bars separate the cells, as in a Markdown table. */
    private boolean hasBars() {
        return separator == '|';
    }

    /** Returns the pattern of one cell and its end. */
    private String cellPattern() {
        if (!hasBars()) {
            return CSV_CELL.replace(',', separator);
        }
        return MARKDOWN_HEADER.matcher(text).lookingAt() ? MARKDOWN_CELL : BETWEEN_BARS + "[|\n]";
    }

    /** Returns the records that hold anything, until those are enough; strict tells whether quotes are checked. */
    private List<Row> recordsUntil(Predicate<List<Row>> enough, boolean strict) throws Refusal {
        Matcher cell = Pattern.compile(cellPattern()).matcher(text);
        List<Row> records = new ArrayList<>();
        Row record = new Row(new ArrayList<>(), line);
        int at = line;
        while (cell.find()) {
            if (strict) {
                refuseStrayQuote(cell, records, at);
            }
            record.cells().add(content(cell));
            at += Chars.count(cell.group(), '\n');
            if (cell.group().endsWith("\n")) {
                if (!NO_RECORD.matcher(String.join("", record.cells())).matches()) {
                    records.add(record);
                    if (enough.test(records)) {
                        break;
                    }
                }
                record = new Row(new ArrayList<>(), at);
            }
        }
        return records;
    }

    /** Returns what the cell that was just found holds, without its quotes and escapes. */
    private String content(Matcher cell) {
        String bare = cell.group("bare");
        String content = bare != null ? bare : cell.group("quoted").replace("\"\"", "\"");
        return (hasBars() ? content.replace("\\|", "|") : content).strip();
    }

    /** Refuses the cell that was just found on this line, if its quote is not closed or has swallowed a row. */
    private void refuseStrayQuote(Matcher cell, List<Row> above, int at) throws Refusal {
        String bare = cell.group("bare");
        if (bare != null && opensQuote(bare.strip())) {
            throw new Refusal(Text.UNPAIRED, "\"", Chars.quoted(bare)).onLine(at);
        }
        String quoted = cell.group("quoted");
        if (bare == null && !above.isEmpty() && quoted.contains("\n")) {
            if (isBetweenDittoMarks(quoted) || holdsLevel(quoted, above.get(0))) {
                throw new Refusal(Text.QUOTE_SWALLOWS_ROW, at + Chars.count(quoted, '\n')).onLine(at);
            }
        }
    }

    /** Returns whether a cell starts with a quote that it does not close. */
    private static boolean opensQuote(String cell) {
        return cell.startsWith("\"") && Chars.count(cell, '"') % 2 == 1;
    }

    /**
     * Returns whether the quotes around a text are ditto marks, each a cell of its own. One must touch a separator, as
     * a board in quotes may start and end with a line end.
     */
    private boolean isBetweenDittoMarks(String quoted) {
        String tight = quoted.replace(" ", "");
        char first = tight.charAt(0);
        char last = tight.charAt(tight.length() - 1);
        return first == separator && (last == separator || last == '\n') || first == '\n' && last == separator;
    }

    /** Returns whether a quoted text has the cells for a row under this header, and one of them is a board. */
    private boolean holdsLevel(String quoted, Row header) {
        return Chars.count(quoted, separator) >= header.width() - 1
                && !lamps.areOnlyLamps(quoted)
                && Stream.of(quoted.split("[\n" + separator + "]")).anyMatch(new Kinds(lamps)::isNineOrMoreLampsOnly);
    }
}
