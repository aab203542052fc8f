package lightsout.boards.fields;

import java.util.ArrayList;
import java.util.List;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Strings;
import lightsout.game.Cell;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/**
 * What the fields of a level say about its board. Size holds the one or two numbers of a field "size". An answer is a
 * line that --json wrote, whose board without slashes is one row.
 */
record Stated(int width, int height, List<Integer> size, String torus, boolean answer) {
    static final Stated NOTHING = new Stated(BoardMaker.NONE, BoardMaker.NONE, List.of(), "", false);

    private static final List<String> YES = List.of("TRUE", "WAAR", "1", "J", "JA", "Y", "YES");
    private static final List<String> NO = List.of("FALSE", "ONWAAR", "0", "N", "NEE", "NO", "NULL", "NONE", "");

    /** A side has at most this many digits. */
    private static final int MAX_DIGITS = 2;

    /** Returns what an item of this level states: its own fields, and else the width, size and torus around it. */
    Stated inside(Node item) {
        return new Stated(width, BoardMaker.NONE, size, torus, false).with(item);
    }

    /** Returns these statements, changed by the fields of a node. */
    Stated with(Node level) {
        String ownWidth = valueOf(level, "width", "cols", "columns");
        String ownHeight = valueOf(level, "height", "rows");
        String ownTorus = valueOf(level, "torus");
        boolean counted = Chars.isNumber(valueOf(level, "solutions"))
                || !valueOf(level, "fewest").isEmpty();
        return new Stated(
                ownWidth.isEmpty() ? width : side(ownWidth),
                ownHeight.isEmpty() ? height : side(ownHeight),
                level.field("size").map(Stated::sides).orElse(size),
                ownTorus.isEmpty() ? torus : ownTorus,
                answer || counted && !ownTorus.isEmpty());
    }

    /** Returns whether any side is stated. */
    boolean hasSize() {
        return width != BoardMaker.NONE || height != BoardMaker.NONE || !size.isEmpty();
    }

    /** Returns the width at which this many flat lamps are cut, or NONE if the fields do not tell. */
    int widthOf(int lamps) {
        if (answer) {
            return lamps;
        }
        if (width != BoardMaker.NONE) {
            return width;
        }
        if (height != BoardMaker.NONE) {
            return lamps / height;
        }
        return size.size() == 1 && size.get(0) * size.get(0) == lamps ? size.get(0) : BoardMaker.NONE;
    }

    /** Returns whether a board has the height and the size stated. One number is a side, or the count of lamps. */
    boolean fits(Board board) {
        boolean sizeFits = switch (size.size()) {
            case 0 -> true;
            case 1 ->
                List.of(board.height(), board.width(), board.height() * board.width())
                        .containsAll(size);
            case 2 -> board.hasSides(size.get(0), size.get(1));
            default -> false;
        };
        return sizeFits && (height == BoardMaker.NONE || height == board.height());
    }

    /** Returns whether the level on this line is a torus, and refuses a value such as "maybe". */
    boolean isTorus(int line) throws Refusal {
        String word = Chars.upper(torus);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new Refusal(Text.UNCLEAR_TORUS, Chars.quoted(torus)).onLine(line);
        }
        return YES.contains(word);
    }

    /** Returns the word or string in the first of these fields that has one, or else an empty string. */
    private static String valueOf(Node level, String... names) {
        for (String name : names) {
            for (Node item : level.items()) {
                if (item.name().equalsIgnoreCase(name)
                        && !item.is(Node.Kind.BRACKET)
                        && !item.text().isBlank()) {
                    return withoutDecimals(item.text().strip());
                }
            }
        }
        return "";
    }

    /** Returns a whole number without the decimals that a spreadsheet gives it, as in 5.0 or 5,00. */
    static String withoutDecimals(String text) {
        int point = Strings.next(text, ".,", 0);
        boolean decimals = point < text.length() && Strings.hasOnly(text.substring(point + 1), "0");
        return decimals && Chars.isNumber(text.substring(0, point)) ? text.substring(0, point) : text;
    }

    /** Returns the sides in a field "size": 5, "4x6" or [4, 6]. It has none if any cannot be a side. */
    private static List<Integer> sides(Node field) {
        List<Integer> sides = new ArrayList<>();
        for (Node part : field.is(Node.Kind.BRACKET) ? field.items() : List.of(field)) {
            for (String number : Strings.words(part.text(), "xX\u00D7")) {
                sides.add(side(withoutDecimals(number)));
            }
        }
        return sides.contains(BoardMaker.NONE) ? List.of() : sides;
    }

    /** Returns a number if a side can be that long, and else NONE: "width": 600 is in pixels. */
    private static int side(String text) {
        int side = Chars.isNumber(text) && text.length() <= MAX_DIGITS ? Integer.parseInt(text) : BoardMaker.NONE;
        return side <= Cell.MAX_SIDE ? side : BoardMaker.NONE;
    }
}
