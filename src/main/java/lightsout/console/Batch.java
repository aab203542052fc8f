package lightsout.console;

import java.io.IOException;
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
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** --solve: answers every board of some sources, without the menus. Only the answers go to the screen. */
public final class Batch {
    /** The exit code if a source was refused. */
    private static final int REFUSED = 1;

    /** The exit code if none was, but a board has no solution. */
    private static final int UNSOLVABLE = 3;

    private final Flags flags;
    private final Puzzle puzzle;
    private final Screen screen;
    private final Errors errors;
    private final Disk disk;
    private final Language language;

    /** The widths of the arguments that were a board of one row. */
    private final List<Integer> rowWidths = new ArrayList<>();

    private boolean refused;
    private boolean unsolvable;

    /** Makes a batch that solves on this puzzle. */
    public Batch(Flags flags, Puzzle puzzle, Screen screen, Errors errors, Disk disk) {
        this.flags = flags;
        this.puzzle = puzzle;
        this.screen = screen;
        this.errors = errors;
        this.disk = disk;
        this.language = flags.language();
    }

    /** Answers every source on the command line, or standard input if there is none, and returns the exit code. */
    public int run() throws IOException {
        if (flags.sources().isEmpty() && screen.isTerminal()) {
            errors.say(Text.HOW_TO_SOLVE);
        }
        for (String argument : flags.sources().isEmpty() ? List.of(Source.DASH) : flags.sources()) {
            answerSource(Source.toSolve(argument, disk));
            screen.flush();
        }
        remarkOnLooseRows();
        if (refused) {
            return REFUSED;
        }
        return unsolvable ? UNSOLVABLE : 0;
    }

    /** Answers one source, or says why it is refused. */
    private void answerSource(Source source) throws IOException {
        try {
            BoardReader.Reading reading = read(source);
            for (String remark : reading.remarks()) {
                errors.say(Text.FROM_SOURCE, source.name(language), remark);
            }
            answerAll(reading);
            if (source.isBoard() && puzzle.geometry().height() == 1) {
                rowWidths.add(puzzle.geometry().width());
            }
        } catch (Refusal refusal) {
            refused = true;
            errors.refused(refusal);
        }
    }

    /** Returns what a source holds, or a refusal that names it. */
    private BoardReader.Reading read(Source source) throws IOException, Refusal {
        BoardReader reader = new BoardReader(puzzle.on(), puzzle.off(), flags.size(), true, language);
        if (source.isBoard()) {
            return reader.readArgument(source.argument());
        }
        try {
            boolean file = source.kind() == Source.Kind.FILE;
            return reader.readFile(file ? disk.readAny(source.argument()) : Disk.text(System.in));
        } catch (Refusal refusal) {
            throw new Refusal(Text.FROM_SOURCE, source.name(language), refusal.reason(language));
        }
    }

    /** Answers the saved game or else each board that was read, under a heading if there are several. */
    private void answerAll(BoardReader.Reading reading) throws IOException {
        if (reading.save().isPresent()) {
            puzzle.load(reading.save().get());
            answer();
        }
        List<Board> boards = reading.boards();
        for (int i = 0; i < boards.size(); i++) {
            Board board = boards.get(i);
            puzzle.enter(board.geometry(flags.torus()), board.lamps());
            if (boards.size() > 1 && !flags.json()) {
                screen.addLine("\n" + language.say(Text.WHICH_BOARD, i + 1, boards.size(), board.firstLine()));
            }
            answer();
        }
    }

    /** Shows what Kortste would for the puzzle's board, or one line of JSON. */
    private void answer() throws IOException {
        Answer answer = puzzle.answer(flags.allOn());
        unsolvable |= !answer.solvable();
        if (flags.json()) {
            screen.addLine(json(answer));
        } else {
            new Outcomes(puzzle, screen, flags.allOn()).shortest(answer);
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

    /** Says that a slash joins rows, if the arguments were several rows of one width, as in 010 111 010. */
    private void remarkOnLooseRows() {
        List<String> arguments = flags.sources();
        if (rowWidths.size() > 1 && Collections.frequency(rowWidths, rowWidths.get(0)) == arguments.size()) {
            String apart = Chars.quoted(String.join(" ", arguments));
            errors.say(Text.ROWS_AS_ARGUMENTS, apart, apart.replace(' ', '/'));
        }
    }
}
