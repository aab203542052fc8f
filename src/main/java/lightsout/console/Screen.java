package lightsout.console;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.text.Columns;
import lightsout.text.Language;
import lightsout.text.Text;

/** Writes all output. Messages and marks wait for the next board, and a whole screen is written at once. */
public final class Screen implements Puzzle.Watcher {
    public static final int COLUMNS = 80;
    private static final int NO_CURSOR = -1;

    /** --solve writes its answers when this many characters wait: that takes few writes, and little memory. */
    private static final int FULL_BUFFER = 30_000;

    // Pauses at a terminal. With all of them and the drawing, one command stays under five seconds.
    private static final int PAUSE_MILLIS = 400; // after one automatic move, at most
    private static final int ALL_PAUSES_MILLIS = 3600; // after all moves of a command together, at most
    private static final int CASE_MILLIS = 700; // after the line in which Los op names the bottom row

    // Colours. Each sets the background too, so the terminal's own does not matter.
    private static final String LIT = "\033[30;103m"; // black on yellow
    private static final String MARKED = "\033[97;44m"; // white on blue
    private static final String PLAIN = "\033[0m";

    private final OutputStream out;
    private final Mode mode;
    private final Language language;
    private final Puzzle puzzle;
    private final StringBuilder drawn = new StringBuilder();
    private final List<String> messages = new ArrayList<>();
    private final BitSet marks = new BitSet();

    /** Makes a screen that shows this puzzle on this stream. */
    public Screen(OutputStream out, Mode mode, Language language, Puzzle puzzle) {
        this.out = out;
        this.mode = mode;
        this.language = language;
        this.puzzle = puzzle;
    }

    // ---- The assignment ----

    /** Draws what follows every command: the board, the messages and the menu. */
    public void show(Menu menu) {
        drawBoard(menu == Menu.DRAW ? puzzle.cursor().bit() : NO_CURSOR);
        if (menu == Menu.PARAMETERS) {
            int height = puzzle.geometry().height();
            int width = puzzle.geometry().width();
            Text torus = puzzle.geometry().torus() ? Text.YES : Text.NO;
            say(Text.VALUES, height, width, puzzle.percentage(), puzzle.on(), puzzle.off(), torus, puzzle.pen());
        }
        showMessages();
        drawn.append(menu.line(language)).append('\n');
    }

    /** Draws an empty line, the rows and the letters, with [ ] around the cell whose bit is the cursor. */
    private void drawBoard(int cursor) {
        Geometry geometry = puzzle.geometry();
        BitSet lamps = puzzle.lamps();
        drawn.append('\n');
        for (int row = geometry.height() - 1; row >= 0; row--) {
            drawn.append(row < 9 ? " " : "").append(row + 1).append(" |");
            for (int column = 0; column < geometry.width(); column++) {
                int bit = new Cell(row, column).bit();
                String brackets = bit == cursor ? "[]" : marks.get(bit) ? "()" : "  ";
                drawCell(lamps.get(bit) ? puzzle.on() : puzzle.off(), lamps.get(bit), brackets);
            }
            drawn.append(row == geometry.height() - 1 ? "|  " + language.say(Text.COUNTER, puzzle.counter()) : "|");
            drawn.append('\n');
        }
        drawLetters(geometry, puzzle.pen());
        marks.clear();
    }

    /** Draws a lamp between two brackets or blanks. In colour, brackets are blue and a lit lamp is yellow. */
    private void drawCell(char lamp, boolean lit, String brackets) {
        boolean bare = brackets.isBlank();
        if (mode != Mode.COLOUR || bare && !lit) {
            drawn.append(brackets.charAt(0)).append(lamp).append(brackets.charAt(1));
            return;
        }
        String edge = bare ? LIT : MARKED;
        drawn.append(edge).append(brackets.charAt(0));
        drawn.append(lit ? LIT : edge).append(lamp);
        drawn.append(edge).append(brackets.charAt(1)).append(PLAIN);
    }

    /** Draws the column letters, followed by torus and pen when those are on. */
    private void drawLetters(Geometry geometry, int pen) {
        drawn.append("   ");
        for (int column = 0; column < geometry.width(); column++) {
            drawn.append("  ").append(new Cell(0, column).letter());
        }
        String settings = (geometry.torus() ? "  torus" : "") + (pen > 0 ? "  pen " + pen : "");
        drawn.append(settings.isEmpty() ? "" : "  " + settings).append('\n');
    }

    /** Shows the board after an automatic move, and pauses at a terminal. */
    @Override
    public void moved(Cell move, int movesInAll) throws IOException {
        mark(List.of(move));
        drawBoard(NO_CURSOR);
        say(Text.MOVE_MADE, move);
        showAndPause(pauseMillis(movesInAll));
    }

    /** Shows the bottom row and the moves that it calls for, and pauses at a terminal. */
    @Override
    public void foundCase(List<Cell> topRow) throws IOException {
        Geometry oneRow = new Geometry(1, puzzle.geometry().width(), false);
        String bottomRow = oneRow.picture(puzzle.lamps(), puzzle.on(), puzzle.off(), '/');
        say(Text.CASE, bottomRow, Cell.names(topRow, " "));
        showAndPause(CASE_MILLIS);
    }

    /** Adds a message, with these details in the gaps of its text. */
    public void say(Text text, Object... details) {
        messages.addAll(List.of(language.say(text, details).split("\n")));
    }

    /** Adds a message that is worded already, such as a refusal. */
    public void say(String message) {
        messages.add(message);
    }

    /** Writes everything that is waiting and then the prompt, as reading may block. */
    void prompt(String prompt) throws IOException {
        showMessages();
        drawn.append(prompt).append("> ");
        flush();
    }

    /** Adds a line that is never wrapped, such as an echo; it must not hold control codes. */
    public void addLine(String line) {
        showMessages();
        drawn.append(line).append('\n');
    }

    /** Writes what has been drawn and said, in UTF-8 whatever the locale. */
    public void flush() throws IOException {
        showMessages();
        out.write(drawn.toString().getBytes(StandardCharsets.UTF_8));
        drawn.setLength(0);
    }

    // ---- Additions: marks, wrapping, pauses, English and --solve ----

    /** Who is looking: a script gets an echo of its input, a terminal gets pauses and perhaps colour. */
    public enum Mode {
        SCRIPT,
        TERMINAL,
        COLOUR;

        /** Returns the mode of this run: a script, unless both input and output are a terminal. */
        public static Mode ofThisRun() {
            System.setProperty("jdk.console", "java.base"); // without it, JDK 22 to 24 take a pipe for a terminal
            return System.console() == null ? SCRIPT : ofTerminal(System.getenv());
        }

        /** Returns the mode of a terminal with these variables: with or without colour. */
        static Mode ofTerminal(Map<String, String> environment) {
            boolean known = isSet(environment, "TERM") || isSet(environment, "WT_SESSION");
            boolean unwanted = isSet(environment, "NO_COLOR") || "dumb".equals(environment.get("TERM"));
            return known && !unwanted ? COLOUR : TERMINAL;
        }

        /** Returns whether a variable is set; an empty one is not. */
        private static boolean isSet(Map<String, String> environment, String name) {
            return !environment.getOrDefault(name, "").isEmpty();
        }
    }

    /** Returns the language that the screen speaks. */
    public Language language() {
        return language;
    }

    /** Returns whether a person is at a terminal. */
    public boolean isTerminal() {
        return mode != Mode.SCRIPT;
    }

    /** Marks these cells on the next board only. */
    void mark(List<Cell> cells) {
        for (Cell cell : cells) {
            marks.set(cell.bit());
        }
    }

    /** Draws the waiting messages; one that is wider than 80 columns goes on in an indented line. */
    public void showMessages() {
        for (String message : messages) {
            String left = message;
            for (int fits = fitting(left); fits < left.length(); fits = fitting(left)) {
                int space = left.lastIndexOf(' ', fits);
                int cut = space > 2 ? space : fits;
                drawn.append(left.substring(0, cut).stripTrailing()).append('\n');
                left = "  " + left.substring(cut).stripLeading();
            }
            drawn.append(left).append('\n');
        }
        messages.clear();
    }

    /** Returns how many chars of the text fit on a line. */
    private static int fitting(String text) {
        int columns = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            columns += Columns.of(text.codePointAt(i));
            if (columns > COLUMNS) {
                return i;
            }
        }
        return text.length();
    }

    /** Writes all that is waiting, and gives a person at a terminal time to see it. */
    private void showAndPause(int millis) throws IOException {
        flush();
        if (isTerminal()) {
            try {
                Thread.sleep(millis);
            } catch (InterruptedException interrupted) {
                throw new InterruptedIOException(interrupted.getMessage());
            }
        }
    }

    /** Returns the pause after each of this many automatic moves: the more moves, the shorter. */
    static int pauseMillis(int movesInAll) {
        return Math.min(PAUSE_MILLIS, ALL_PAUSES_MILLIS / movesInAll);
    }

    /** Draws the board and the messages, without cursor or menu. */
    public void showAnswer() {
        drawBoard(NO_CURSOR);
        showMessages();
    }

    /** Writes what has been drawn, once that is a good deal. */
    public void flushIfFull() throws IOException {
        if (drawn.length() >= FULL_BUFFER) {
            flush();
        }
    }
}
