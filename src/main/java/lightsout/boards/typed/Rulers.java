package lightsout.boards.typed;

import java.util.BitSet;
import java.util.List;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;

/** Tells the lines of a table from its rows. "+---+" is always a line, but "-----" may be five dark lamps. */
public final class Rulers {
    /** The characters that Unicode has for drawing boxes. */
    private static final char FIRST_BOX = '\u2500';

    private static final char LAST_BOX = '\u257F';

    /** The lamps with which people also draw a line. */
    private static final String STROKES = "-_.*#";

    private final Signs signs;

    /** The signs that the text surely uses as lamps. */
    private final BitSet used = new BitSet();

    private boolean usesLit;
    private boolean usesDark;

    /** Finds out how these lines write their lamps. */
    private Rulers(List<Line> lines, Signs signs) {
        this.signs = signs;
        boolean emptyCells = false;
        for (Line line : lines) {
            emptyCells |= line.cells().indexOf(Signs.EMPTY) >= 0;
            Strings.split(line.cells(), '/').forEach(this::learnFrom);
        }
        if ((used.get('0') || used.get('1')) && !emptyCells) {
            learnFrom("01"); // beside "111", a dark lamp would be a 0
        }
        for (int sign = used.nextSetBit(0); sign >= 0; sign = used.nextSetBit(sign + 1)) {
            usesLit |= signs.isLit((char) sign);
            usesDark |= !signs.isLit((char) sign);
        }
    }

    /** Notes the lamps of a row that cannot be a line, such as "x--" or "000". */
    private void learnFrom(String row) {
        if (!Strings.isUniform(row) || Strings.isBinary(row) && row.length() >= Board.PLAIN_SIDE) {
            for (int i = 0; i < row.length(); i++) {
                if (!used.get(row.charAt(i)) && signs.isLamp(row.charAt(i))) {
                    used.set(row.charAt(i));
                }
            }
        }
    }

    /** Returns whether a text is a line and cannot be lamps, as "+---+", "=====" and "|:--|--|" are. */
    public static boolean isDrawn(String text, Signs signs) {
        boolean sure = false;
        for (char c : text.toCharArray()) {
            if ("-=+:| ".indexOf(c) < 0 && (c < FIRST_BOX || c > LAST_BOX)) {
                return false;
            }
            sure |= "=+\u2500\u2550".indexOf(c) >= 0 && !signs.isLamp(c);
        }
        return sure || text.contains("|") && (text.contains("--") || text.contains(":-"));
    }

    /** Takes the lamps away from each row that this text uses as a line, or as an empty line. */
    static void settle(List<Line> lines, Signs signs) {
        Rulers rulers = new Rulers(lines, signs);
        Line.Kind above = Line.Kind.EMPTY;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            if (mayBeOne(line)) {
                Line.Kind kind = rulers.kindOf(
                        line, above, i + 1 < lines.size() ? lines.get(i + 1).text() : "");
                lines.set(i, line.is(kind) ? line : line.as(kind));
            }
            above = lines.get(i).kind();
        }
    }

    /** Returns whether a row may be a ruler: it has only empty cells, or only one lamp that also draws lines. */
    static boolean mayBeOne(Line line) {
        String lamps = line.lamps();
        return !lamps.isEmpty() && (STROKES + Signs.EMPTY).indexOf(lamps.charAt(0)) >= 0 && Strings.isUniform(lamps);
    }

    /** Returns the kind of a row of equal cells: "-----" is no row among zeros, and ",,," none among any dark lamps. */
    private Line.Kind kindOf(Line line, Line.Kind above, String below) {
        char sign = line.lamps().charAt(0);
        boolean foreign = sign != Signs.EMPTY && !used.get(sign) && (signs.isLit(sign) ? usesLit : usesDark);
        boolean markdown = line.text().contains("|");
        if (markdown && (foreign || sign == '-' && above == Line.Kind.HEADER)) {
            return Line.Kind.RULER;
        }
        boolean opensTable = above != Line.Kind.ROW && above != Line.Kind.RULER;
        if (markdown && sign == Signs.EMPTY && opensTable && below.contains("-") && Strings.hasOnly(below, "-:| ")) {
            return Line.Kind.HEADER; // Markdown wants a header, so "| | | |" above "|-|-|-|" is an empty one
        }
        boolean underline = sign == '-' && line.is(Line.Kind.BOARD) && above == Line.Kind.TITLE; // 25 dashes, say
        return foreign || underline || sign == Signs.EMPTY && usesDark ? Line.Kind.EMPTY : line.kind();
    }
}
