package lightsout.additions.keeping;

import java.util.BitSet;
import java.util.OptionalInt;
import lightsout.game.Origin;

/**
 * How a pack stands at one moment: the numbers of its open levels, and of those that have no solution. All other levels
 * are solved or dark. The sets are never changed.
 */
record Standing(Pack pack, BitSet open, BitSet unsolvable) {
    /** Returns the standing in a script. No level is open there, so Nieuw goes by number and ends at the last. */
    static Standing inScript(Pack pack) {
        return new Standing(pack, new BitSet(), new BitSet());
    }

    /** Returns whether any level is open. */
    boolean hasOpenLevels() {
        return !open.isEmpty();
    }

    /** Returns whether the level with this number has a solution, is not dark, and is not solved. */
    boolean isOpen(int number) {
        return open.get(number);
    }

    /** Returns whether the level with this number is solved; a dark one counts as solved. */
    boolean isSolved(int number) {
        return !open.get(number) && !unsolvable.get(number);
    }

    /** Returns the first open level from this number on, or else the first of the pack; there must be one. */
    int firstOpenFrom(int number) {
        return open.nextSetBit(number < open.length() ? number : 1);
    }

    /** Returns the number of the level that Nieuw brings after this one; none if the pack ends here. */
    OptionalInt levelAfter(Origin level) {
        int next = level.number() + 1;
        if (level.isReplay() && next <= pack.size()) {
            return OptionalInt.of(next);
        }
        // Going round needs another board, or a level that comes twice would be a circle.
        String board = pack.board(level.number());
        boolean goesOn = open.stream()
                .anyMatch(number -> number >= next || !pack.board(number).equals(board));
        return goesOn ? OptionalInt.of(firstOpenFrom(next)) : OptionalInt.empty();
    }
}
