package lightsout.boards.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Lamps;
import lightsout.boards.lamps.Remarks;
import lightsout.boards.lamps.Row;
import lightsout.boards.typed.Kinds;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads CSV or a Markdown table into the same tree as JSON gives: a list of objects, with the header as their keys. */
public record Sheet(Lamps lamps, Remarks remarks) {
    private static final String SEPARATORS = "\t|;,";

    /** The header is among this many first lines. */
    private static final int FIRST_LINES = 10;

    /** What no header has: a colon, an equals sign, a bracket, or a number after a separator. */
    private static final Pattern NO_HEADER = Pattern.compile("[:={\\[]|[,;|\t] *+\\d");

    /** A board that is too small to be known by its number of lamps: "01/11". */
    private static final Pattern SMALL_BOARD = Pattern.compile("[01]++(/[01]++)++");

    /** The cells of an empty row put together, or those of the dashes under a Markdown header. */
    private static final Pattern NO_RECORD = Pattern.compile("[-:]*+");

    /** A cell in quotes, in which a quote is doubled. It may hold separators and line ends. */
    private static final String QUOTED = " *+\"(?<quoted>(?:[^\"]++|\"\")*+)\" *+";

    /** The key of a column that has no name. */
    private static final String NO_NAME = "?";

    /** Returns the tree of a sheet: a text with a header of names, right above a line with a board in one cell. */
    public Optional<Node> read(String text) throws Refusal {
        List<String> lines = List.of(text.split("\n", FIRST_LINES + 1));
        int start = 0;
        for (int i = 0; i < lines.size() - 1; i++) {
            for (char separator : SEPARATORS.toCharArray()) {
                if (isHeader(lines.get(i), separator)
                        && isSheet(text.substring(start), separator)
                        && lines.subList(0, i + 1).stream().noneMatch(new Kinds(lamps)::holdsLamps)) {
                    noteSkipped(lines.subList(0, i));
                    return Optional.of(tree(records(text.substring(start), separator, i + 1, true)));
                }
            }
            start += lines.get(i).length() + 1;
        }
        return Optional.empty();
    }

    /** Returns whether a line is two or more names with this separator. */
    private static boolean isHeader(String line, char separator) {
        return line.indexOf(separator) >= 0
                && !NO_HEADER.matcher(line).find()
                && Lamps.words(line).size() > 1;
    }

    /** Returns whether the record under the header has no more cells than that, and a board in one of them. */
    private boolean isSheet(String text, char separator) throws Refusal {
        List<Row> records = records(text, separator, 1, false);
        if (records.size() < 2) {
            return false;
        }
        Row first = records.get(1);
        boolean fitsHeader =
                first.width() > 1 && first.width() <= records.get(0).width();
        return fitsHeader && first.cells().stream().anyMatch(this::isBoard);
    }

    /** Returns whether a cell is meant as a board. */
    private boolean isBoard(String cell) {
        return lamps.count(cell) >= Board.PLAIN_LAMPS
                || SMALL_BOARD.matcher(cell).matches();
    }

    /** Notes the titles above the header as skipped. */
    private void noteSkipped(List<String> above) {
        for (int i = 0; i < above.size(); i++) {
            if (!Lamps.words(above.get(i)).isEmpty()) {
                remarks.add(Text.SKIPPED, i + 1, above.get(i));
            }
        }
    }

    /** Returns the records under the first as objects. A header that comes again is left out. */
    private static Node tree(List<Row> records) throws Refusal {
        Row header = records.get(0);
        Node root = Node.root();
        Node list = root.add("", "", 1).add("", "", header.line());
        for (Row record : records) {
            if (record.width() > header.width()) {
                throw new Refusal(Text.ROW_LONGER_THAN_HEADER, record.width(), header.width()).onLine(record.line());
            }
            if (!record.cells().equals(header.cells())) {
                Node level = list.add("", "", record.line());
                for (int i = 0; i < record.width(); i++) {
                    String name = header.cells().get(i);
                    level.add(name.isEmpty() ? NO_NAME : name, record.cells().get(i), record.line());
                }
            }
        }
        return root;
    }

    /** Returns the records of CSV (RFC 4180) that hold anything: all of them, or just two to see if it is a sheet. */
    private static List<Row> records(String text, char separator, int firstLine, boolean all) throws Refusal {
        String ends = separator + "\n";
        Matcher cell = Pattern.compile("(?:" + QUOTED + "|(?<bare>[^" + ends + "]*+))[" + ends + "]")
                .matcher(text);
        List<Row> records = new ArrayList<>();
        Row record = new Row(new ArrayList<>(), firstLine);
        int line = firstLine;
        while ((all || records.size() < 2) && cell.find()) {
            String bare = cell.group("bare");
            if (all && bare != null && opensQuote(bare.strip())) {
                throw new Refusal(Text.UNPAIRED, "\"", Chars.quoted(bare)).onLine(line);
            }
            record.cells().add((bare != null ? bare : cell.group("quoted").replace("\"\"", "\"")).strip());
            line += Chars.count(cell.group(), '\n');
            if (cell.group().endsWith("\n")) {
                if (!NO_RECORD.matcher(String.join("", record.cells())).matches()) {
                    records.add(record);
                }
                record = new Row(new ArrayList<>(), line);
            }
        }
        return records;
    }

    /** Returns whether a cell starts with a quote that it does not close. */
    private static boolean opensQuote(String cell) {
        return cell.startsWith("\"") && Chars.count(cell, '"') % 2 == 1;
    }
}
