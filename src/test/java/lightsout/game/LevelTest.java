package lightsout.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Nieuw, and the levels that follow from the puzzle at hand. */
class LevelTest {
    private final MovesWatcher unseen = (cell, movesInAll) -> {};

    /** Solving each puzzle on 5 by 5 climbs from 3 to 15 moves and stays there, whatever the seed. */
    @Test
    void levelsClimbToFifteen() throws Exception {
        for (int seed = 0; seed < 50; seed++) {
            Puzzle puzzle = new Puzzle(seed, Chase.CLASSIC);
            for (int round = 3; round < 19; round++) {
                assertThat(puzzle.newPuzzle().fewest()).isEqualTo(Math.min(round, 15));
                puzzle.play(unseen);
                assertThat(puzzle.counter()).isEqualTo(Math.min(round, 15)).isEqualTo(puzzle.fewestFromStart());
            }
        }
    }

    /** The level is the minimum of the starting position, not of the present one; without a solution it is 3. */
    @Test
    void theLevelFollowsTheStartingPosition() throws Exception {
        Puzzle puzzle = new Puzzle(1, Chase.CLASSIC);
        puzzle.generate(8);
        puzzle.move(Naive.cells("A1"));
        assertThat(puzzle.newPuzzle().fewest()).isEqualTo(8);
        puzzle.solve(unseen);
        Puzzle loaded = new Puzzle(2, Chase.CLASSIC);
        loaded.restore(puzzle.snapshot());
        assertThat(loaded.newPuzzle().fewest()).isEqualTo(9);
        puzzle.toggle(Naive.cells("A1"));
        assertThat(puzzle.newPuzzle().fewest()).isEqualTo(3);
    }

    /** Every small board gets lit lamps and its true minimum, also where no puzzle needs 3 moves. */
    @Test
    void everySmallBoardGetsAPuzzle() throws Exception {
        for (Geometry g : SolverTest.small().toList()) {
            Puzzle puzzle = new Puzzle(3, Chase.CLASSIC);
            puzzle.setTorus(g.torus());
            puzzle.setHeight(g.height());
            puzzle.setWidth(g.width());
            for (int round = 0; round < 16; round++) {
                assertThat(puzzle.newPuzzle().fewest())
                        .isPositive()
                        .isEqualTo(puzzle.hint().moves().cardinality());
                puzzle.play(unseen);
            }
        }
    }
}
