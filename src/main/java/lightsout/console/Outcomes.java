package lightsout.console;

import java.util.BitSet;
import java.util.List;
import lightsout.game.Aim;
import lightsout.game.Answer;
import lightsout.game.Cell;
import lightsout.game.Puzzle;
import lightsout.text.Text;

/** Tells the user what an option of Puzzel has found or done, with a message and with marks on the board. */
public record Outcomes(Puzzle puzzle, Screen screen, Aim aim) {
    /** Says that the puzzle is solved, if the moves just made have left the board dark. */
    public void win() {
        if (puzzle.isDark()) {
            screen.say(Text.SOLVED, screen.language().moves(puzzle.counter()), puzzle.fewestFromStart());
        }
    }

    /** Says where Volg has ended: on a dark board, or with lamps in the bottom row. */
    public void chased() {
        win();
        if (!puzzle.isDark()) {
            screen.say(Text.ONLY_BOTTOM_ROW);
        }
    }

    /** Says that a solution which was just played has won, or else gives the proof. */
    public void played(Answer answer) {
        win();
        if (!answer.solvable()) {
            proof(answer);
        }
    }

    /** Marks and lists the moves of a shortest solution and counts all solutions, or else gives the proof. */
    public void shortest(Answer answer) {
        if (answer.solvable() && answer.moves().isEmpty()) {
            screen.say(Text.NOTHING_TO_SOLVE, aim == Aim.ALL_ON ? Text.ON : Text.OFF);
        } else if (answer.solvable()) {
            List<Cell> moves = puzzle.geometry().cells(answer.moves());
            screen.mark(moves);
            String count = screen.language().moves(moves.size());
            screen.say(Text.SHORTEST, count, Cell.names(moves, " "), answer.solutions());
        } else {
            proof(answer);
        }
    }

    /** Marks and names the first move of a shortest solution, or else gives the proof. */
    public void hint(Answer answer) {
        if (answer.solvable()) {
            List<Cell> moves = puzzle.geometry().cells(answer.moves());
            screen.mark(moves.subList(0, 1));
            screen.say(Text.HINT, moves.get(0), screen.language().moves(moves.size()));
        } else {
            proof(answer);
        }
    }

    /** Marks the cells that prove that there is no solution, and explains them. */
    private void proof(Answer answer) {
        BitSet wrong = puzzle.lampsToFlip(aim);
        wrong.and(answer.proof());
        screen.mark(puzzle.geometry().cells(answer.proof()));
        screen.say(Text.UNSOLVABLE, aim == Aim.ALL_ON ? Text.OFF : Text.ON, wrong.cardinality());
    }
}
