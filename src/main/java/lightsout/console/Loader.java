package lightsout.console;

import java.util.Optional;
import lightsout.boards.BoardReader;
import lightsout.boards.lamps.Asker;
import lightsout.boards.lamps.Board;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Puts a board or a saved game into the puzzle, and says what was read, so that a misreading is noticed. */
record Loader(Puzzle puzzle, Screen screen) {
    /** Returns a reader for the characters and the torus of this moment. */
    BoardReader reader(Asker asker) {
        return new BoardReader(puzzle, Optional.empty(), asker, screen.language());
    }

    /** Loads the saved game or the one board of a text, and refuses several boards. */
    void loadOnlyBoard(BoardReader.Contents contents) throws Refusal {
        if (contents.boards().size() > 1) {
            throw new Refusal(Text.SEVERAL_BOARDS, contents.boards().size());
        }
        loadBoard(contents, 1);
    }

    /** Loads the saved game, or else the board with this number, and names what was skipped. */
    void loadBoard(BoardReader.Contents contents, int number) {
        if (contents.save().isPresent()) {
            loadGame(contents.save().get());
        } else {
            Board board = contents.boards().get(number - 1);
            boolean torusStays =
                    puzzle.geometry().torus() && contents.boards().stream().noneMatch(Board::statesEdges);
            puzzle.enter(board.geometry(torusStays), board.lamps());
            saySize();
        }
        for (String remark : contents.remarks()) {
            screen.say(remark);
        }
    }

    /** Loads a saved game. */
    void loadGame(Snapshot game) {
        puzzle.restore(game);
        saySize();
    }

    /** Says the size of what has just been loaded. */
    private void saySize() {
        screen.say(
                Text.READ_BOARD, puzzle.geometry().height(), puzzle.geometry().width());
    }
}
