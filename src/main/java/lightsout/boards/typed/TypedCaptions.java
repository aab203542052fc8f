package lightsout.boards.typed;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Caption;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.text.Chars;

/** Finds the name of a typed board, above it or on its line, and the minimum that this name states. */
final class TypedCaptions {
    /** What sets a name off, as in "## Level 1", "=== Level 1 ===" or "hard:". */
    private static final String MARKS = " \t,;:|=-#*/\"'`";

    /** A minimum as in "par 4" or "par: 4", but not "par 4.5". */
    private static final Pattern PAR = Pattern.compile("\\bPAR[ :=]*+(\\d++)(?!\\.\\d)");

    /** A minimum as in "4 moves" or "1 zet", but not in "level 2-4 moves" or "level 4 moves: 7". */
    private static final Pattern MOVES =
            Pattern.compile("(?<!\\w|\\d[.-])(\\d++) ?(?:MOVES?|ZET(?:TEN)?)\\b(?! ?[:=] ?\\d)");

    /** Is never called: all methods are static. */
    private TypedCaptions() {}

    /** Returns the caption in the title or the number right above the line at this index, if there is one. */
    static Caption above(List<Line> lines, int index) {
        boolean gap = false;
        for (int i = index - 1; i >= 0; i--) {
            Line line = lines.get(i);
            if (line.hasLamps() || line.is(Line.Kind.LABEL)) {
                break;
            }
            if (line.is(Line.Kind.NUMBER)) {
                return new Caption(Strings.strip(line.text(), " \t,;:"), "");
            }
            if (line.is(Line.Kind.TITLE)
                    && hasLetterOrDigit(line.text())
                    && !line.text().startsWith("```")) {
                return gap && touchesBoardAbove(lines, i) ? Caption.NONE : of(line.text());
            }
            gap |= line.is(Line.Kind.EMPTY);
        }
        return Caption.NONE;
    }

    /** Returns whether a title hangs under a board. With an empty line after it, it is about that board. */
    private static boolean touchesBoardAbove(List<Line> lines, int title) {
        int i = title;
        while (i > 0 && lines.get(i).is(Line.Kind.TITLE)) {
            i--;
        }
        return lines.get(i).hasLamps() || lines.get(i).is(Line.Kind.LABEL);
    }

    /** Returns the caption in the rest of a board's line: "7 hard" for "7,010/111/010,hard". */
    static Caption beside(Line line, Signs signs) {
        String text = line.text().replace(" /", "/").replace("/ ", "/");
        StringBuilder board = new StringBuilder();
        for (char sign : line.lamps().toCharArray()) {
            board.append(Signs.written(sign));
        }
        int start = text.indexOf(board.toString());
        if (start < 0) { // lamps with blanks between them, as in "7: 110 001 011", can only have an index
            boolean indexed =
                    new Rows(signs).board(Margins.withoutBullet(line.text())).isEmpty();
            return indexed ? of(Margins.index(line)) : Caption.NONE;
        }
        String before = Strings.strip(text.substring(0, start), MARKS);
        String rest = before + " " + Strings.strip(text.substring(start + board.length()), MARKS);
        return hasLetterOrDigit(rest) ? of(rest) : Caption.NONE;
    }

    /** Returns the caption with this text as its name. Most names state no minimum, and meet no pattern. */
    private static Caption of(String text) {
        String name = Strings.strip(text, MARKS);
        String capitals = Chars.upper(name);
        if (capitals.contains("PAR") || capitals.contains("MOVE") || capitals.contains("ZET")) {
            for (Pattern form : List.of(PAR, MOVES)) {
                Matcher minimum = form.matcher(capitals);
                if (minimum.find()) {
                    return new Caption(name, minimum.group(1));
                }
            }
        }
        return new Caption(name, "");
    }

    /** Returns whether a text is more than markup such as "];". */
    private static boolean hasLetterOrDigit(String text) {
        for (char c : text.toCharArray()) {
            if (Character.isLetterOrDigit(c)) {
                return true;
            }
        }
        return false;
    }
}
