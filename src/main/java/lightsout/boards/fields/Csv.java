package lightsout.boards.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Row;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Splits CSV (RFC 4180) or a Markdown table into records. The text starts at its header, which has this line. */
record Csv(String text, char separator, int line) {
    /** The cells of an empty row put together, or those of the dashes under a Markdown header. */
    private static final Pattern NO_RECORD = Pattern.compile("[-:]*+");

    /** A cell in quotes, in which a quote is doubled. It may hold separators and line ends. */
    private static final String QUOTED = " *+\"(?<quoted>(?:[^\"]++|\"\")*+)\" *+";

    /** Returns all records that hold anything, and refuses a quote that is not closed. */
    List<Row> records() throws Refusal {
        return recordsUntil(found -> false, true);
    }

    /** Returns the first records, at most this many, to see whether the text is a sheet. It refuses nothing. */
    List<Row> peek(int most) throws Refusal {
        return recordsUntil(found -> found.size() == most, false);
    }

    /** Returns whether any cell passes this test, and reads no further than that cell's record. */
    boolean hasCell(Predicate<String> test) throws Refusal {
        Predicate<List<Row>> lastHasOne = found ->
                !found.isEmpty() && found.get(found.size() - 1).cells().stream().anyMatch(test);
        return lastHasOne.test(recordsUntil(lastHasOne, false));
    }

    /** Returns the records that hold anything, until those are enough; strict tells whether each quote must close. */
    private List<Row> recordsUntil(Predicate<List<Row>> enough, boolean strict) throws Refusal {
        String ends = separator + "\n";
        Matcher cell = Pattern.compile("(?:" + QUOTED + "|(?<bare>[^" + ends + "]*+))[" + ends + "]")
                .matcher(text);
        List<Row> records = new ArrayList<>();
        Row record = new Row(new ArrayList<>(), line);
        int at = line;
        while (cell.find()) {
            String bare = cell.group("bare");
            if (strict && bare != null && opensQuote(bare.strip())) {
                throw new Refusal(Text.UNPAIRED, "\"", Chars.quoted(bare)).onLine(at);
            }
            record.cells().add((bare != null ? bare : cell.group("quoted").replace("\"\"", "\"")).strip());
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

    /** Returns whether a cell starts with a quote that it does not close. */
    private static boolean opensQuote(String cell) {
        return cell.startsWith("\"") && Chars.count(cell, '"') % 2 == 1;
    }
}
