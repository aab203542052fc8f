package lightsout.boards.typed;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Knows the lines that number or size the board under them, which may look like lamps: "10" or "10 10". */
final class Numbers {
    /** Two sides, as in "4 6" or "4x6". */
    private static final Pattern SIZE = Pattern.compile(" *+([1-9]\\d?)(?: ?[x\u00D7] ?| )([1-9]\\d?):? *+");

    /** A number such as "2", "#10", "[3]" or "L4:"; with a dot, "#1." is lamps. */
    private static final Pattern NUMBER =
            Pattern.compile("(?!#.*\\.)[\\[#; ]*+[A-NP-W]?([1-9]\\d?)(?:[\\].):]|[,;\t]*+) *+");

    /** Is never called: all methods are static. */
    private Numbers() {}

    /** Returns whether a text has the form of a size line. */
    static boolean isSize(String text) {
        return SIZE.matcher(text).matches();
    }

    /** Refuses a board that does not have the sides that a size line states. */
    static void requireSize(Line stated, Board board) throws Refusal {
        Matcher size = SIZE.matcher(Margins.withoutBullet(stated.text()));
        if (size.matches() && !board.hasSides(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)))) {
            throw stated.refusal(Text.NOT_THE_STATED_SIZE, board.height(), board.width(), stated.shown());
        }
    }

    /** Returns the value of a number line, and 0 for a line of any other kind. */
    static int valueOf(Line line) {
        Matcher number = NUMBER.matcher(line.text());
        return line.is(Line.Kind.NUMBER) && number.matches() ? Integer.parseInt(number.group(1)) : 0;
    }

    /** Returns whether a line looks like a number, or has lamps that look like a size. */
    static boolean mayBeOne(Line line) {
        return NUMBER.matcher(line.text()).matches() || line.hasLamps() && isSize(line.text());
    }

    /** Makes a number or a size of each line that looks like one, and is too short to be a row of the next board. */
    static void settle(List<Line> lines, Signs signs) {
        boolean writesDark = writesDarkLamps(lines, signs);
        int widthBelow = 0;
        for (int i = lines.size() - 1; i >= 0; i--) {
            Line line = lines.get(i);
            if (isNumber(line, widthBelow) && (writesDark || line.cells().indexOf(Signs.EMPTY) < 0)) { // not "1,,"
                lines.set(i, line.as(Line.Kind.NUMBER));
            } else if (line.hasLamps() && line.text().length() < widthBelow && isSize(line.text())) {
                lines.set(i, line.as(Line.Kind.SIZE));
            } else if (line.hasLamps()) {
                widthBelow = line.cellCount();
            }
        }
    }

    /** Returns whether a line is a number too short for a row of this width; "10" above "010" may lack a lamp. */
    private static boolean isNumber(Line line, int width) {
        String bare = Strings.strip(line.text(), "[].): ,;\t");
        return bare.length() + (Strings.isBinary(bare) ? 1 : 0) < width
                && NUMBER.matcher(line.text()).matches();
    }

    /** Returns whether any row writes a dark lamp, its index aside. */
    private static boolean writesDarkLamps(List<Line> lines, Signs signs) {
        for (Line line : lines) {
            if (line.is(Line.Kind.ROW) && signs.hasDark(line.indexed().isEmpty() ? line.lamps() : line.indexed())) {
                return true;
            }
        }
        return false;
    }
}
