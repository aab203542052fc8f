package lightsout.additions.keeping;

import java.util.List;
import lightsout.additions.boards.BoardReader;
import lightsout.additions.boards.lamps.Asker;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Size;
import lightsout.console.Screen;
import lightsout.game.Aim;
import lightsout.game.Puzzle;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Puts a board or a saved game into the puzzle, and says what was read, so that a misreading is noticed. */
record Loader(Puzzle puzzle, Screen screen) {
    /** Returns a reader for the characters and the torus of this moment. */
    BoardReader reader(Asker asker) {
        return new BoardReader(puzzle, Size.OPEN, asker, screen.language());
    }

    /** Loads the saved game or the one board of a text, and refuses several boards. */
    void loadOnlyBoard(BoardReader.Contents contents) throws Refusal {
        if (contents.boards().size() > 1) {
            throw new Refusal(Text.SEVERAL_BOARDS, contents.boards().size());
        }
        if (contents.save().isPresent()) {
            puzzle.restore(contents.save().get());
        } else {
            Board board = contents.boards().get(0);
            boolean torusStays = puzzle.geometry().torus() && !board.statesEdges();
            puzzle.enter(board.geometry(torusStays), board.lamps());
        }
        sayLoaded(contents.remarks());
    }

    /** Says the size of what has just been loaded, what was skipped beside it, and if it has no solution. */
    void sayLoaded(List<String> remarks) {
        saySize();
        for (String remark : remarks) {
            screen.say(remark);
        }
        sayIfUnsolvable();
    }

    /** Says the size of what has just been loaded. */
    void saySize() {
        screen.say(
                Text.READ_BOARD, puzzle.geometry().height(), puzzle.geometry().width());
    }

    /** Says so if the board has no solution, and points to Nieuw for a level and else to Genereer. */
    void sayIfUnsolvable() {
        if (!puzzle.answer(Aim.ALL_OFF).solvable()) {
            screen.say(puzzle.origin().isPresent() ? Text.LEVEL_HAS_NO_SOLUTION : Text.HAS_NO_SOLUTION);
        }
    }
}
