package lightsout.game;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Exact answers for one geometry. Moves commute and undo themselves, so a solution is a set of cells. A quiet pattern
 * is a set of moves that changes nothing; with k independent ones, a board has either no solution or 2^k.
 */
final class Solver {
    /** With more quiet patterns than this the walk is too slow. Only three tori have more, all with even sides. */
    private static final int WALK_LIMIT = 18;

    private static final int WORDS = Cell.MAX_SIDE * Cell.MAX_SIDE / Long.SIZE + 1;

    private final Geometry geometry;
    private final Elimination elimination = new Elimination();
    private final List<BitSet> quiet;
    private final Optional<EvenTorus> shortcut;

    /** Does the work that all boards of this geometry share. */
    Solver(Geometry geometry) {
        this.geometry = geometry;
        for (Cell cell : geometry.cells()) {
            BitSet move = new BitSet();
            move.set(cell.bit());
            elimination.add(move, geometry.flippedBy(cell));
        }
        quiet = elimination.kernel();
        shortcut = quiet.size() > WALK_LIMIT ? Optional.of(new EvenTorus(geometry, quiet)) : Optional.empty();
    }

    /** Returns the geometry whose boards this solver answers. */
    Geometry geometry() {
        return geometry;
    }

    /** Returns the k independent quiet patterns, which the caller must not change. */
    List<BitSet> quietPatterns() {
        return quiet;
    }

    /** Returns whether the board has a solution, without looking for the shortest. */
    boolean isSolvable(BitSet lamps) {
        return elimination.movesFor(lamps).isPresent();
    }

    /** Returns how many solutions each solvable board has. */
    long solutions() {
        return 1L << quiet.size();
    }

    /** Returns a shortest solution, or the proof that there is none. */
    Answer solve(BitSet lamps) {
        Optional<BitSet> moves = elimination.movesFor(lamps);
        return moves.isPresent()
                ? new Answer(shorten(moves.get()), new BitSet(), solutions())
                : new Answer(new BitSet(), proof(lamps), 0);
    }

    /** Returns the fewest moves with the same effect; these very moves if none are fewer. */
    BitSet shorten(BitSet moves) {
        if (moves.isEmpty()) {
            return moves;
        }
        return shortcut.isPresent() ? shortcut.get().shorten(moves) : walk(moves);
    }

    /** Returns about how many sets of moves one {@link #shorten} looks at. */
    int cost() {
        return shortcut.isPresent() ? shortcut.get().cost() : 1 << quiet.size();
    }

    /** Returns the smallest of all 2^k sets with this effect. In Gray-code order each is one xor from the last. */
    private BitSet walk(BitSet moves) {
        long[][] patterns = new long[quiet.size()][];
        for (int i = 0; i < patterns.length; i++) {
            patterns[i] = packed(quiet.get(i));
        }
        long[] current = packed(moves);
        BitSet best = moves;
        int fewest = best.cardinality();
        for (int index = 1; index < 1 << patterns.length; index++) {
            long[] pattern = patterns[Integer.numberOfTrailingZeros(index)];
            int count = 0;
            for (int word = 0; word < WORDS; word++) {
                current[word] ^= pattern[word];
                count += Long.bitCount(current[word]);
            }
            if (count < fewest) {
                best = BitSet.valueOf(current);
                fewest = count;
            }
        }
        return best;
    }

    /** Returns the set as an array of a fixed length, which the walk handles much faster than a BitSet. */
    private static long[] packed(BitSet cells) {
        return Arrays.copyOf(cells.toLongArray(), WORDS);
    }

    /** Returns the smallest of the k quiet patterns that covers an odd number of lit lamps. */
    private BitSet proof(BitSet lamps) {
        BitSet smallest = new BitSet();
        for (BitSet pattern : quiet) {
            BitSet lit = (BitSet) pattern.clone();
            lit.and(lamps);
            if (lit.cardinality() % 2 == 1 && (smallest.isEmpty() || pattern.cardinality() < smallest.cardinality())) {
                smallest = (BitSet) pattern.clone();
            }
        }
        return smallest;
    }
}
