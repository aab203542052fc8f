package lightsout.boards;

import java.util.ArrayList;
import java.util.List;

/** Takes away asides, box lines and underlines. A dash is a lamp too: "---" is a row beside "x-x", but not "1 0 1". */
record Rulers(Legend legend) {
    /** Returns the lines without asides and rulers. Dashes are judged by the rows that they stand among. */
    List<Line> strip(List<Line> all) {
        List<Line> lines = new ArrayList<>(all);
        lines.removeIf(line -> line.origin() == Origin.ASIDE);
        lines.removeIf(line -> line.origin() == Origin.TYPED && line.foreign() > 0 && isDrawn(line)); // +---+---+
        long rows = lines.stream().filter(Line::isRow).count();
        List<Line> kept = new ArrayList<>();
        for (int start = 0, end = 1; start < lines.size(); start = end++) {
            while (end < lines.size() && mayBeRow(lines.get(end - 1)) && mayBeRow(lines.get(end))) {
                end++;
            }
            int widest = widestRowOfDashes(lines.subList(start, end), rows > 1);
            for (Line line : lines.subList(start, end)) {
                boolean underline = line.origin() == Origin.TYPED && line.lamps() > widest && isDrawn(line); // ------
                if (!underline) {
                    kept.add(line);
                }
            }
        }
        return kept;
    }

    /** Returns whether the line is a typed row, perhaps with an index, such as "x-x" or "2 x-x". */
    private static boolean mayBeRow(Line line) {
        return line.origin() == Origin.TYPED && line.foreign() < 2 && !line.hasSlash();
    }

    /** Returns how many dashes can still be a row among these lines: about their width, or else none. */
    private int widestRowOfDashes(List<Line> lines, boolean moreRows) {
        int rows = 0;
        int widest = 0;
        int last = 0;
        boolean darkLamps = false;
        boolean dashes = false;
        for (Line line : lines) {
            rows += line.lamps() > 0 ? 1 : 0;
            last = line.lamps() > 0 ? line.lamps() : last;
            if (line.lamps() > 0 && !isDrawn(line)) {
                widest = Math.max(widest, line.width());
                darkLamps |= line.cells().contains("0") && (line.isRow() || line.separate());
                dashes |= line.text().contains("-") || line.text().contains("_");
            }
        }
        boolean darkIsNoDash = darkLamps && !dashes; // "---" beside "101"
        boolean standsAlone = rows == 1 && moreRows; // "---" between a title and an array
        return darkIsNoDash || standsAlone ? 0 : 1 + (widest == 0 ? last : widest);
    }

    /** Returns whether the line holds only filler and what boxes are drawn with, as "|---|:-:|" and "====" do. */
    boolean isDrawn(Line line) {
        for (char c : String.join("", line.fields()).toCharArray()) {
            if (legend.isOwn(c) || "-_+=:~".indexOf(c) < 0 && (c < 0x2500 || c > 0x257F)) {
                return false;
            }
        }
        return true;
    }
}
