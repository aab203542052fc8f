package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import lightsout.game.Cell;
import lightsout.text.Chars;

/** Takes away a first column that counts, as in "2: 011" above "3: 100", and a header such as ",0,1" above it. */
record Labels(Legend legend) {
    /** A label such as "3.", "row3:" or "C"; the group is its number. */
    private static final Pattern LABEL = Pattern.compile("(?:\\D*+(\\d{1,3})|[A-Za-z])[:.]?");

    private static final int NONE = -2;

    /** Letters count from here, far from any row number. */
    private static final int LETTER_A = 10_000;

    /** Returns the lines without their index. One of only 0 and 1 could be lamps, so it needs a header. */
    List<Line> strip(List<Line> lines) {
        List<Line> kept = new ArrayList<>();
        for (int start = 0, end; start < lines.size(); start = end) {
            Line first = lines.get(start);
            int firstIndex = index(first);
            end = endOfCount(lines, start, firstIndex);
            boolean headed = start > 0 && firstIndex != NONE && heads(lines.get(start - 1), first);
            boolean indexed = headed && first.filled().size() > 2;
            for (int i = start; i < end && end - start > 1; i++) {
                String label = lines.get(i).filled().get(0);
                indexed |= !legend.holdsOnlyLamps(label);
            }
            if (indexed && headed && lines.get(start - 1).isRow()) {
                kept.remove(kept.size() - 1);
            }
            for (Line line : lines.subList(start, end)) {
                kept.add(indexed ? withoutIndex(line) : line);
            }
        }
        return kept;
    }

    /** Returns where the lines from this one on stop counting up or down by one in their first field. */
    private int endOfCount(List<Line> lines, int start, int first) {
        int end = start + 1;
        if (first == NONE || end == lines.size()) {
            return end;
        }
        int change = index(lines.get(end)) - first;
        int firstFields = lines.get(start).fields().size();
        // A size such as "2 11" has far fewer fields than the row below it.
        boolean firstIsSize = lines.get(end).fields().size() > firstFields + 1;
        if (Math.abs(change) != 1 || firstIsSize) {
            return end;
        }
        while (end < lines.size() && index(lines.get(end)) == first + change * (end - start)) {
            end++;
        }
        return end;
    }

    /** Returns whether a line is the header of the row below: ",A,B" or the indented "  0 1" above "0 1 1". */
    private static boolean heads(Line line, Line row) {
        boolean fits = line.filled().size() == row.filled().size() - 1 && counts(line);
        return fits && (!line.isRow() || indent(line) > indent(row));
    }

    /** Returns where the first field that is not empty starts in a line's text. */
    private static int indent(Line line) {
        return line.text().indexOf(line.filled().get(0));
    }

    /** Returns whether a line counts the columns, as "A B C" or "0,1,2" does. */
    static boolean counts(Line line) {
        List<Integer> places =
                line.filled().stream().limit(Cell.MAX_SIDE).map(Labels::ordinal).toList();
        return List.of(0, 1, LETTER_A).contains(places.isEmpty() ? NONE : places.get(0))
                && IntStream.range(0, places.size()).allMatch(i -> places.get(i) == places.get(0) + i);
    }

    /** Returns the number of a line's label if a row follows it, 3 for "3: 011", and else NONE. */
    private int index(Line line) {
        boolean severalFields = line.fields().size() > 1 && !line.cells().isBlank();
        boolean mayHaveLabel = line.origin() == Origin.TYPED && severalFields && !line.hasSlash();
        boolean rowFollows = mayHaveLabel && withoutIndex(line).foreign() == 0;
        return rowFollows ? ordinal(line.filled().get(0)) : NONE;
    }

    /** Returns the line with blanks for its first field that is not empty: "3: 011" gives "   011". */
    Line withoutIndex(Line line) {
        String index = line.filled().get(0);
        int end = line.text().indexOf(index) + index.length();
        String text = " ".repeat(end) + line.text().substring(end);
        List<String> all = line.fields();
        List<String> fields = all.subList(all.indexOf(index) + 1, all.size());
        return new Cutter(legend).line(line.number(), text, line.origin(), fields);
    }

    /** Returns the place in a count of a label such as "3", "3.", "row3:" or "C", and NONE for any other field. */
    private static int ordinal(String field) {
        Matcher label = LABEL.matcher(field);
        if (!label.matches()) {
            return NONE;
        }
        String digits = label.group(1);
        return digits != null ? Integer.parseInt(digits) : LETTER_A + Chars.upper(field.charAt(0)) - 'A';
    }
}
