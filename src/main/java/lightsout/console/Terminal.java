package lightsout.console;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Guards against a terminal of Linux, which drops the end of a long line without a word. */
public final class Terminal {
    /** The name of standard input as a file. */
    private static final String STANDARD_INPUT = "/dev/stdin";

    /** A terminal passes on no more bytes of a line than this. */
    private static final int MAX_BYTES = 4095;

    /** Is never called: all methods are static. */
    private Terminal() {}

    /** Refuses a text from a terminal if the end of any line in it may have been dropped. */
    public static void refuseCutLines(String text) throws Refusal {
        for (String line : text.split("\n")) {
            if (mayHaveCut(line)) {
                throw cutLine();
            }
        }
    }

    /** Returns the refusal of a line that a terminal may have cut. */
    static Refusal cutLine() {
        return new Refusal(Text.LINE_CUT, MAX_BYTES);
    }

    /** Returns whether standard input is a terminal. It may be one even if the output is not. */
    public static boolean isInput(boolean bothAreTerminal) {
        return bothAreTerminal || isTerminal(STANDARD_INPUT);
    }

    /** Returns whether a line is so long that a terminal would have dropped its end. */
    static boolean mayHaveCut(String line) {
        return line.getBytes(StandardCharsets.UTF_8).length >= MAX_BYTES;
    }

    /** Returns whether a file is a terminal, such as /dev/pts/3. */
    public static boolean isTerminal(String file) {
        try {
            String device = Path.of(file).toRealPath().toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException | InvalidPathException pipeOrOtherSystem) {
            return false;
        }
    }
}
