package lightsout.game;

import java.util.BitSet;
import java.util.Optional;

/**
 * All that undo and a save bring back; its sets are never changed. Played holds the cells played an odd number of times
 * since the puzzle began, so playing them again leads to the starting position, for lamps and solution alike.
 */
public record Snapshot(Geometry geometry, BitSet lamps, BitSet played, Optional<BitSet> solution, long counter) {
    /** Returns the lamps of the starting position. */
    BitSet start() {
        BitSet start = geometry.flippedByAll(played);
        start.xor(lamps);
        return start;
    }

    /** Returns whether the other game has the same board and the same starting position. */
    boolean isSamePuzzle(Snapshot other) {
        return geometry.equals(other.geometry) && start().equals(other.start());
    }

    /** Compares all five parts. Written out, because a record's own equals doubles the start-up time. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Snapshot that
                && geometry.equals(that.geometry)
                && lamps.equals(that.lamps)
                && played.equals(that.played)
                && solution.equals(that.solution)
                && counter == that.counter;
    }

    /** Returns a hash that agrees with {@link #equals}. */
    @Override
    public int hashCode() {
        return lamps.hashCode();
    }
}
