package lightsout.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import lightsout.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules by example, without a console. */
class PuzzleTest {
    private final Puzzle puzzle = new Puzzle(42, Chase.CLASSIC);
    private final List<Cell> steps = new ArrayList<>();
    private final MovesWatcher watcher = (cell, movesInAll) -> steps.add(cell);

    /** All four sides of a torus wrap, and a side of 1 or 2 behaves as if flat. */
    @ParameterizedTest
    @CsvSource({
        "false, B2, 010/111/010",
        "false, A1, 000/100/110",
        "true, A1, 1000/0000/1000/1101",
        "true, D4, 1011/0001/0000/0001",
        "true, A1, 10/11",
        "true, A1, 1",
        "true, A1, 1101"
    })
    void aMoveFlipsEachNeighbourOnce(boolean torus, String move, String rows) throws Refusal {
        puzzle.setTorus(torus);
        enter(rows);
        puzzle.move(Naive.cells(move));
        assertThat(puzzle.isDark()).isTrue();
        assertThat(puzzle.counter()).isEqualTo(1);
    }

    /** A cell off the board refuses the line, so a good cell before it is not played either. */
    @ParameterizedTest
    @ValueSource(strings = {"A1 F1", "A1 A6", "A1 A0"})
    void aCellOffTheBoardRefusesThemAll(String cells) {
        assertThatThrownBy(() -> puzzle.move(Naive.cells(cells))).hasMessage("OFF_THE_BOARD");
        assertThat(puzzle.snapshot()).isEqualTo(new Puzzle(0, Chase.CLASSIC).snapshot());
    }

    /** With only the bottom row lit, Los op starts with the table's moves for that row. */
    @ParameterizedTest
    @CsvSource({"10001, A5 B5", "01010, A5 D5", "11100, B5", "00111, D5", "10110, E5", "01101, A5", "11011, C5"})
    void solveUsesTheCaseTable(String bottom, String top) throws Exception {
        enter("00000/00000/00000/00000/" + bottom);
        assertThat(puzzle.solve(watcher).solvable()).isTrue();
        assertThat(steps).startsWith(Naive.cells(top).toArray(Cell[]::new));
        assertThat(puzzle.isDark()).isTrue();
        assertThat(puzzle.snapshot().solution()).isEmpty();
    }

    /** No option changes an unsolvable board: Los op must not chase it away before it finds out. */
    @Test
    void anUnsolvableDrawingIsLeftAlone() throws Exception {
        enter("10000/00000/00000/00000/00000");
        Snapshot before = puzzle.snapshot();
        assertThat(List.of(puzzle.solve(watcher), puzzle.play(watcher), puzzle.shortest(), puzzle.hint()))
                .noneMatch(Answer::solvable);
        assertThat(puzzle.snapshot()).isEqualTo(before);
    }

    /** After Begin, Speel plays the 25 generated cells again, although they are no shortest solution. */
    @Test
    void beginBringsBackTheGeneratedSolution() throws Exception {
        puzzle.generate(25);
        puzzle.move(Naive.cells("A1 C3"));
        puzzle.solve(watcher);
        steps.clear();
        puzzle.restart();
        puzzle.play(watcher);
        assertThat(steps).isEqualTo(Chase.CLASSIC.cells());
        assertThat(puzzle.counter()).isEqualTo(25);
        assertThat(puzzle.fewestFromStart()).isEqualTo(9);
    }

    /** Lamps that fall off a smaller board do not come back when it grows. */
    @Test
    void resizingKeepsTheLampsThatFit() throws Refusal {
        enter("101/010/110");
        puzzle.setHeight(2);
        puzzle.setHeight(3);
        puzzle.setWidth(4);
        assertThat(puzzle.lamps()).isEqualTo(Naive.lamps("0000/0100/1100"));
    }

    /** Random lights about the set share of 20 by 20, and exactly none or all at 0 and 100. */
    @ParameterizedTest
    @CsvSource({"0, 0, 0", "1, 300, 500", "50, 19600, 20400", "100, 40000, 40000"})
    void randomFollowsThePercentage(int percentage, int least, int most) throws Refusal {
        puzzle.enter(new Geometry(20, 20, false), new BitSet());
        puzzle.setPercentage(percentage);
        int lit = 0;
        for (int i = 0; i < 100; i++) {
            assertThat(puzzle.randomize()).isTrue();
            lit += puzzle.lamps().cardinality();
        }
        assertThat(lit).isBetween(least, most);
    }

    /** Aan takes 89 characters of ASCII, 82 of Latin-1, 253 shapes and 2 stars, less the dot that is off. */
    @Test
    void lampCharactersAreTheListedOnes() {
        assertThat(IntStream.rangeClosed(0, 0xFFFF).filter(this::acceptsAsOn))
                .hasSize(89 + 82 + 253 + 2 - 1)
                .contains(0x21, 0x7E, 0xAE, 0xFF, 0x2500, 0x25FC, 0x2605, 0x2606)
                .doesNotContainAnyElementsOf("[]()| .".chars().boxed().toList());
    }

    /** Undo goes back 1,000 steps and no more, and redo reaches the newest again. */
    @Test
    void undoKeepsAThousandSteps() throws Refusal {
        for (int i = 0; i < 1500; i++) {
            puzzle.move(Naive.cells("A1"));
            puzzle.endStep();
        }
        assertThat(IntStream.range(0, 2000).filter(i -> puzzle.undo() != Puzzle.Restored.NOTHING))
                .hasSize(1000);
        assertThat(puzzle.counter()).isEqualTo(500);
        assertThat(IntStream.range(0, 2000).filter(i -> puzzle.redo() != Puzzle.Restored.NOTHING))
                .hasSize(1000);
        assertThat(puzzle.counter()).isEqualTo(1500);
    }

    /** Starts a puzzle with rows such as 010/111. */
    private void enter(String rows) {
        puzzle.enter(Naive.geometry(rows, puzzle.geometry().torus()), Naive.lamps(rows));
    }

    /** Returns whether Aan takes this character and then uses it. */
    private boolean acceptsAsOn(int c) {
        try {
            puzzle.setOn(String.valueOf((char) c));
            return puzzle.on() == c;
        } catch (Refusal refusal) {
            return false;
        }
    }
}
