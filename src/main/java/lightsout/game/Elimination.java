package lightsout.game;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Gaussian elimination over GF(2), where adding is xor. It is told which effect some sets of moves have, and then knows
 * which sums of them have a wanted effect, and which have none.
 */
final class Elimination {
    /** A set of moves with its effect. */
    private record Row(BitSet moves, BitSet effect) {}

    /** The rows so far, each at the index of the highest bit of its effect. */
    private final Row[] pivots = new Row[Cell.MAX_SIDE * Cell.MAX_SIDE];

    private final List<BitSet> kernel = new ArrayList<>();

    /** Learns that these moves have this effect. The moves must not be a sum of those added before. */
    void add(BitSet moves, BitSet effect) {
        Row row = reduce(moves, effect);
        if (row.effect.isEmpty()) {
            kernel.add(row.moves);
        } else {
            pivots[row.effect.length() - 1] = row;
        }
    }

    /** Returns a basis of the sums of moves that have no effect. */
    List<BitSet> kernel() {
        return List.copyOf(kernel);
    }

    /** Returns some moves with exactly this effect, if there are any. */
    Optional<BitSet> movesFor(BitSet effect) {
        Row row = reduce(new BitSet(), effect);
        return row.effect.isEmpty() ? Optional.of(row.moves) : Optional.empty();
    }

    /** Returns a new row with pivots added to it for as long as one cancels the highest bit of its effect. */
    private Row reduce(BitSet moves, BitSet effect) {
        Row row = new Row((BitSet) moves.clone(), (BitSet) effect.clone());
        while (!row.effect.isEmpty() && pivots[row.effect.length() - 1] != null) {
            Row pivot = pivots[row.effect.length() - 1];
            row.moves.xor(pivot.moves);
            row.effect.xor(pivot.effect);
        }
        return row;
    }
}
