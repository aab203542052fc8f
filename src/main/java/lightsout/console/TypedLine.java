package lightsout.console;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** One line as it was typed, with its limits and its special keys, such as Delete and the arrows. */
record TypedLine(String typed) {
    /** The most characters in a line. */
    private static final int MAX_LENGTH = 10_000;

    /** A character takes four bytes at most, so these are enough to see that a line is too long. */
    static final int MAX_BYTES = 4 * (MAX_LENGTH + 1);

    /** The name of standard input as a file. */
    static final String STANDARD_INPUT = "/dev/stdin";

    /** A terminal passes on no more bytes of a line than this, and drops the rest. */
    private static final int TERMINAL_BYTES = 4095;

    private static final int ECHO_OF_LONG_LINE = 40;

    /** Returns the line without special keys, and without blanks at its ends. */
    String text() {
        return Chars.trim(Escapes.dropped(typed));
    }

    /** Returns the text for Tekenen, where the arrows in a line of cursor keys are W, A, S and Z. */
    String textWithArrows() {
        String keys = Escapes.arrowsAsKeys(typed);
        return hasSpecialKeys() && Chooser.isCursorRun(keys) ? Chars.trim(keys) : text();
    }

    /** Returns whether it was typed with keys such as Delete or the arrows. */
    boolean hasSpecialKeys() {
        return !Escapes.dropped(typed).equals(typed);
    }

    /** Returns whether it holds only blanks; an over-long line does not count, as its end was not kept. */
    boolean isBlank() {
        return Chars.trim(typed).isEmpty() && !isTooLong();
    }

    /** Returns the line as a transcript shows it: without control codes, and only its start if it is too long. */
    String shown() {
        String shown = isTooLong() ? Chars.start(typed, ECHO_OF_LONG_LINE) + "..." : typed;
        return Chars.printable(Chars.trim(shown));
    }

    /** Refuses a line that is too long, that a terminal has cut, or that has the NUL of another encoding. */
    void check(boolean atTerminal) throws Refusal {
        if (isTooLong()) {
            throw new Refusal(Text.LINE_TOO_LONG, MAX_LENGTH);
        }
        if (mayBeCut() && (atTerminal || isTerminal(STANDARD_INPUT))) {
            throw new Refusal(Text.LINE_CUT, TERMINAL_BYTES);
        }
        if (typed.indexOf('\0') >= 0) {
            throw new Refusal(Text.NOT_UTF_8);
        }
    }

    /** Refuses a text from a terminal if the end of any line in it may have been dropped. */
    static void refuseCutLines(String text) throws Refusal {
        for (String line : text.split("\n")) {
            if (new TypedLine(line).mayBeCut()) {
                throw new Refusal(Text.LINE_CUT, TERMINAL_BYTES);
            }
        }
    }

    /** Returns whether it is so long that a terminal would have dropped its end. */
    private boolean mayBeCut() {
        return typed.getBytes(StandardCharsets.UTF_8).length >= TERMINAL_BYTES;
    }

    /** Returns whether it has more characters than are allowed. */
    private boolean isTooLong() {
        return typed.codePointCount(0, typed.length()) > MAX_LENGTH;
    }

    /** Returns whether a file is a terminal of Linux, such as /dev/pts/3. */
    static boolean isTerminal(String file) {
        try {
            String device = Path.of(file).toRealPath().toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | InvalidPathException pipeOrOtherSystem) {
            return false;
        }
    }
}
