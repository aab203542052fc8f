package lightsout.console;

import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** One line as it was typed, with its limits and its special keys, such as Delete and the arrows. */
public record TypedLine(String typed) {
    /** The most characters in a line. */
    private static final int MAX_LENGTH = 10_000;

    /** A character takes four bytes at most, so these are enough to see that a line is too long. */
    static final int MAX_BYTES = 4 * (MAX_LENGTH + 1);

    private static final int ECHO_OF_LONG_LINE = 40;

    /** Returns the line without special keys, and without blanks at its ends. */
    String text() {
        return Chars.trim(Escapes.dropped(typed));
    }

    /** Returns the text for a menu. In Tekenen, the arrows in a line of cursor keys are W, A, S and Z. */
    String textIn(Menu menu) {
        if (menu != Menu.DRAW || !hasSpecialKeys()) {
            return text();
        }
        String keys = Escapes.arrowsAsKeys(typed);
        return Chooser.isCursorRun(keys) ? Chars.trim(keys) : text();
    }

    /** Returns whether it was typed with keys such as Delete or the arrows. */
    boolean hasSpecialKeys() {
        return !Escapes.dropped(typed).equals(typed);
    }

    /** Returns whether it holds only blanks; an over-long line does not count, as its end was not kept. */
    public boolean isBlank() {
        return Chars.trim(typed).isEmpty() && !isTooLong();
    }

    /** Returns the line as a transcript shows it: without control codes, and only its start if it is too long. */
    String shown() {
        String shown = isTooLong() ? Chars.start(typed, ECHO_OF_LONG_LINE) + "..." : typed;
        return Chars.printable(Chars.trim(shown));
    }

    /** Refuses a line that is too long, that a terminal has cut, or that has the NUL of another encoding. */
    public void check(boolean atTerminal) throws Refusal {
        if (isTooLong()) {
            throw new Refusal(Text.LINE_TOO_LONG, MAX_LENGTH);
        }
        if (Terminal.mayHaveCut(typed) && Terminal.isInput(atTerminal)) {
            throw Terminal.cutLine();
        }
        if (typed.indexOf('\0') >= 0) {
            throw new Refusal(Text.NOT_UTF_8);
        }
    }

    /** Returns whether it has more characters than are allowed. */
    private boolean isTooLong() {
        return typed.codePointCount(0, typed.length()) > MAX_LENGTH;
    }
}
