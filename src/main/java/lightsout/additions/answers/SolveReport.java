package lightsout.additions.answers;

import java.util.List;
import lightsout.additions.arguments.Flag;
import lightsout.additions.arguments.Flags;
import lightsout.additions.boards.lamps.Board;
import lightsout.console.Outcomes;
import lightsout.console.Screen;
import lightsout.game.Answer;
import lightsout.game.Cell;
import lightsout.game.Puzzle;

/** The output of --solve: what Kortste would show for each board, or one line of JSON. */
record SolveReport(Flags flags, Puzzle puzzle, Screen screen) {
    /** Shows the answer for the board that the puzzle holds now, under a heading if its source has several. */
    void add(Board board, Answer answer, int number, int total) {
        if (flags.has(Flag.JSON)) {
            screen.addLine(json(board, answer));
            return;
        }
        if (total > 1) {
            screen.addLine("");
            screen.say(board.heading(number, total, screen.language()));
            screen.showMessages();
        }
        new Outcomes(puzzle, screen, flags.aim()).shortest(answer);
        screen.showAnswer();
    }

    /** Returns the board and its answer as JSON; no character in it needs an escape. */
    private String json(Board board, Answer answer) {
        List<Cell> cells = puzzle.geometry().cells(answer.solvable() ? answer.moves() : answer.proof());
        return "{\"board\":\"" + board.rows()
                + "\",\"torus\":" + puzzle.geometry().torus()
                + ",\"solutions\":" + answer.solutions()
                + (answer.solvable() ? ",\"moves\":[" : ",\"proof\":[")
                + (cells.isEmpty() ? "" : "\"" + Cell.names(cells, "\",\"") + "\"") + "]}";
    }
}
