package lightsout.boards.lamps;

import lightsout.text.Chars;

/**
 * What a pack says of a level: its name, and the fewest moves that it claims. Either is empty if the pack is silent.
 * The minimum stays a text, as a pack may claim a number of any length, or something that is no number.
 */
public record Caption(String name, String minimum) {
    /** A name is cut at this many characters. */
    private static final int MAX_NAME = 40;

    public static final Caption NONE = new Caption("", "");

    /** Cuts the name. */
    public Caption {
        name = Chars.start(name, MAX_NAME);
    }

    /** Returns the minimum if it is a whole number, without the zero of 07, and else an empty string. */
    public String wholeMinimum() {
        int zeros = 0;
        while (zeros < minimum.length() - 1 && minimum.charAt(zeros) == '0') {
            zeros++;
        }
        return Chars.isNumber(minimum) ? minimum.substring(zeros) : "";
    }

    /** Returns whether it claims a minimum that cannot be checked, such as "about 4". */
    public boolean hasUnclearMinimum() {
        return !minimum.isEmpty() && !Chars.isNumber(minimum);
    }

    /** Returns whether it has neither a name nor a minimum. */
    public boolean isEmpty() {
        return name.isEmpty() && minimum.isEmpty();
    }

    /** Returns this caption, with the other name if it has none itself. */
    public Caption orNamed(String other) {
        return name.isEmpty() ? new Caption(other, minimum) : this;
    }

    /** Returns the name as the screen may show it, without control codes. */
    public String shownName() {
        return Chars.start(Chars.printable(name), MAX_NAME).stripTrailing();
    }
}
