package lightsout.additions.answers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import lightsout.additions.arguments.Errors;
import lightsout.additions.arguments.Flag;
import lightsout.additions.arguments.Flags;
import lightsout.additions.arguments.Source;
import lightsout.additions.boards.lamps.Board;
import lightsout.console.Screen;
import lightsout.game.Answer;
import lightsout.game.Puzzle;
import lightsout.text.Chars;
import lightsout.text.Columns;
import lightsout.text.Language;
import lightsout.text.Text;

/** The output of --check: a line for each level that does not pass and a count, or JSON for every level. */
final class CheckReport {
    private static final int UNSOLVABLE = -1;

    /** A level that does not pass, its number in its source, and its true minimum or UNSOLVABLE. */
    private record Failure(Board board, int number, int fewest) {}

    /** The place of a minimum that has no board. */
    private record Skipped(Source source, int line) {}

    private final Flags flags;
    private final Puzzle puzzle;
    private final Screen screen;
    private final Language language;

    /** The failures of the present source. They wait for its end, so that their columns can be aligned. */
    private final List<Failure> failures = new ArrayList<>();

    /** The first minimum without a board in each source that has one. */
    private final List<Skipped> skippedMinima = new ArrayList<>();

    private int boards;
    private int withMinimum;
    private int unsolvable;
    private int wrong;
    private int unchecked;

    /** Makes a report that has counted nothing yet. */
    CheckReport(Flags flags, Puzzle puzzle, Screen screen) {
        this.flags = flags;
        this.puzzle = puzzle;
        this.screen = screen;
        this.language = flags.language();
    }

    /** Holds a level against the minimum that it states, and counts it. */
    void add(Board board, Answer answer, int number) {
        int fewest = answer.solvable() ? answer.moves().cardinality() : UNSOLVABLE;
        String stated = board.minimum();
        boolean passes = answer.solvable() && stated.equals(String.valueOf(fewest));
        boards++;
        withMinimum += stated.isEmpty() ? 0 : 1;
        if (!answer.solvable()) {
            unsolvable++;
        } else if (stated.isEmpty()) {
            unchecked++;
        } else if (!passes) {
            wrong++;
        }
        if (flags.has(Flag.JSON)) {
            screen.addLine(json(board, fewest));
        } else if (!passes) {
            failures.add(new Failure(board, number, fewest));
        }
    }

    /** Notes that a source states a minimum on this line that no board was found for. */
    void addSkippedMinimum(Source source, int line) {
        skippedMinima.add(new Skipped(source, line));
    }

    /** Prints the failures of a source in columns: the name, the line, and what is wrong. */
    void endSource(Source source) throws IOException {
        int nameColumns = 0;
        int lastLine = 0;
        for (Failure failure : failures) {
            nameColumns = Math.max(nameColumns, Columns.of(nameOf(failure)));
            lastLine = Math.max(lastLine, failure.board().line());
        }
        String where = flags.sources().size() > 1 ? Chars.printable(source.name(language)) + " " : "";
        String linePrefix = where + language.say(Text.LINE) + " ";
        for (Failure failure : failures) {
            String line = padded(
                    String.valueOf(failure.board().line()),
                    String.valueOf(lastLine).length());
            screen.addLine(padded(nameOf(failure), nameColumns) + " " + linePrefix + line + "  " + faultOf(failure));
            screen.flushIfFull();
        }
        failures.clear();
    }

    /** Prints the count over all sources, unless none gave a board. */
    void end() {
        if (boards > 0 && !flags.has(Flag.JSON)) {
            Text noun = boards == 1 ? Text.BOARD : Text.BOARDS;
            screen.addLine(language.say(Text.CHECKED, boards, noun, withMinimum, unsolvable, wrong));
        }
    }

    /** Says on stderr what to do about the levels without a minimum, or else about a minimum without a board. */
    void advise(Errors errors) {
        if (unchecked > 0) {
            errors.say(Text.HOW_TO_STATE_MINIMUM);
            return;
        }
        for (Skipped skipped : skippedMinima) {
            errors.say(Text.SKIPPED_MINIMUM, skipped.source().name(language), skipped.line());
        }
    }

    /** Returns whether any level that can be solved states another minimum than its true one. */
    boolean foundWrongMinimum() {
        return wrong > 0;
    }

    /** Returns whether any level that can be solved states no minimum that was found, or a minimum has no board. */
    boolean missedMinimum() {
        return unchecked > 0 || !skippedMinima.isEmpty();
    }

    /** Returns the name of a level, or its number if it has none. */
    private String nameOf(Failure failure) {
        String name = failure.board().shownName();
        return name.isEmpty() ? language.say(Text.BOARD) + " " + failure.number() : name;
    }

    /** Returns what is wrong with a level. */
    private String faultOf(Failure failure) {
        if (failure.fewest() == UNSOLVABLE) {
            return language.say(Text.CANNOT_BE_SOLVED);
        }
        if (failure.board().minimum().isEmpty()) {
            return language.say(Text.NO_MINIMUM, failure.fewest());
        }
        return language.say(Text.WRONG_MINIMUM, failure.board().minimum(), failure.fewest());
    }

    /** Returns a text with blanks after it, up to this many columns. */
    private static String padded(String text, int columns) {
        return text + " ".repeat(columns - Columns.of(text));
    }

    /** Returns a level as JSON, with null for what is absent. */
    private String json(Board board, int fewest) {
        String name = board.name();
        String stated = board.minimum();
        return "{\"name\":" + (name.isEmpty() ? "null" : jsonString(name))
                + ",\"line\":" + board.line()
                + ",\"board\":\"" + board.rows()
                + "\",\"torus\":" + puzzle.geometry().torus()
                + ",\"stated\":" + (stated.isEmpty() ? "null" : stated)
                + ",\"fewest\":" + (fewest == UNSOLVABLE ? "null" : String.valueOf(fewest)) + "}";
    }

    /** Returns a text as a string of JSON in plain ASCII, so that it has no control code in any encoding. */
    private static String jsonString(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            if (c == '"' || c == '\\') {
                json.append('\\').append(c);
            } else if (c < ' ' || c > '~') {
                json.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                json.append(c);
            }
        }
        return json.append('"').toString();
    }
}
