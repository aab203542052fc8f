package lightsout.console;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import lightsout.files.Board;
import lightsout.files.BoardReader;
import lightsout.files.Disk;
import lightsout.files.Legend;
import lightsout.files.SaveFormat;
import lightsout.game.Answer;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.text.Language;
import lightsout.text.LineDecoder;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** --solve: answers every board of some sources, without the menus. Only the answers go to the screen. */
public final class Batch {
    private static final String STANDARD_INPUT = "-";

    /** What the flags ask for. */
    public record Wishes(Language language, boolean torus, boolean allOn, boolean json) {}

    private final Puzzle puzzle;
    private final Screen screen;
    private final PrintStream err;
    private final Disk disk;
    private final Wishes wishes;
    private final Outcomes tell;
    private boolean refused;
    private boolean unsolvable;

    /** Makes a batch that solves on this puzzle, and says all but the answers on err. */
    public Batch(Puzzle puzzle, Screen screen, PrintStream err, Disk disk, Wishes wishes) {
        this.puzzle = puzzle;
        this.screen = screen;
        this.err = err;
        this.disk = disk;
        this.wishes = wishes;
        this.tell = new Outcomes(puzzle, screen, wishes.allOn);
    }

    /** Answers the sources, or else standard input; returns 1 after a refusal, else 3 after a proof, else 0. */
    public int run(List<String> sources) throws IOException {
        if (sources.isEmpty() && screen.isTerminal()) {
            remark(Text.HOW_TO_SOLVE);
        }
        for (String source : sources.isEmpty() ? List.of(STANDARD_INPUT) : sources) {
            answerSource(source);
            screen.flush();
        }
        return refused ? 1 : unsolvable ? 3 : 0;
    }

    /** Answers one source: standard input, a file, or else the board that the argument itself is. */
    private void answerSource(String source) throws IOException {
        Object name = "'" + source + "'";
        Text complaint = Text.BAD_SOURCE;
        try {
            if (source.equals(STANDARD_INPUT)) {
                name = Text.STANDARD_INPUT;
                answerAll(Disk.text(System.in), name);
            } else if (disk.mayExist(source)) {
                answerAll(disk.readAny(source), name);
            } else {
                complaint = Text.NO_FILE_NO_BOARD;
                answerAll(LineDecoder.decode(source.getBytes(StandardCharsets.UTF_8)), name);
            }
        } catch (Refusal refusal) {
            refused = true;
            remark(complaint, name, refusal.reason(wishes.language));
        }
    }

    /** Answers the saved game or else each board in the text of a source with this name. */
    private void answerAll(String text, Object name) throws IOException, Refusal {
        if (SaveFormat.resembles(text)) {
            puzzle.load(SaveFormat.parse(text));
            answer();
            return;
        }
        Legend legend = new Legend(puzzle.on(), puzzle.off(), Text.SET_BY_FLAGS);
        BoardReader.Reading reading = BoardReader.read(text, legend, wishes.language);
        for (String remark : reading.remarks()) {
            remark(Text.FROM_SOURCE, name, remark);
        }
        for (Board board : reading.boards()) {
            puzzle.enter(board.geometry(wishes.torus), board.lamps());
            answer();
        }
    }

    /** Shows what Kortste would for the puzzle's board, or one line of JSON. */
    private void answer() throws IOException {
        Answer answer = puzzle.answer(wishes.allOn);
        unsolvable |= !answer.solvable();
        if (wishes.json) {
            screen.addLine(json(answer));
        } else {
            tell.shortest(answer);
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
        err.print(wishes.language.say(text, details) + "\n");
    }
}
