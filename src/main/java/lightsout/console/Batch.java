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
public record Batch(Flags flags, Puzzle puzzle, Screen screen, PrintStream err, Disk disk) {
    private static final String STANDARD_INPUT = "-";
    private static final int ANSWERS_PER_WRITE = 400; // few writes, and little memory
    private static final int REFUSED = 1; // the exit code if a source was refused
    private static final int UNSOLVABLE = 3; // the exit code if none was, but a board has no solution

    /** Answers every source on the command line, or standard input if there is none, and returns the exit code. */
    public int run() throws IOException {
        if (flags.sources.isEmpty() && screen.isTerminal()) {
            remark(Text.HOW_TO_SOLVE);
        }
        boolean refused = false;
        boolean solvable = true;
        List<Integer> rowWidths = new ArrayList<>(); // of the arguments that are a board of one row
        for (String argument : flags.sources.isEmpty() ? List.of(STANDARD_INPUT) : flags.sources) {
            try {
                solvable &= answerAll(open(argument), argument);
                if (isBoard(argument) && puzzle.geometry().height() == 1) {
                    rowWidths.add(puzzle.geometry().width());
                }
            } catch (Refusal refusal) {
                refused = true;
                remark(Text.ERROR, refusal.reason(screen.language));
            }
            screen.flush();
        }
        if (rowWidths.size() > 1 && Collections.frequency(rowWidths, rowWidths.get(0)) == flags.sources.size()) {
            String apart = Chars.quoted(String.join(" ", flags.sources));
            remark(Text.ROWS_AS_ARGUMENTS, apart, apart.replace(' ', '/'));
        }
        return refused ? REFUSED : solvable ? 0 : UNSOLVABLE;
    }

    /** Returns what a source holds, or a refusal that names it. */
    private BoardReader.Reading open(String argument) throws IOException, Refusal {
        BoardReader reader = new BoardReader(puzzle.on(), puzzle.off(), flags.size, true, screen.language);
        if (isBoard(argument)) {
            return reader.readArgument(argument);
        }
        try {
            return reader.readFile(argument.equals(STANDARD_INPUT) ? Disk.text(System.in) : disk.readAny(argument));
        } catch (Refusal refusal) {
            throw new Refusal(Text.FROM_SOURCE, name(argument), refusal.reason(screen.language));
        }
    }

    /** Returns whether an argument must be a board itself, as it is not standard input or a file. */
    private boolean isBoard(String argument) {
        return !argument.equals(STANDARD_INPUT) && !disk.mayExist(argument);
    }

    /** Returns what the messages call a source. */
    private String name(String argument) {
        return argument.equals(STANDARD_INPUT) ? screen.language.say(Text.STANDARD_INPUT) : "'" + argument + "'";
    }

    /** Answers the saved game or else each board of a source, and returns whether all have a solution. */
    private boolean answerAll(BoardReader.Reading source, String argument) throws IOException {
        for (String remark : source.remarks()) {
            remark(Text.FROM_SOURCE, name(argument), remark);
        }
        if (source.save().isPresent()) {
            puzzle.load(source.save().get());
            return answer();
        }
        boolean solvable = true;
        List<Board> boards = source.boards();
        for (int i = 0; i < boards.size(); i++) {
            Board board = boards.get(i);
            puzzle.enter(board.geometry(flags.torus), board.lamps());
            if (boards.size() > 1 && !flags.json) {
                screen.addLine("\n" + screen.language.say(Text.WHICH_BOARD, i + 1, boards.size(), board.firstLine()));
            }
            solvable &= answer();
            if (i % ANSWERS_PER_WRITE == 0) {
                screen.flush();
            }
        }
        return solvable;
    }

    /** Shows what Kortste would for the puzzle's board, or one line of JSON, and returns whether it is solvable. */
    private boolean answer() throws IOException {
        Answer answer = puzzle.answer(flags.allOn);
        if (flags.json) {
            screen.addLine(json(answer));
        } else {
            new Outcomes(puzzle, screen, flags.allOn).shortest(answer);
            screen.showAnswer();
        }
        return answer.solvable();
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
        err.print(screen.language.say(text, details) + "\n");
    }
}
