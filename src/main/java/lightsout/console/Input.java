package lightsout.console;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import lightsout.game.Cell;
import lightsout.game.Puzzle;
import lightsout.game.Range;
import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads options and values from System.in. A value stands on the line of its option (h 7), or else on the next. */
public final class Input {
    /** Far above every range, so that a height of 25 is refused and not read as 2. */
    private static final int MAX_NUMBER = 9999;

    /** The most characters in a line. */
    private static final int MAX_LENGTH = 10_000;

    /** A character takes four bytes at most, so these are enough to see that a line is too long. */
    private static final int MAX_BYTES = 4 * (MAX_LENGTH + 1);

    /** A terminal passes on no more bytes of a line than this, and drops the rest. */
    private static final int TERMINAL_BYTES = 4095;

    private static final int ECHO_OF_LONG_LINE = 40;
    private static final int END_OF_INPUT = -1;

    /** A minus right before the first digit (-5), or dots, commas or blanks between two digits (1.5, 5 7). */
    private static final String ANOTHER_NUMBER = "^\\D*[\\p{Pd}\\u2212]\\d|\\d[.,\\h]++\\d";

    private static final List<String> YES = List.of("J", "JA", "Y", "YES");
    private static final List<String> NO = List.of("N", "NEE", "NO");

    private final Puzzle puzzle;
    private final Screen screen;

    /** What ended the last line: a line feed, a carriage return, or the end of input. */
    private int lineEnd = '\n';

    /** The prompt that was shown last. */
    private String prompt = "";

    /** What follows the option on its line: the "7" of "h 7". */
    private String rest = "";

    /** Whether the last line was typed with keys such as Delete or the arrows. */
    private boolean hadSpecialKeys;

    /** Makes an input that knows this puzzle's cells, and prompts on this screen. */
    public Input(Puzzle puzzle, Screen screen) {
        this.puzzle = puzzle;
        this.screen = screen;
    }

    // ---- The assignment ----

    /** Skips the Enters, and returns the letter of the option that the next line chooses, as a capital. */
    public char leesoptie(Menu menu) throws IOException, Refusal {
        String line = skipEnters(menu.prompt());
        while (line.startsWith("#")) { // a comment in a script
            line = skipEnters(menu.prompt());
        }
        if (line.length() == 1 && menu.byKey(line.charAt(0)).isPresent()) {
            rest = "";
            return Chars.upper(line.charAt(0));
        }
        Chooser chooser = new Chooser(menu, screen.language(), puzzle.geometry());
        Chooser.Choice choice = chooser.choose(line); // "h 7", "stop", "c3" or a mistake
        rest = choice.value();
        return choice.key();
    }

    /** Reads a number character by character, and skips all that is no digit or would make it too large. */
    int leesgetal(Range range) throws IOException, Refusal {
        String text = value(Text.ASK_NUMBER, range.name(), range.least(), range.most());
        int number = 0;
        int digits = 0;
        for (char c : text.toCharArray()) {
            if (Chars.isDigit(c) && number * 10 + (c - '0') <= MAX_NUMBER) {
                number = number * 10 + (c - '0');
                digits++;
            }
        }
        if (digits == 0) {
            throw new Refusal(Text.NO_NUMBER, Chars.quoted(text), range.least(), range.most());
        }
        if (digits < text.length()) {
            if (Pattern.compile(ANOTHER_NUMBER).matcher(text).find()) {
                throw new Refusal(Text.NO_WHOLE_NUMBER, Chars.quoted(text), range.least(), range.most());
            }
            screen.say(Text.READ_AS, number);
        }
        return number;
    }

    /** Reads byte by byte up to the next Enter, and returns that line. The end of input is an EOFException. */
    private String readLine() throws IOException {
        int next = lineEnd == END_OF_INPUT ? END_OF_INPUT : System.in.read(); // a terminal would go on after Ctrl-D
        if (lineEnd == '\r' && next == '\n') { // Windows writes one Enter as these two
            next = System.in.read();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (next != '\n' && next != '\r' && next != END_OF_INPUT) {
            if (bytes.size() < MAX_BYTES) {
                bytes.write(next);
            }
            next = System.in.read();
        }
        lineEnd = next;
        if (next == END_OF_INPUT && bytes.size() == 0) {
            screen.addLine(""); // ends the line of the prompt
            throw new EOFException();
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Shows a prompt, and returns the first line that is not empty. */
    private String skipEnters(Text question, Object... details) throws IOException, Refusal {
        String line = ask(question, details);
        while (isEmpty(line)) {
            line = askAgain();
        }
        return accept(line, question);
    }

    /** Returns what follows the option on its line, or else prompts for the next line and returns that. */
    String value(Text question, Object... details) throws IOException, Refusal {
        return hasValue() ? rest : skipEnters(question, details);
    }

    /** Returns whether anything follows the option on its line. */
    boolean hasValue() {
        return !rest.isEmpty();
    }

    /** Reads j or n, or one of their longer forms in either language. */
    boolean yesOrNo(Text question) throws IOException, Refusal {
        String text = value(question);
        if (!YES.contains(Chars.upper(text)) && !NO.contains(Chars.upper(text))) {
            throw new Refusal(Text.NOT_YES_OR_NO, Chars.quoted(text));
        }
        return YES.contains(Chars.upper(text));
    }

    /** Reads a lamp's character. A line of blanks counts as the answer " ", so that it can be refused. */
    String character(Text question) throws IOException, Refusal {
        if (hasValue()) {
            return rest;
        }
        String line = ask(question);
        while (line.isEmpty()) {
            line = askAgain();
        }
        String text = accept(line, question);
        return text.isEmpty() ? " " : text;
    }

    /** Reads one or more cells, such as c3. */
    List<Cell> cells() throws IOException, Refusal {
        return CellNames.parse(value(Text.ASK_CELLS, puzzle.geometry().last()));
    }

    // ---- What those share: prompts that suit both a terminal and a script, and the checks of a line ----

    /** Shows a prompt, and returns the next line. */
    String ask(Text question, Object... details) throws IOException {
        prompt = screen.language().say(question, details);
        screen.prompt(prompt);
        return readLine();
    }

    /** Returns the line after an empty one. Only a terminal, where Enter has begun a new line, gets a new prompt. */
    String askAgain() throws IOException {
        if (screen.isTerminal()) {
            screen.prompt(prompt);
        }
        return readLine();
    }

    /** Shows the line of a script after its prompt, as a terminal does by itself; of an over-long one, the start. */
    void echo(String line) {
        if (!screen.isTerminal()) {
            String shown = isTooLong(line) ? Chars.start(line, ECHO_OF_LONG_LINE) + "..." : line;
            screen.addLine(Chars.printable(Chars.trim(shown)));
        }
    }

    /** Echoes and checks the answer to a question, and returns it without special keys and blanks at its ends. */
    private String accept(String line, Text question) throws Refusal {
        echo(line);
        check(line);
        String text = Escapes.dropped(line);
        hadSpecialKeys = !text.equals(line);
        if (hadSpecialKeys && question == Text.ASK_DRAW && Chooser.isCursorRun(Escapes.arrowsAsKeys(line))) {
            text = Escapes.arrowsAsKeys(line); // in Tekenen the arrows are W, A, S and Z
        }
        return Chars.trim(text);
    }

    /** Refuses a line that is too long, that a terminal has cut, or that has the NUL of another encoding. */
    void check(String line) throws Refusal {
        if (isTooLong(line)) {
            throw new Refusal(Text.LINE_TOO_LONG, MAX_LENGTH);
        }
        if (screen.isTerminal()) {
            refuseIfCut(line);
        }
        if (line.indexOf('\0') >= 0) {
            throw new Refusal(Text.NOT_UTF_8);
        }
    }

    /** Refuses a line from a terminal that is so long that its end may have been dropped. */
    static void refuseIfCut(String line) throws Refusal {
        if (line.getBytes(StandardCharsets.UTF_8).length >= TERMINAL_BYTES) {
            throw new Refusal(Text.LINE_CUT, TERMINAL_BYTES);
        }
    }

    /** Returns whether a line has more characters than are allowed. */
    private static boolean isTooLong(String line) {
        return line.codePointCount(0, line.length()) > MAX_LENGTH;
    }

    /** Returns whether the line holds only blanks; an over-long line does not count, as its end was not kept. */
    static boolean isEmpty(String line) {
        return Chars.trim(line).isEmpty() && !isTooLong(line);
    }

    // ---- Additions: more on one line, and files ----

    /** Returns the cells on the option's line, as in "o c3 d4", or else the one under the cursor. */
    List<Cell> cellsOrCursor() throws Refusal {
        return hasValue() ? CellNames.parse(rest) : List.of(puzzle.cursor());
    }

    /** Returns all cursor keys of a line such as "wwso", in capitals, or else this one key. */
    String cursorKeys(char key) {
        return hasValue() ? rest : String.valueOf(key);
    }

    /** Asks a question on a line of its own, and returns whether the answer is yes. */
    boolean confirms(Text question) throws IOException, Refusal {
        return YES.contains(Chars.upper(skipEnters(question)));
    }

    /** Reads a file name, and refuses one typed with special keys, as it may not be the name that was meant. */
    String fileName() throws IOException, Refusal {
        String name = hasValue() || !screen.isTerminal() ? value(Text.ASK_FILE) : fileNameOrLeave();
        if (hadSpecialKeys) {
            throw new Refusal(Text.SPECIAL_KEY_IN_NAME);
        }
        return name;
    }

    /** Prompts for a file name at a terminal, where an empty line goes back to the menu. */
    private String fileNameOrLeave() throws IOException, Refusal {
        screen.say(Text.HOW_TO_LEAVE);
        String line = ask(Text.ASK_FILE);
        if (isEmpty(line)) {
            throw Refusal.notice(Text.NO_FILE_CHOSEN);
        }
        return accept(line, Text.ASK_FILE);
    }
}
