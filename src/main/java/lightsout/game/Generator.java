package lightsout.game;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Looks for random moves that are themselves a shortest solution, so that a puzzle is as hard as was asked. */
final class Generator {
    // The search stops after a fixed amount of work, not of time, so that a seed gives one puzzle on every machine.
    private static final int MAX_TRIES = 1000;

    /** The most solutions that the solver compares, in all tries together. */
    private static final int MAX_COST = 8_000_000;

    /** The easiest puzzle has one move, which every board allows. */
    private static final int EASIEST = 1;

    /** The moves that make a puzzle, and the fewest that solve it. */
    record Attempt(BitSet moves, int fewest) {}

    /** Is never called: all methods are static. */
    private Generator() {}

    /** Returns this many random moves that cannot be shortened, or the hardest attempt if the effort runs out. */
    static Attempt generate(Solver solver, int count, Lcg random) {
        List<Cell> cells = solver.geometry().cells();
        int tries = Math.min(MAX_TRIES, MAX_COST / solver.cost());
        BitSet shortest = new BitSet();
        Attempt hardest = new Attempt(shortest, -1);
        for (int i = 0; i < tries && hardest.fewest < count; i++) {
            BitSet moves = topUp(shortest, count, cells, random);
            shortest = solver.shorten(moves);
            if (shortest.cardinality() > hardest.fewest) {
                hardest = new Attempt(moves, shortest.cardinality());
            }
        }
        return hardest;
    }

    /** Returns a copy of the moves with random other cells added up to the count; it shuffles the list. */
    private static BitSet topUp(BitSet moves, int count, List<Cell> cells, Lcg random) {
        BitSet more = (BitSet) moves.clone();
        for (int i = 0; more.cardinality() < count; i++) {
            Collections.swap(cells, i, i + random.below(cells.size() - i));
            more.set(cells.get(i).bit());
        }
        return more;
    }

    /** Nieuw: returns the moves of the hardest puzzle found. It tries the aim, the present level, and any lit board. */
    static BitSet level(Solver solver, int aim, int present, Lcg random) {
        BitSet hardest = new BitSet();
        for (int count : List.of(aim, present, EASIEST)) {
            if (count > hardest.cardinality()) {
                int possible = Math.min(count, solver.geometry().size());
                Attempt attempt = generate(solver, possible, random);
                hardest = attempt.fewest > hardest.cardinality() ? solver.shorten(attempt.moves) : hardest;
            }
        }
        return hardest;
    }
}
