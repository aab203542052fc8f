package lightsout.console;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import lightsout.boards.Board;
import lightsout.boards.BoardReader;
import lightsout.files.Disk;
import lightsout.files.SaveFormat;
import lightsout.game.Answer;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.text.LineDecoder;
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
        for (String source : flags.sources.isEmpty() ? List.of(STANDARD_INPUT) : flags.sources) {
            answerSource(source);
            screen.flush();
        }
        return refused ? REFUSED : unsolvable ? UNSOLVABLE : 0;
    }

    /** Answers one source: standard input, a file, or else the board that the argument itself is. */
    private void answerSource(String source) throws IOException {
        String name = source.equals(STANDARD_INPUT) ? screen.language().say(Text.STANDARD_INPUT) : "'" + source + "'";
        Text complaint = Text.BAD_SOURCE;
        try {
            if (source.equals(STANDARD_INPUT)) {
                answerAll(Disk.text(System.in), name);
            } else if (disk.mayExist(source)) {
                answerAll(disk.readAny(source), name);
            } else {
                complaint = Text.NO_FILE_NO_BOARD;
                answerAll(LineDecoder.decode(source.getBytes(StandardCharsets.UTF_8)), name);
            }
        } catch (Refusal refusal) {
            refused = true;
            remark(complaint, name, refusal.reason(screen.language()));
        }
    }

    /** Answers the saved game or else each board in the text of a source with this name. */
    private void answerAll(String text, String name) throws IOException, Refusal {
        if (SaveFormat.resembles(text)) {
            puzzle.load(SaveFormat.parse(text));
            answer();
            return;
        }
        BoardReader.Reading reading =
                new BoardReader(puzzle.on(), puzzle.off(), Text.SET_BY_FLAGS, screen.language()).read(text);
        for (String remark : reading.remarks()) {
            remark(Text.FROM_SOURCE, name, remark);
        }
        for (Board board : reading.boards()) {
            puzzle.enter(board.geometry(flags.torus), board.lamps());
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
