package lightsout.console;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lightsout.boards.Board;
import lightsout.boards.BoardReader;
import lightsout.files.Disk;
import lightsout.game.Answer;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** --solve: answers every board of some sources, without the menus. Only the answers go to the screen. */
public final class Batch {
    private static final String STANDARD_INPUT = "-";

    // The exit codes; the first that applies is given.
    private static final int REFUSED = 1;
    private static final int UNSOLVABLE = 3;

    private final Flags flags;
    private final Puzzle puzzle;
    private final Screen screen;
    private final PrintStream err;
    private final Disk disk;
    private final List<Integer> rowWidths = new ArrayList<>(); // of the arguments that were a board of one row
    private boolean refused;
    private boolean unsolvable;

    /** Makes a batch that solves on this puzzle, and says all but the answers on err. */
    public Batch(Flags flags, Puzzle puzzle, Screen screen, PrintStream err, Disk disk) {
        this.flags = flags;
        this.puzzle = puzzle;
        this.screen = screen;
        this.err = err;
        this.disk = disk;
    }

    /** Answers every source on the command line, or standard input if there is none, and returns the exit code. */
    public int run() throws IOException {
        if (flags.sources.isEmpty() && screen.isTerminal()) {
            remark(Text.HOW_TO_SOLVE);
        }
        for (String argument : flags.sources.isEmpty() ? List.of(STANDARD_INPUT) : flags.sources) {
            answerSource(argument);
            screen.flush();
        }
        if (rowWidths.size() > 1 && Collections.frequency(rowWidths, rowWidths.get(0)) == flags.sources.size()) {
            String apart = Chars.quoted(String.join(" ", flags.sources));
            remark(Text.ROWS_AS_ARGUMENTS, apart, apart.replace(' ', '/'));
        }
        return refused ? REFUSED : unsolvable ? UNSOLVABLE : 0;
    }

    /** Answers one source: standard input, a file, or else the board that the argument itself is. */
    private void answerSource(String argument) throws IOException {
        BoardReader reader = new BoardReader(puzzle.on(), puzzle.off(), flags.size, true, screen.language());
        boolean piped = argument.equals(STANDARD_INPUT);
        boolean file = !piped && disk.mayExist(argument);
        String name = piped ? screen.language().say(Text.STANDARD_INPUT) : "'" + argument + "'";
        try {
            if (piped || file) {
                answerAll(reader.readFile(piped ? Disk.text(System.in) : disk.readAny(argument)), name);
            } else {
                answerAll(reader.readArgument(argument), name);
                if (puzzle.geometry().height() == 1) {
                    rowWidths.add(puzzle.geometry().width());
                }
            }
        } catch (Refusal refusal) {
            refused = true;
            String reason = refusal.reason(screen.language()); // that of a board names its argument itself
            remark(Text.ERROR, piped || file ? name + ": " + reason : reason);
        }
    }

    /** Answers the saved game or else each board of a source with this name, under a heading if there are several. */
    private void answerAll(BoardReader.Reading source, String name) throws IOException {
        for (String remark : source.remarks()) {
            remark(Text.FROM_SOURCE, name, remark);
        }
        if (source.save().isPresent()) {
            puzzle.load(source.save().get());
            answer();
        }
        List<Board> boards = source.boards();
        for (int i = 0; i < boards.size(); i++) {
            Board board = boards.get(i);
            puzzle.enter(board.geometry(flags.torus), board.lamps());
            if (boards.size() > 1 && !flags.json) {
                screen.addLine("\n" + screen.language().say(Text.WHICH_BOARD, i + 1, boards.size(), board.firstLine()));
            }
            answer();
        }
    }

    /** Shows what Kortste would for the puzzle's board, or one line of JSON. */
    private void answer() throws IOException {
        Answer answer = puzzle.answer(flags.allOn);
        unsolvable |= !answer.solvable();
        if (flags.json) {
            screen.addLine(json(answer));
        } else {
            new Outcomes(puzzle, screen, flags.allOn).shortest(answer);
            screen.showAnswer();
        }
        screen.flushIfFull();
    }

    /** Returns the board and its answer as JSON; no character in it needs an escape. */
    private String json(Answer answer) {
        Geometry geometry = puzzle.geometry();
        List<Cell> cells = geometry.cells(answer.solvable() ? answer.moves() : answer.proof());
        return "{\"board\":\"" + geometry.picture(puzzle.lamps(), '1', '0', '/')
                + "\",\"torus\":" + geometry.torus()
                + ",\"solutions\":" + answer.solutions()
                + (answer.solvable() ? ",\"moves\":[" : ",\"proof\":[")
                + (cells.isEmpty() ? "" : "\"" + Cell.names(cells, "\",\"") + "\"") + "]}";
    }

    /** Writes a line to stderr, without control codes. */
    private void remark(Text text, Object... details) {
        err.print(screen.language().say(text, details) + "\n");
    }
}
