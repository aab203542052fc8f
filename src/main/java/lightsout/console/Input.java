package lightsout.console;

import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import lightsout.game.Cell;
import lightsout.game.Puzzle;
import lightsout.game.Range;
import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.LineDecoder;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads options and values from System.in. A value stands on the line of its option (h 7), or else on the next. */
public final class Input {
    /** Far above every range, so that a height of 25 is refused and not read as 2. */
    private static final int MAX_NUMBER = 9999;

    private static final int ECHO_OF_LONG_LINE = 40;

    private final LineDecoder decoder = new LineDecoder(LineDecoder.MAX_LENGTH);
    private final Puzzle puzzle;
    private final Screen screen;

    /** The prompt that was shown last. */
    private String prompt = "";

    /** What follows the option on its line: the "7" of "h 7". */
    private String rest = "";

    /** Makes an input that knows this puzzle's cells, and prompts on this screen. */
    public Input(Puzzle puzzle, Screen screen) {
        this.puzzle = puzzle;
        this.screen = screen;
    }

    // ---- The assignment ----

    /** Skips the Enters, and returns the letter of the option that the next line chooses, as a capital. */
    public char leesoptie(Menu menu) throws IOException, Refusal {
        String line = skipEnters(menu.prompt());
        while (withoutSpecialKeys(line).startsWith("#")) { // a comment in a script
            line = skipEnters(menu.prompt());
        }
        if (line.length() == 1 && menu.byKey(line.charAt(0)).isPresent()) {
            rest = "";
            return Chars.upper(line.charAt(0));
        }
        Chooser.Choice choice = new Chooser(menu, puzzle, screen).choose(line); // "h 7", "stop", "c3" or a mistake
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
            screen.say(Text.READ_AS, number);
        }
        return number;
    }

    /** Reads byte by byte up to the next Enter, and returns that line. The end of input is an EOFException. */
    private String readLine() throws IOException {
        while (decoder.needsByte()) {
            decoder.feed(System.in.read());
        }
        if (!decoder.hasLine()) {
            screen.addLine(""); // ends the line of the prompt
            throw new EOFException();
        }
        return decoder.takeLine();
    }

    /** Shows a prompt, and returns the first line that is not empty. */
    private String skipEnters(Text question, Object... details) throws IOException, Refusal {
        String line = ask(question, details);
        while (isEmpty(line)) {
            line = askAgain();
        }
        return accept(line);
    }

    /** Returns what follows the option on its line, or else prompts for the next line and returns that. */
    String value(Text question, Object... details) throws IOException, Refusal {
        return hasValue() ? rest : withoutSpecialKeys(skipEnters(question, details));
    }

    /** Reads j or n, or one of their longer forms in either language. */
    boolean yesOrNo(Text question) throws IOException, Refusal {
        String text = value(question);
        return switch (Chars.upper(text)) {
            case "J", "JA", "Y", "YES" -> true;
            case "N", "NEE", "NO" -> false;
            default -> throw new Refusal(Text.NOT_YES_OR_NO, Chars.quoted(text));
        };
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
        String text = withoutSpecialKeys(accept(line));
        return text.isEmpty() ? " " : text;
    }

    /** Reads one or more cells, such as c3. */
    List<Cell> cells() throws IOException, Refusal {
        return CellNames.parse(value(Text.ASK_CELLS, puzzle.geometry().last()));
    }

    // ---- Additions: more on one line, and prompts that suit both a terminal and a script ----

    /** Returns whether anything follows the option on its line. */
    boolean hasValue() {
        return !rest.isEmpty();
    }

    /** Returns the cells on the option's line, as in "o c3 d4", or else the one under the cursor. */
    List<Cell> cellsOrCursor() throws Refusal {
        return hasValue() ? CellNames.parse(rest) : List.of(puzzle.cursor());
    }

    /** Returns all cursor keys of a line such as "wwso", in capitals, or else this one key. */
    String cursorKeys(char key) {
        return hasValue() ? rest : String.valueOf(key);
    }

    /** Reads a file name. At a terminal an empty line leaves the prompt, while a script skips it as always. */
    String fileName() throws IOException, Refusal {
        if (hasValue() || !screen.isTerminal()) {
            return value(Text.ASK_FILE);
        }
        screen.addLine(screen.language().say(Text.HOW_TO_LEAVE));
        String line = ask(Text.ASK_FILE);
        if (isEmpty(line)) {
            throw Refusal.notice(Text.NO_FILE_CHOSEN);
        }
        return withoutSpecialKeys(accept(line));
    }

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
            String shown = LineDecoder.isTooLong(line)
                    ? line.substring(0, line.offsetByCodePoints(0, ECHO_OF_LONG_LINE)) + "..."
                    : line;
            screen.addLine(Chars.printable(Chars.trim(shown)));
        }
    }

    /** Echoes a line and returns it without blanks at its ends, or refuses it if it is too long. */
    private String accept(String line) throws Refusal {
        echo(line);
        if (LineDecoder.isTooLong(line)) {
            throw new Refusal(Text.LINE_TOO_LONG);
        }
        return Chars.trim(line);
    }

    /** Returns the line without what keys such as Delete and F4 send. */
    static String withoutSpecialKeys(String line) {
        return Chars.trim(Escapes.dropped(line));
    }

    /** Returns whether the line holds only blanks; a cut-off line does not count. */
    static boolean isEmpty(String line) {
        return Chars.trim(line).isEmpty() && !LineDecoder.isTooLong(line);
    }
}
