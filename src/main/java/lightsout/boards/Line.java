package lightsout.boards;

import java.util.List;
import lightsout.text.Refusal;
import lightsout.text.Text;

/**
 * A line of a written board, or a piece of one. The text "x,,0,?" has four fields, which are separate: each is one
 * cell. Its cells are "1 0?": 1 for a lit lamp, a blank for an empty field, 0 for a dark lamp, and any other character
 * is foreign. The fields of ".x/x." are not separate, so each character is a cell: "01/10".
 */
record Line(int number, String text, Origin origin, List<String> fields, boolean separate, String cells, int lamps) {
    /** Makes a line, and counts its lamps. */
    Line(int number, String text, Origin origin, List<String> fields, boolean separate, String cells) {
        this(number, text, origin, fields, separate, cells, Strings.count(cells, '0') + Strings.count(cells, '1'));
    }

    /** Returns the same line with other cells. */
    Line with(String otherCells) {
        return new Line(number, text, origin, fields, separate, otherCells);
    }

    /** Returns the number of its cells, the empty ones too. */
    int width() {
        return cells.length();
    }

    /** Returns a refusal that names this line. */
    Refusal refusal(Text reason, Object... details) {
        return new Refusal(reason, details).onLine(number);
    }

    /** Returns how many of its cells are of this kind. */
    int count(char kind) {
        return Strings.count(cells, kind);
    }

    /** Returns the number of its foreign cells. */
    int foreign() {
        return lamps == cells.length() ? 0 : cells.length() - lamps - count(' ') - count('/');
    }

    /** Returns whether it has lamps and nothing foreign. */
    boolean isRow() {
        return foreign() == 0 && lamps() > 0;
    }

    /** Returns whether it has a slash, as a whole board on one line does. */
    boolean hasSlash() {
        return cells.contains("/");
    }

    /** Returns whether it has lamps, and at least as many as foreign cells. */
    boolean isMostlyLamps() {
        return lamps > 0 && lamps >= foreign();
    }

    /** Returns whether it has over twice as many lamps as foreign cells, as a row with a typing error does. */
    boolean isNearlyAllLamps() {
        return lamps > 2 * foreign();
    }

    /** Returns its fields that are not empty. */
    List<String> filled() {
        return fields.stream().filter(field -> !field.isEmpty()).toList();
    }
}
