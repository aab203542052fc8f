package lightsout.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The promises about difficulty, and the random numbers behind them. */
class GeneratorTest {
    private final Solver classic = new Solver(Chase.CLASSIC);

    /** Genereer reaches all cells where solutions are unique, and 30% of the cells elsewhere. */
    @Test
    void reachesThePromisedDifficultyOnAllGeometries() {
        Lcg random = new Lcg(1);
        for (Geometry g : Naive.geometries()) {
            Solver solver = new Solver(g);
            int count = solver.quietPatterns().isEmpty() ? g.size() : g.size() * 3 / 10;
            Generator.Attempt attempt = Generator.generate(solver, count, random);
            assertThat(attempt.moves().cardinality()).as("%s", g).isEqualTo(count);
            assertThat(attempt.fewest()).as("%s", g).isEqualTo(count);
            assertThat(solver.solve(Naive.effect(g, attempt.moves())).moves().cardinality())
                    .isEqualTo(count);
        }
    }

    /** Every seed reaches 15 moves on 5 by 5, which only one solvable board in 1,141 needs. */
    @Test
    void reachesFifteenOnFiveByFiveFromAnySeed() {
        for (int seed = 0; seed < 2000; seed++) {
            BitSet moves = Generator.generate(classic, 15, new Lcg(seed)).moves();
            assertThat(Naive.walk(moves, classic.quietPatterns())).isEqualTo(15);
        }
    }

    /** Out of reach, the true minimum is reported: 14 for 16 moves, as quiet patterns here have an even size. */
    @Test
    void keepsItsHardestTryAndReportsTheTruth() {
        assertThat(Generator.generate(classic, 16, new Lcg(1)).fewest()).isEqualTo(14);
        for (int count = 0; count <= 25; count++) {
            Generator.Attempt attempt = Generator.generate(classic, count, new Lcg(count));
            assertThat(attempt.moves().cardinality()).isEqualTo(count);
            assertThat(attempt.fewest()).isEqualTo(Naive.walk(attempt.moves(), classic.quietPatterns()));
        }
    }

    /** Every cell is drawn about equally often; the course's own generator would reach only five. */
    @Test
    void drawsEveryCellAboutEquallyOften() {
        int[] drawn = new int[400];
        Lcg random = new Lcg(42);
        for (int i = 0; i < 10_000; i++) {
            Generator.generate(classic, 3, random).moves().stream().forEach(bit -> drawn[bit]++);
        }
        assertThat(Chase.CLASSIC.cells())
                .allSatisfy(cell -> assertThat(drawn[cell.bit()]).isBetween(1080, 1320));
    }

    /** Seed 42 gives the numbers that were computed apart from the program, with big integers. */
    @Test
    void seedFixesTheRandomNumbers() {
        Lcg random = new Lcg(42);
        assertThat(IntStream.range(0, 5).map(i -> random.below(1000))).containsExactly(568, 225, 412, 630, 680);
    }
}
