package lightsout.game;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The exact shortcut for a torus whose sides are even and at least 4, where 2^k solutions can be too many to walk.
 *
 * <p>Sort the cells into four quarters by the parity of row and column. Two quarters are the black squares of a
 * chessboard and two the white. On such a torus every quiet pattern is, in one way only, the sum of one that is empty
 * on the first black quarter and one that is empty on the second, and each kind has k/2 dimensions. So the moves of a
 * solution on the two black quarters can be chosen independently, from two tables of 2^(k/2), and the two choices fix
 * the whole solution. The same holds for white.
 *
 * <p>A solution shorter than the best so far has fewer than half that many moves on black, or on white. So it is enough
 * to weigh the pairs of choices by rising number of moves on their colour, until that number reaches half the best.
 */
final class EvenTorus {
    /** The cells of a quarter, and a basis of the quiet patterns that avoid the other quarter of its colour. */
    private record Quarter(BitSet cells, List<BitSet> basis) {}

    /** The two black quarters, then the two white ones. */
    private final List<Quarter> quarters = new ArrayList<>();

    /** Prepares the four quarters from a basis of all quiet patterns. */
    EvenTorus(Geometry geometry, List<BitSet> quiet) {
        for (int colour = 0; colour < 2; colour++) {
            BitSet evenRows = cellsOfParity(geometry, 0, colour);
            BitSet oddRows = cellsOfParity(geometry, 1, 1 - colour);
            quarters.add(new Quarter(evenRows, emptyOn(oddRows, quiet)));
            quarters.add(new Quarter(oddRows, emptyOn(evenRows, quiet)));
        }
    }

    /** Returns the number of entries in the four tables together. */
    int cost() {
        return quarters.size() << quarters.get(0).basis.size();
    }

    /** Returns the fewest moves with the same effect; these very moves if none are fewer. */
    BitSet shorten(BitSet moves) {
        List<Table> tables = new ArrayList<>();
        for (Quarter quarter : quarters) {
            tables.add(new Table(quarter, moves));
        }
        BitSet best = moves;
        for (int onColour = 0; 2 * onColour < best.cardinality(); onColour++) {
            best = bestOfColour(moves, tables.get(0), tables.get(1), onColour, best);
            best = bestOfColour(moves, tables.get(2), tables.get(3), onColour, best);
        }
        return best;
    }

    /** Returns the shortest of the best so far and the solutions with exactly this many moves on one colour. */
    private static BitSet bestOfColour(BitSet moves, Table first, Table second, int onColour, BitSet best) {
        for (int onFirst = 0; onFirst <= onColour; onFirst++) {
            if (first.has(onFirst) && second.has(onColour - onFirst)) {
                List<BitSet> seconds = second.patterns(onColour - onFirst);
                for (BitSet half : first.patterns(onFirst)) {
                    half.xor(moves);
                    best = bestOfSums(half, seconds, best);
                }
            }
        }
        return best;
    }

    /** Returns the shortest of the best so far and the sums of the base with each pattern. */
    private static BitSet bestOfSums(BitSet base, List<BitSet> patterns, BitSet best) {
        int fewest = best.cardinality();
        for (BitSet pattern : patterns) {
            base.xor(pattern);
            if (base.cardinality() < fewest) {
                best = (BitSet) base.clone();
                fewest = best.cardinality();
            }
            base.xor(pattern);
        }
        return best;
    }

    /** Returns the cells whose row and column have these remainders when divided by 2. */
    private static BitSet cellsOfParity(Geometry geometry, int row, int column) {
        BitSet cells = new BitSet();
        for (Cell cell : geometry.cells()) {
            cells.set(cell.bit(), cell.row() % 2 == row && cell.column() % 2 == column);
        }
        return cells;
    }

    /** Returns a basis of the quiet patterns that avoid these cells. */
    private static List<BitSet> emptyOn(BitSet cells, List<BitSet> quiet) {
        Elimination elimination = new Elimination();
        for (BitSet pattern : quiet) {
            elimination.add(pattern, partOn(cells, pattern));
        }
        return elimination.kernel();
    }

    /** Returns the moves on these cells alone, renumbered from 0 so that they fill two words, not seven. */
    private static BitSet partOn(BitSet cells, BitSet moves) {
        BitSet part = new BitSet();
        int index = 0;
        for (int bit = cells.nextSetBit(0); bit >= 0; bit = cells.nextSetBit(bit + 1)) {
            part.set(index++, moves.get(bit));
        }
        return part;
    }

    /** All sums of a quarter's basis, grouped by how many moves they leave on that quarter when added to a solution. */
    private static final class Table {
        private final List<BitSet> basis;

        /** A linked list per count, of the indexes in a Gray-code walk. They count from 1, so 0 ends a list. */
        private final int[] latest = new int[Cell.MAX_SIDE * Cell.MAX_SIDE];

        private final int[] earlier;

        /** Fills the table by walking all sums once, counting on the quarter's cells only. */
        Table(Quarter quarter, BitSet moves) {
            basis = quarter.basis;
            earlier = new int[(1 << basis.size()) + 1];
            BitSet[] parts = new BitSet[basis.size()];
            for (int i = 0; i < parts.length; i++) {
                parts[i] = partOn(quarter.cells, basis.get(i));
            }
            BitSet current = partOn(quarter.cells, moves);
            add(1, current.cardinality());
            for (int index = 2; index < earlier.length; index++) {
                current.xor(parts[Integer.numberOfTrailingZeros(index - 1)]);
                add(index, current.cardinality());
            }
        }

        /** Puts an index of the walk at the head of the list for its count. */
        private void add(int index, int count) {
            earlier[index] = latest[count];
            latest[count] = index;
        }

        /** Returns whether some sum leaves exactly this many moves. */
        boolean has(int count) {
            return latest[count] != 0;
        }

        /** Returns the sums that leave this many moves, as new sets over the whole board. */
        List<BitSet> patterns(int count) {
            List<BitSet> patterns = new ArrayList<>();
            for (int index = latest[count]; index != 0; index = earlier[index]) {
                BitSet sum = new BitSet(latest.length);
                for (int gray = (index - 1) ^ ((index - 1) >> 1); gray != 0; gray &= gray - 1) {
                    sum.xor(basis.get(Integer.numberOfTrailingZeros(gray)));
                }
                patterns.add(sum);
            }
            return patterns;
        }
    }
}
