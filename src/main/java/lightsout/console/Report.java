package lightsout.console;

import java.io.IOException;
import lightsout.boards.lamps.Board;
import lightsout.game.Answer;

/** What --solve or --check prints about the boards that have been solved. */
interface Report {
    /** Reports the answer for the board that the puzzle holds now; number and total are as in "board 2 of 40". */
    void add(Board board, Answer answer, int number, int total);

    /** Prints what it has held back until the end of a source. */
    default void endSource(Source source) throws IOException {}

    /** Prints its last line, if it has one. */
    default void end() {}

    /** Returns whether it has found a wrong minimum. */
    default boolean foundWrongMinimum() {
        return false;
    }
}
