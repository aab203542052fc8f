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
import lightsout.text.Refusal;
import lightsout.text.Text;
import lightsout.text.YesNo;

/** Reads options and values from System.in. A value stands on the line of its option (h 7), or else on the next. */
public final class Input {
    /** Far above every range, so that a height of 25 is refused and not read as 2. */
    private static final int MAX_NUMBER = 9999;

    private static final int END_OF_INPUT = -1;

    /** A minus right before the first digit (-5), or dots, commas or blanks between two digits (1.5, 5 7). */
    private static final String ANOTHER_NUMBER = "^\\D*[\\p{Pd}\\u2212]\\d|\\d[.,\\h]++\\d";

    private final Puzzle puzzle;
    private final Screen screen;

    /** What ended the last line: a line feed, a carriage return, or the end of input. */
    private int lineEnd = '\n';

    /** The prompt that was shown last. */
    private String prompt = "";

    /** What follows the option on its line: the "7" of "h 7". */
    private String rest = "";

    /** The line that was accepted last. */
    private TypedLine accepted = new TypedLine("");

    /** Makes an input that knows this puzzle's cells, and prompts on this screen. */
    public Input(Puzzle puzzle, Screen screen) {
        this.puzzle = puzzle;
        this.screen = screen;
    }

    // ---- The assignment ----

    /** Skips the Enters, and returns the letter of the option that the next line chooses, as a capital. */
    public char leesoptie(Menu menu) throws IOException, Refusal {
        String line = skipEnters(menu.prompt()).textIn(menu);
        while (line.startsWith("#")) { // a comment in a script
            line = skipEnters(menu.prompt()).textIn(menu);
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
    public int leesgetal(Range range) throws IOException, Refusal {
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
    private TypedLine readLine() throws IOException {
        int next = lineEnd == END_OF_INPUT ? END_OF_INPUT : System.in.read(); // a terminal would go on after Ctrl-D
        if (lineEnd == '\r' && next == '\n') { // Windows writes one Enter as these two
            next = System.in.read();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        while (next != '\n' && next != '\r' && next != END_OF_INPUT) {
            if (bytes.size() < TypedLine.MAX_BYTES) {
                bytes.write(next);
            }
            next = System.in.read();
        }
        lineEnd = next;
        if (next == END_OF_INPUT && bytes.size() == 0) {
            screen.addLine(""); // ends the line of the prompt
            throw new EOFException();
        }
        return new TypedLine(bytes.toString(StandardCharsets.UTF_8));
    }

    /** Shows a prompt, and returns the first line that is not empty. */
    private TypedLine skipEnters(Text question, Object... details) throws IOException, Refusal {
        TypedLine line = ask(question, details);
        while (line.isBlank()) {
            line = askAgain();
        }
        return accept(line);
    }

    /** Returns what follows the option on its line, or else prompts for the next line and returns that. */
    public String value(Text question, Object... details) throws IOException, Refusal {
        return hasValue() ? rest : skipEnters(question, details).text();
    }

    /** Returns whether anything follows the option on its line. */
    public boolean hasValue() {
        return !rest.isEmpty();
    }

    /** Reads j or n, or one of their longer forms in either language. */
    public boolean yesOrNo(Text question) throws IOException, Refusal {
        String text = value(question);
        if (!YesNo.YES.contains(Chars.upper(text)) && !YesNo.NO.contains(Chars.upper(text))) {
            throw new Refusal(Text.NOT_YES_OR_NO, Chars.quoted(text));
        }
        return YesNo.YES.contains(Chars.upper(text));
    }

    /** Reads a lamp's character. A line of blanks counts as the answer " ", so that it can be refused. */
    public String character(Text question) throws IOException, Refusal {
        if (hasValue()) {
            return rest;
        }
        TypedLine line = ask(question);
        while (line.typed().isEmpty()) {
            line = askAgain();
        }
        String text = accept(line).text();
        return text.isEmpty() ? " " : text;
    }

    /** Reads one or more cells, such as c3. */
    public List<Cell> cells() throws IOException, Refusal {
        return CellNames.parse(value(Text.ASK_CELLS, puzzle.geometry().last()));
    }

    // ---- What those share: prompts that suit both a terminal and a script ----

    /** Shows a prompt, and returns the next line. */
    public TypedLine ask(Text question, Object... details) throws IOException {
        prompt = screen.language().say(question, details);
        screen.prompt(prompt);
        return readLine();
    }

    /** Returns the line after an empty one. Only a terminal, where Enter has begun a new line, gets a new prompt. */
    public TypedLine askAgain() throws IOException {
        if (screen.isTerminal()) {
            screen.prompt(prompt);
        }
        return readLine();
    }

    /** Shows the line of a script after its prompt, as a terminal does by itself. */
    public void echo(TypedLine line) {
        if (!screen.isTerminal()) {
            screen.addLine(line.shown());
        }
    }

    /** Echoes and checks the answer to a prompt, and returns it. */
    private TypedLine accept(TypedLine line) throws Refusal {
        echo(line);
        line.check(screen.isTerminal());
        accepted = line;
        return line;
    }

    // ---- Additions: more on one line, and files ----

    /** Returns the cells on the option's line, as in "o c3 d4", or else the one under the cursor. */
    public List<Cell> cellsOrCursor() throws Refusal {
        return hasValue() ? CellNames.parse(rest) : List.of(puzzle.cursor());
    }

    /** Returns all cursor keys of a line such as "wwso", in capitals, or else this one key. */
    public String cursorKeys(char key) {
        return hasValue() ? rest : String.valueOf(key);
    }

    /** Asks a question on a line of its own, and returns whether the answer is yes. */
    public boolean confirms(Text question) throws IOException, Refusal {
        return YesNo.YES.contains(Chars.upper(skipEnters(question).text()));
    }

    /** Reads a file name, and refuses one typed with special keys, as it may not be the name that was meant. */
    public String fileName() throws IOException, Refusal {
        String name = hasValue() || !screen.isTerminal() ? value(Text.ASK_FILE) : fileNameOrLeave();
        if (accepted.hasSpecialKeys()) {
            throw new Refusal(Text.SPECIAL_KEY_IN_NAME);
        }
        return name;
    }

    /** Prompts for a file name at a terminal, where an empty line goes back to the menu. */
    private String fileNameOrLeave() throws IOException, Refusal {
        screen.say(Text.HOW_TO_LEAVE);
        TypedLine line = ask(Text.ASK_FILE);
        if (line.isBlank()) {
            throw Refusal.notice(Text.NO_FILE_CHOSEN);
        }
        return accept(line).text();
    }
}
