package lightsout.additions.boards.lamps;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** A size that was stated. A side of 0 was left open. */
public record Size(int height, int width) {
    public static final Size OPEN = new Size(0, 0);

    /** Returns the size in a text, or OPEN if it lacks this form. Groups 1 and 2 are the sides; one gives a square. */
    public static Size in(String text, Pattern form) {
        Matcher sides = form.matcher(text);
        if (!sides.matches()) {
            return OPEN;
        }
        int height = Integer.parseInt(sides.group(1));
        return new Size(height, sides.group(2) == null ? height : Integer.parseInt(sides.group(2)));
    }

    /** Returns whether neither side was stated. */
    public boolean isOpen() {
        return height == 0 && width == 0;
    }

    /** Returns whether a board has the sides that were stated. */
    public boolean fits(Board board) {
        return (height == 0 || height == board.height()) && (width == 0 || width == board.width());
    }

    /** Returns whether a board has the sides that were stated, in either order. */
    public boolean fitsEitherWay(Board board) {
        return fits(board) || new Size(width, height).fits(board);
    }

    /** Refuses a board that has other sides than were stated. */
    public void require(Board board) throws Refusal {
        if (!fits(board)) {
            throw new Refusal(Text.OTHER_SIZE, board.height(), board.width(), this).onLine(board.line());
        }
    }

    /** Returns the width of a board of this size with so many lamps; a size that is open means a square. */
    int widthFor(int lamps) {
        if (width > 0) {
            return width;
        }
        return height > 0 ? lamps / height : (int) Math.sqrt(lamps);
    }

    /** Returns the size as a message shows it: "4 x 6", or "? x 6" if only the width was stated. */
    @Override
    public String toString() {
        return (height == 0 ? "?" : height) + " x " + (width == 0 ? "?" : width);
    }
}
