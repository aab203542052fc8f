package lightsout.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lightsout.Session;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The solver against search, published figures and the plain walk. */
class SolverTest {
    private final Random random = new Random(1);

    /** Returns the geometries that are small enough to try every board. */
    static Stream<Geometry> small() {
        return Naive.geometries().stream().filter(g -> g.size() <= 16);
    }

    /** The solver agrees with breadth-first search on every board, unsolvable ones included. */
    @ParameterizedTest
    @MethodSource("small")
    void agreesWithBreadthFirstSearchOnEveryBoard(Geometry g) {
        byte[] solved = new byte[1 << g.size()];
        Solver solver = new Solver(g);
        for (int board = 0; board < solved.length; board++) {
            Answer answer = solver.solve(Naive.board(g, board));
            solved[board] = (byte) (answer.solvable() ? answer.moves().cardinality() : -1);
        }
        assertThat(solved).isEqualTo(Naive.fewestByBoard(g));
    }

    /** The square boards have as many quiet patterns as OEIS A159257 and A165738 give. */
    @Test
    void findsThePublishedNumberOfQuietPatterns() {
        assertThat(IntStream.rangeClosed(1, 20).map(n -> nullity(new Geometry(n, n, false))))
                .containsExactly(0, 0, 0, 4, 2, 0, 0, 0, 8, 0, 6, 0, 0, 4, 0, 8, 2, 0, 16, 0);
        assertThat(IntStream.rangeClosed(1, 20).map(n -> nullity(new Geometry(n, n, true))))
                .containsExactly(0, 0, 4, 0, 8, 8, 0, 0, 4, 16, 0, 16, 0, 0, 12, 0, 16, 8, 0, 32);
    }

    /** The fully lit square boards take as few moves as OEIS A075464 gives. */
    @Test
    void clearsAllLitInThePublishedFewestMoves() {
        assertThat(IntStream.rangeClosed(1, 20)
                        .mapToObj(n -> new Geometry(n, n, false))
                        .map(g -> new Solver(g)
                                .solve(Naive.some(g, 1, random))
                                .moves()
                                .cardinality()))
                .containsExactly(1, 4, 5, 4, 15, 28, 33, 40, 25, 44, 55, 72, 105, 56, 117, 104, 147, 188, 141, 224);
    }

    /** Only three even tori need the shortcut, which is not valid for any other kind of geometry. */
    @Test
    void onlyThreeEvenToriHaveTooManySolutionsToWalk() {
        assertThat(Naive.geometries().stream().filter(g -> nullity(g) > 18))
                .containsExactly(new Geometry(14, 18, true), new Geometry(18, 14, true), new Geometry(20, 20, true));
    }

    /** The hard tori get the minima that a walk over all 2^28 or 2^32 solutions gave. */
    @Test
    void solvesTheHardTori() throws IOException {
        List<String> lines = Files.readAllLines(Session.RESOURCES.resolve("hard-torus.tsv"));
        assertThat(lines.subList(1, lines.size())).isNotEmpty().allSatisfy(line -> {
            String[] fields = line.split("\t");
            Geometry g = Naive.geometry(fields[0], true);
            BitSet moves = new Solver(g).solve(Naive.lamps(fields[0])).moves();
            assertThat(moves.cardinality()).isEqualTo(Integer.parseInt(fields[1]));
            assertThat(Naive.effect(g, moves)).isEqualTo(Naive.lamps(fields[0]));
        });
    }

    /** Returns the tori that the shortcut is valid for and that the walk can check. */
    static Stream<Geometry> evenTori() {
        return Naive.geometries().stream()
                .filter(g -> g.torus() && g.height() % 2 == 0 && g.width() % 2 == 0)
                .filter(g -> g.height() > 2 && g.width() > 2 && nullity(g) > 0 && nullity(g) <= 18);
    }

    /** The shortcut finds the walk's minimum, from sparse moves to dense ones. */
    @ParameterizedTest
    @MethodSource("evenTori")
    void shortcutAgreesWithThePlainWalk(Geometry g) {
        List<BitSet> quiet = new Solver(g).quietPatterns();
        EvenTorus shortcut = new EvenTorus(g, quiet);
        for (int percent = 0; percent <= 100; percent++) {
            BitSet moves = Naive.some(g, percent / 100.0, random);
            BitSet shortest = shortcut.shorten(moves);
            assertThat(shortest.cardinality()).isEqualTo(Naive.walk(moves, quiet));
            assertThat(Naive.effect(g, shortest)).isEqualTo(Naive.effect(g, moves));
        }
    }

    /** A solution must clear its board, and a proof must be quiet and cover an odd number of lit lamps. */
    @Test
    void everyAnswerIsACertificateOnAllGeometries() {
        int proofs = 0;
        for (Geometry g : Naive.geometries()) {
            Solver solver = new Solver(g);
            BitSet solvable = Naive.effect(g, Naive.some(g, 0.5, random));
            assertThat(Naive.effect(g, solver.solve(solvable).moves())).isEqualTo(solvable);
            BitSet lamps = Naive.some(g, 0.5, random);
            Answer answer = solver.solve(lamps);
            assertThat(solver.isSolvable(lamps)).isEqualTo(answer.solvable());
            assertThat(Naive.effect(g, answer.moves())).isEqualTo(answer.solvable() ? lamps : new BitSet());
            assertThat(Naive.effect(g, answer.proof())).isEqualTo(new BitSet());
            if (!answer.solvable()) {
                assertThat(answer.proof().stream().filter(lamps::get).count()).isOdd();
                proofs++;
            }
        }
        assertThat(proofs).isGreaterThan(100);
    }

    /** Quiet patterns of 12 and of 16 cells prove that a lone C1 is unsolvable; the smaller is less to check. */
    @Test
    void prefersTheSmallerProof() {
        assertThat(new Solver(Chase.CLASSIC).solve(Naive.lamps("00100")).proof().cardinality())
                .isEqualTo(12);
    }

    /** The answers for all 2^25 boards agree with search and with the known distribution. */
    @Test
    @Tag("exhaustive")
    void solvesEveryFiveByFiveBoard() {
        Solver solver = new Solver(Chase.CLASSIC);
        byte[] solved = new byte[1 << 25];
        int[] boards = new int[16];
        for (int board = 0; board < solved.length; board++) {
            Answer answer = solver.solve(Naive.board(Chase.CLASSIC, board));
            solved[board] = (byte) (answer.solvable() ? answer.moves().cardinality() : -1);
            if (answer.solvable()) {
                boards[solved[board]]++;
            }
        }
        assertThat(boards)
                .containsExactly(
                        1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934,
                        383670, 82614, 7350);
        assertThat(Arrays.mismatch(solved, Naive.fewestByBoard(Chase.CLASSIC))).isEqualTo(-1);
    }

    /** Returns the k of the geometry's 2^k solutions. */
    private static int nullity(Geometry g) {
        return new Solver(g).quietPatterns().size();
    }
}
