package lightsout.console;

import java.util.List;
import java.util.OptionalInt;
import lightsout.boards.lamps.Board;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;

/** The level pack that is open. A game is one of its levels if it has that level's board and starting position. */
final class Pack {
    private final List<Board> levels;

    /** Whether --torus makes every level a torus. */
    private final boolean torus;

    /** The number of the level that was started last; it tells two equal levels apart. */
    private int last = 1;

    /** Opens a pack of these levels. */
    Pack(List<Board> levels, boolean torus) {
        this.levels = levels;
        this.torus = torus;
    }

    /** Returns the number of levels. */
    int size() {
        return levels.size();
    }

    /** Starts the level with this number anew. */
    void start(int number, Puzzle puzzle) {
        Board level = levels.get(number - 1);
        puzzle.enter(level.geometry(torus), level.lamps());
        last = number;
    }

    /** Says the number and the name of the level that the puzzle holds. */
    void sayLevel(Puzzle puzzle, Screen screen) {
        int number = numberOf(puzzle.snapshot()).orElseThrow();
        screen.say(levels.get(number - 1).heading(number, size(), screen.language()));
    }

    /** Returns the number of the level that a game is, if any. Of equal levels: the last one reached, or the first. */
    OptionalInt numberOf(Snapshot game) {
        Geometry geometry = game.geometry();
        String rows = geometry.picture(game.start(), '1', '0', '/');
        OptionalInt found = OptionalInt.empty();
        for (int number = 1; number <= size() && (found.isEmpty() || number <= last); number++) {
            Board level = levels.get(number - 1);
            if (level.rows().equals(rows) && level.geometry(torus).equals(geometry)) {
                found = OptionalInt.of(number);
            }
        }
        return found;
    }
}
