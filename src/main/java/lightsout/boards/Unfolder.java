package lightsout.boards;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes lines of a text, so that "b = [[0,1],[1,1]]" gives the rows "0,1" and "1,1", with "b = [" set aside. Only the
 * innermost lists hold rows. What stands before such a list says which array it belongs to, if any.
 */
final class Unfolder {
    private final String text;
    private final Legend legend;
    private final Cutter cutter;
    private final List<Line> lines = new ArrayList<>();

    /** The lists of the array that is being collected. */
    private final Deque<Line> lists = new ArrayDeque<>();

    /** The text with blanks for its comments. */
    private String code;

    /** How far the text has been made into lines. */
    private int done;

    /** The number of the line there. */
    private int number = 1;

    /** Makes an unfolder for one text. */
    private Unfolder(String text, Legend legend) {
        this.text = text;
        this.legend = legend;
        this.cutter = new Cutter(legend);
        this.code = text;
    }

    /** Returns the lines of a text, without the empty ones; arrays are looked for only if that is wanted. */
    static List<Line> unfold(String written, Legend legend, boolean arrays) {
        String text = arrays ? Code.withoutMarkup(written, legend) : written;
        Unfolder unfolder = new Unfolder(text, legend);
        if (arrays && (text.contains("[") || text.contains("(") || text.contains("{") || text.contains("\""))) {
            unfolder.code = Code.withoutComments(text, legend);
            unfolder.findLists();
        }
        unfolder.addText(text.length(), false);
        return unfolder.lines;
    }

    /** Collects the innermost lists array by array; the brackets in ". (X) ." and "Puzzle 3 (1, 1)" stay text. */
    private void findLists() {
        int seen = 0;
        for (Matcher list = Code.LIST.matcher(code); list.find(); seen = list.end()) {
            String inside = list.group(list.group(1) != null ? 1 : 2);
            String before = code.substring(seen, list.start());
            boolean mayContinue = !lists.isEmpty() && list.group(1) != null;
            boolean next = mayContinue && Code.NEXT_IN_ARRAY.matcher(before).matches();
            if (!next) {
                endArray();
            }
            Origin origin = next ? lists.getFirst().origin() : originAfter(seen == 0 ? "\n" + before : before);
            boolean unclosed = list.end() == list.end(1);
            boolean mark = origin == Origin.TYPED
                    && cutter.cut(0, inside, Origin.NAMED).lamps() < 2;
            boolean startsArray = origin != Origin.ASIDE && !unclosed && !mark;
            if (next || startsArray) {
                addText(list.start(), true);
                lists.add(new Line(number, Strings.shared(inside), origin, List.of(), false, ""));
                number += Strings.count(inside, '\n');
                done = list.end();
            }
        }
        endArray();
    }

    /** Returns the origin of an array whose first list follows this code, or ASIDE if no array can follow it. */
    private Origin originAfter(String before) {
        String lead = before.stripTrailing();
        char last = lead.isEmpty() ? ' ' : lead.charAt(lead.length() - 1);
        boolean newLine = before.indexOf('\n', lead.length()) >= 0;
        if (last == '[' || last == '{' || last == '-' && !newLine) {
            return new Origin(); // the first row of [[0,1], of {{0,1}, or of YAML's - [0,1]
        }
        boolean named = "=:(]!".indexOf(last) >= 0 || Character.isLetter(last) && lead.equals(before); // b = [, c(
        return newLine ? Origin.TYPED : named ? Origin.NAMED : Origin.ASIDE;
    }

    /** Adds the rows of the collected lists. A list of several rows, such as [0 1; 1 1], is an array of its own. */
    private void endArray() {
        Origin shared = new Origin();
        boolean lone = lists.size() == 1;
        while (!lists.isEmpty()) {
            Line list = lists.remove();
            List<Line> rows = rowsIn(list, lone);
            Origin origin = list.origin() == Origin.NAMED && !lone ? shared : list.origin();
            lines.addAll(rows.size() > 1 ? rows : List.of(cutter.cut(list.number(), list.text(), origin)));
        }
    }

    /** Returns the rows within one list: those of [0 1; 1 1] or of ["01", "11"], or else a lone list's lines. */
    private List<Line> rowsIn(Line list, boolean lone) {
        Origin array = new Origin();
        boolean semicolons = list.text().contains(";") && !legend.isOwn(';');
        for (Pattern end : semicolons ? List.of(Code.SEMICOLON, Code.NEXT_STRING) : List.of(Code.NEXT_STRING)) {
            List<Line> rows = pieces(list, end, array);
            if (rows.size() > 1
                    && rows.stream().anyMatch(row -> row.cells().strip().length() > 1)) {
                return rows;
            }
        }
        boolean wrapped = lone && legend.size().holds(cutter.cells(list.text()).length()); // one board of --size
        List<Line> rows = lone && !wrapped ? pieces(list, Code.LINE_END, array) : List.of();
        boolean itemALine = list.text().contains(",")
                && rows.stream().allMatch(row -> row.filled().size() < 2);
        return itemALine ? List.of() : rows;
    }

    /** Returns the pieces of a list as rows of an array. */
    private List<Line> pieces(Line list, Pattern end, Origin array) {
        List<Line> rows = new ArrayList<>();
        int line = list.number();
        for (Iterator<String> pieces = end.splitAsStream(list.text()).iterator(); pieces.hasNext(); ) {
            String piece = pieces.next();
            line += Strings.count(piece, '\n');
            if (!piece.isBlank()) {
                rows.add(cutter.cut(line - Strings.count(piece.stripLeading(), '\n'), piece.strip(), array));
            }
        }
        return rows;
    }

    /** Adds the lines up to an index. Comments, and what shares a line with a list, are set aside. */
    private void addText(int upTo, boolean beforeList) {
        String part = text.substring(done, upTo) + "\n";
        for (int start = 0, end; start < part.length(); start = end + 1, number++) {
            end = part.indexOf('\n', start);
            String piece = part.substring(start, end);
            boolean textHasLists = done > 0 || beforeList;
            boolean comment =
                    !piece.isBlank() && code.substring(done + start, done + end).isBlank(); // # a word
            boolean afterList = start == 0 && done > 0; // the "];" of "b = [[0,1]];"
            boolean leadsToList = end == part.length() - 1 && beforeList; // its "b = ["
            boolean aside = textHasLists && comment || afterList || leadsToList;
            boolean emptySheetRow = piece.contains("\t") && !aside;
            if (!piece.isBlank() || emptySheetRow) {
                lines.add(cutter.cut(number, piece, aside ? Origin.ASIDE : Origin.TYPED));
            }
        }
        number--; // the last line goes on
    }
}
