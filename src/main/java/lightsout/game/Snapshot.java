package lightsout.game;

import java.util.BitSet;
import java.util.Optional;

/**
 * All that undo and a save bring back; its sets are never changed. Played holds the cells played an odd number of times
 * since the puzzle began, so playing them again leads to the starting position, for lamps and solution alike.
 * LeftOver says that the starting position is only what a changed size or torus left behind, and the origin says which
 * level of a pack it is; a save keeps neither.
 */
public record Snapshot(
        Geometry geometry,
        BitSet lamps,
        BitSet played,
        Optional<BitSet> solution,
        long counter,
        boolean leftOver,
        Optional<Origin> origin) {
    /** Returns whether all lamps are off. */
    public boolean isDark() {
        return lamps.isEmpty();
    }

    /** Returns the lamps of the starting position. */
    public BitSet start() {
        BitSet start = geometry.flippedByAll(played);
        start.xor(lamps);
        return start;
    }

    /** Returns whether the other game has the same board and the same starting position. */
    public boolean isSamePuzzle(Snapshot other) {
        return geometry.equals(other.geometry) && start().equals(other.start());
    }

    /** Returns whether the other game is the same in all that a player can see or save. */
    public boolean isSameGame(Snapshot other) {
        return geometry.equals(other.geometry)
                && lamps.equals(other.lamps)
                && played.equals(other.played)
                && solution.equals(other.solution)
                && counter == other.counter;
    }
}
