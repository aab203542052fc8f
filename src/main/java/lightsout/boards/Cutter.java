package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import lightsout.text.Chars;

/** Cuts a line into fields, and turns those into cells: "x, ., x" has three fields, and the cells 101. */
record Cutter(Legend legend) {
    private static final String BARS = "|\u2502\u2503\u2551";

    /** Like blanks, these part words and mean nothing: brackets, quotes, and the sign that gives an emoji colour. */
    private static final String PADDING = "[](){}\"'`\u2018\u2019\u201C\u201D\uFE0F";

    /** Returns the line with its fields and cells. One of only 0, 1 and / needs no cutting, which speeds up packs. */
    Line cut(int number, String text, Origin origin) {
        String kept = Strings.shared(text);
        Line asItIs = new Line(number, kept, origin, List.of(kept), false, kept);
        boolean onlyCells = asItIs.isRow() && !text.contains(" ") && legend.keepsDigits();
        return onlyCells ? asItIs : line(number, text, origin, fields(text));
    }

    /** Returns the cells of a piece of a line, without empty ones at its ends: "01" for "0, 1,". */
    String cells(String piece) {
        return cut(0, piece, Origin.NAMED).cells().strip();
    }

    /** Returns a line with these fields. Each is one cell in "1 0 NaN" and in "-1 -1", but not in "011 100". */
    Line line(int number, String text, Origin origin, List<String> fields) {
        int singles = 0;
        int others = 0;
        for (String field : fields) {
            if (!field.isEmpty() && legend.isLamp(field)) {
                singles++;
            } else if (!field.isEmpty() && !field.equals("/")) {
                others++;
            }
        }
        boolean negative = fields.contains("-1") && !fields.contains("/");
        boolean mostlySingles = singles > others || others == 0 || negative;
        boolean separate = mostlySingles && (fields.size() > 1 || origin != Origin.TYPED); // "1." alone is two lamps
        return new Line(
                number,
                Strings.shared(text),
                origin,
                List.copyOf(fields),
                separate,
                Strings.shared(legend.cells(fields, separate)));
    }

    /** Returns the lines without the empty cell after a bar that closes every row: "x |   |" has two cells. */
    List<Line> withoutClosingBar(List<Line> lines) {
        boolean opened = true;
        for (Line line : lines) {
            String bar = closingBar(line.text());
            boolean litOnly = line.separate() && line.count('0') == 0 && !line.hasSlash(); // else it is a margin
            if (line.isRow() && (bar.isEmpty() || !litOnly)) {
                return lines;
            }
            opened &= line.text().strip().startsWith(bar);
        }
        List<Line> cut = new ArrayList<>();
        for (Line line : lines) {
            cut.add(line.with(legend.cells(fields((opened ? "" : closingBar(line.text())) + line.text()), true)));
        }
        return cut;
    }

    /** Returns the bar that a line ends with, or "" if it ends otherwise. */
    private String closingBar(String line) {
        String bare = line.strip();
        char last = bare.length() > 1 ? bare.charAt(bare.length() - 1) : ' ';
        return BARS.indexOf(last) >= 0 && !legend.isOwn(last) ? String.valueOf(last) : "";
    }

    /** Returns the line with a bar for each separator, and a blank for other filler: "[0;1]" gives " 0|1 ". */
    String plain(String line) {
        char[] text = (line.contains(",0") ? withDecimalPoints(line) : line).toCharArray();
        boolean tabsPad = line.contains("\t") && new String(text).matches("(?s).*[,;|].*"); // as in "1,<tab>0"
        for (int i = 0; i < text.length; i++) {
            char c = text[i];
            boolean separator = c == ',' || c == ';' || BARS.indexOf(c) >= 0 || c == '\t' && !tabsPad;
            boolean padding = PADDING.indexOf(c) >= 0 || Chars.isBlank(c) || c == '\n';
            if ((separator || padding) && !legend.isOwn(c)) {
                text[i] = separator ? '|' : ' ';
            }
        }
        return new String(text);
    }

    /** Returns the line with a point for each decimal comma, which 1,0;0,0 and the quoted "1,0","0,0" have. */
    private static String withDecimalPoints(String line) {
        if (line.contains("\"") && line.matches("(\"[01],0++\",)++\"[01],0++\"")) {
            return line.replace(",0", ".0");
        }
        boolean parted = (line.contains(";") || line.contains("\t")) && line.matches(".*[^\\s,;][;\t] *+\\S.*");
        return parted ? line.replaceAll("(?<=(?:^|[;\t])[ \"]?[01]),(?=0++\"? *+(?:[;\t]|$))", ".") : line;
    }

    /** Returns the fields of a line. "x,,x" has an empty one, "| x | . |" has none, and "see note,1" has two. */
    private List<String> fields(String line) {
        String text = plain(line).strip();
        String bar = closingBar(line);
        boolean framed = !bar.isEmpty() && line.strip().startsWith(bar);
        String[] parts = (framed ? text.substring(1, text.length() - 1) : text).split("\\|", -1);
        boolean table = isTable(text);
        List<String> fields = new ArrayList<>();
        for (String part : parts) {
            List<String> words = Strings.pieces(legend.isOwn('/') ? part : part.replace("/", " / "), " ");
            boolean oneField = words.isEmpty()
                    || table && words.size() > 1 && !words.stream().allMatch(legend::holdsOnlyLamps);
            fields.addAll(oneField ? List.of(Strings.shared(Chars.trim(part))) : words);
        }
        if (fields.size() > parts.length) {
            fields.removeAll(List.of("")); // "0 1 1," is no table, so it has no empty field
        }
        return fields;
    }

    /** Returns whether a bar stands between two words of a line from {@link #plain}, as in "x||x" but not "|x x|". */
    static boolean isTable(String plain) {
        return new StringTokenizer(plain.replace(" ", ""), "|").countTokens() > 1;
    }
}
