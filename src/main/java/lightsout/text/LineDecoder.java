package lightsout.text;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * Makes lines of the bytes that it is fed, in constant memory, for keyboard and files alike. The bytes are UTF-8,
 * unless they start with a UTF-16 BOM. A line ends in LF, CRLF or CR.
 */
public final class LineDecoder {
    /** The most characters in a line that is typed. */
    public static final int MAX_LENGTH = 10_000;

    /** The most that is held of a file or a pasted board: 1 MB. */
    public static final int MAX_TEXT = 1_000_000;

    private static final int CTRL_Z = 0x1A;
    private static final int NONE = -1;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final int maxBytes;
    private Charset charset = StandardCharsets.UTF_8;
    private int firstHalf = NONE;
    private boolean atStart = true;
    private boolean afterReturn;
    private boolean lineEnded;
    private boolean inputEnded;

    /** Makes a decoder that keeps enough of a line to tell that it has more characters than this. */
    public LineDecoder(int maxLength) {
        maxBytes = 4 * (maxLength + 2); // four bytes a character, after a BOM
    }

    /** Returns whether a line is over the limit; it may have been cut short, so it must be refused whole. */
    public static boolean isTooLong(String line) {
        return line.codePointCount(0, line.length()) > MAX_LENGTH;
    }

    /** Returns whether the line is still incomplete. The end of input is final, even at a terminal. */
    public boolean needsByte() {
        return !lineEnded && !inputEnded;
    }

    /** Takes what one read() returned: a byte, or -1 at the end of input. */
    public void feed(int value) {
        if (charset == StandardCharsets.UTF_8 || value == NONE) {
            addUnit(value);
        } else if (firstHalf == NONE) {
            firstHalf = value;
        } else {
            addUnit(charset == StandardCharsets.UTF_16BE ? firstHalf << 8 | value : value << 8 | firstHalf);
            firstHalf = NONE;
        }
    }

    /** Returns whether a line is ready to be taken; after the last one, none is. */
    public boolean hasLine() {
        return lineEnded || inputEnded && bytes.size() > 0;
    }

    /** Returns the completed line, without its line end and BOM. */
    public String takeLine() {
        String line = bytes.toString(charset == StandardCharsets.UTF_8 ? charset : StandardCharsets.UTF_16BE);
        bytes.reset();
        atStart = false;
        lineEnded = false;
        return line.startsWith("\uFEFF") ? line.substring(1) : line;
    }

    /** Handles one byte of UTF-8 or two of UTF-16, which end the input, end the line or belong to it. */
    private void addUnit(int unit) {
        if (unit == NONE || unit == CTRL_Z) {
            inputEnded = true;
        } else if (unit == '\r' || unit == '\n') {
            lineEnded = unit == '\r' || !afterReturn;
        } else if (bytes.size() < maxBytes) {
            if (charset != StandardCharsets.UTF_8) {
                bytes.write(unit >> 8); // UTF-16 is kept big-endian
            }
            bytes.write(unit);
        }
        afterReturn = unit == '\r';
        if (atStart && bytes.size() == 2) {
            detectUtf16();
        }
    }

    /** Switches to UTF-16 if the first two bytes are its BOM. */
    private void detectUtf16() {
        String mark = bytes.toString(StandardCharsets.ISO_8859_1);
        if (mark.equals("\u00FE\u00FF") || mark.equals("\u00FF\u00FE")) {
            charset = mark.charAt(0) == 0xFE ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
            bytes.reset();
        }
        atStart = false;
    }
}
