package lightsout.text;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes the escape sequences that special keys send out of a text, each one whole and never past its line's end. */
public final class Escapes {
    private static final char ESC = 0x1B;

    /** ESC (\e) and what belongs to it. It is compiled only for a text that has an ESC, as that slows the start. */
    private static final String SEQUENCE = "\\e\\[\\[[ -/]*+[^\\e\n]?" // ESC [ [ A: F1 on the Linux console
            + "|\\e\\[\\d*+\\$" // ESC [ 7 $: Shift-Home in rxvt
            + "|\\e[\\[O][ -?]*+[^\\e\n]?" // ESC [ 3 ~ and ESC O S: Delete, F4, the arrows and most other keys
            + "|\\e[]PX^_][^\\e\n\\a]*+\\a?" // ESC ] title BELL: a text for the terminal itself
            + "|\\e[ -/]*+[^\\e\n]?"; // ESC x: Alt with a key

    /** Is never called: all methods are static. */
    private Escapes() {}

    /** Returns the text without its escape sequences. */
    public static String dropped(String text) {
        return text.indexOf(ESC) < 0 ? text : text.replaceAll(SEQUENCE, "");
    }

    /** Returns the line with a cursor key for each arrow, and without its other escape sequences. */
    public static String arrowsAsKeys(String line) {
        return line.indexOf(ESC) < 0
                ? line
                : Pattern.compile(SEQUENCE).matcher(line).replaceAll(Escapes::cursorKey);
    }

    /** Returns W, A, S or Z for either of the sequences that an arrow can send, and "" for any other. */
    private static String cursorKey(MatchResult sequence) {
        return switch (sequence.group().substring(1)) {
            case "[A", "OA" -> "W";
            case "[B", "OB" -> "Z";
            case "[C", "OC" -> "S";
            case "[D", "OD" -> "A";
            default -> "";
        };
    }
}
