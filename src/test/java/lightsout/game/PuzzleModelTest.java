package lightsout.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import lightsout.text.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random play, held after every command against a model that keeps only the start and a list of moves. */
class PuzzleModelTest {
    /** A game as its start and its moves. The solution, if there is one, is that of the starting position. */
    private record Model(
            Geometry geometry, BitSet start, List<Cell> moves, Optional<BitSet> solution, boolean leftOver) {}

    private Random random;
    private final Puzzle puzzle = new Puzzle(7, Chase.CLASSIC);
    private Model model = new Model(Chase.CLASSIC, new BitSet(), List.of(), Optional.of(new BitSet()), false);
    private final MovesWatcher watcher = this::moved;
    private final List<Model> past = new ArrayList<>();
    private final List<Model> future = new ArrayList<>();

    /** After every command, lamps, counter, solution, size and the steps of undo agree with the model. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void randomPlayFollowsTheModel(long seed) throws Exception {
        random = new Random(seed);
        for (int i = 0; i < 3000; i++) {
            if (random.nextInt(6) == 0) {
                travel(random.nextBoolean());
            } else {
                command();
            }
            assertThat(puzzle.snapshot()).as("after command %d", i).isEqualTo(expected(model));
            assertThat(puzzle.geometry().contains(puzzle.cursor())).isTrue();
        }
    }

    /** Gives a random command. One that changes nothing is no step, and leaves redo possible. */
    private void command() throws Refusal, IOException {
        Model before = model;
        switch (random.nextInt(4)) {
            case 0 -> draw();
            case 1 -> reshape();
            default -> play();
        }
        puzzle.endStep();
        if (!expected(model).isSameGame(expected(before))) {
            past.add(before);
            future.clear();
        }
    }

    /** Undoes or redoes in the puzzle, and in the model with two stacks. */
    private void travel(boolean back) {
        List<Model> from = back ? past : future;
        Puzzle.Restored expected = Puzzle.Restored.NOTHING;
        if (!from.isEmpty()) {
            Model left = model;
            (back ? future : past).add(model);
            model = from.remove(from.size() - 1);
            boolean same = left.geometry.equals(model.geometry) && left.start.equals(model.start);
            expected = same ? Puzzle.Restored.SAME_PUZZLE : Puzzle.Restored.OTHER_PUZZLE;
        }
        assertThat(back ? puzzle.undo() : puzzle.redo()).isEqualTo(expected);
    }

    /** Sets a random size or torus; often the present one, which must change nothing. */
    private void reshape() throws Refusal {
        Geometry g = model.geometry;
        int side = random.nextBoolean() ? 5 : 1 + random.nextInt(6);
        List<Geometry> wanted = List.of(
                new Geometry(side, g.width(), g.torus()),
                new Geometry(g.height(), side, g.torus()),
                new Geometry(g.height(), g.width(), side < 3));
        Geometry next = wanted.get(random.nextInt(3));
        puzzle.setHeight(next.height());
        puzzle.setWidth(next.width());
        puzzle.setTorus(next.torus());
        if (!next.equals(g)) {
            BitSet lamps = expected(model).lamps();
            lamps.and(Naive.some(next, 1, random));
            model = new Model(next, lamps, List.of(), Optional.empty(), true);
        }
    }

    /** Starts a new puzzle by a random option of Tekenen. */
    private void draw() throws Refusal {
        BitSet lamps = expected(model).lamps();
        Optional<BitSet> solution = Optional.empty();
        int choice = random.nextInt(6);
        if (choice == 0) {
            puzzle.clear();
            lamps.clear();
            solution = Optional.of(new BitSet());
        } else if (choice == 1) {
            puzzle.moveCursor("WASZ".substring(random.nextInt(5)));
            puzzle.toggle(List.of(puzzle.cursor()));
            lamps.flip(puzzle.cursor().bit());
        } else if (choice == 2) {
            assertThat(puzzle.randomize())
                    .isEqualTo(puzzle.isDark() || puzzle.hint().solvable());
            lamps = puzzle.lamps();
        } else {
            int count = random.nextInt(model.geometry.size() + 1);
            puzzle.generate(count);
            solution = puzzle.snapshot().solution();
            assertThat(solution.orElseThrow().cardinality()).isEqualTo(count);
            lamps = Naive.effect(model.geometry, solution.orElseThrow());
        }
        model = new Model(model.geometry, lamps, List.of(), solution, false);
    }

    /** Gives a random option of Puzzel. The model learns automatic moves only from the watcher. */
    private void play() throws Refusal, IOException {
        Geometry g = model.geometry;
        int choice = random.nextInt(7);
        if (choice == 0) {
            puzzle.restart();
            model = new Model(g, model.start, List.of(), model.solution, model.leftOver);
        } else if (choice < 5 && puzzle.isDark()) {
            assertThatThrownBy(() -> puzzle.play(watcher)).hasMessage("ALREADY_DARK");
        } else if (choice == 1 && !g.torus()) {
            puzzle.chase(watcher);
            assertThat(puzzle.lamps().length()).as("only the bottom row").isLessThanOrEqualTo(20);
        } else if (choice == 2) {
            remember(true);
            puzzle.shortest();
        } else if (choice == 3 || choice == 4) {
            remember(choice == 3 ? model.solution.isEmpty() : !g.equals(Chase.CLASSIC));
            boolean solvable = (choice == 3 ? puzzle.play(watcher) : puzzle.solve(watcher)).solvable();
            assertThat(puzzle.isDark()).isEqualTo(solvable);
        } else {
            Cell cell = new Cell(random.nextInt(g.height()), random.nextInt(g.width()));
            puzzle.move(List.of(cell));
            moved(cell, 1);
        }
    }

    /** Lets the model take the shortest solution, if it is wanted and there is one. */
    private void remember(boolean wanted) throws Refusal {
        Answer answer = puzzle.hint();
        if (wanted && answer.solvable()) {
            model = new Model(
                    model.geometry,
                    model.start,
                    model.moves,
                    Optional.of(plus(answer.moves(), model.moves)),
                    model.leftOver);
        }
    }

    /** Adds a move to the model's list. */
    private void moved(Cell cell, int movesInAll) {
        List<Cell> moves = new ArrayList<>(model.moves);
        moves.add(cell);
        model = new Model(model.geometry, model.start, moves, model.solution, model.leftOver);
    }

    /** Returns the state that the model's moves lead to from its start. */
    private static Snapshot expected(Model model) {
        BitSet played = plus(new BitSet(), model.moves);
        BitSet lamps = Naive.effect(model.geometry, played);
        lamps.xor(model.start);
        return new Snapshot(
                model.geometry,
                lamps,
                played,
                model.solution.map(cells -> plus(cells, model.moves)),
                model.moves.size(),
                model.leftOver,
                Optional.empty());
    }

    /** Returns a copy of the set in which each move has flipped its cell. */
    private static BitSet plus(BitSet cells, List<Cell> moves) {
        BitSet sum = (BitSet) cells.clone();
        moves.forEach(move -> sum.flip(move.bit()));
        return sum;
    }
}
