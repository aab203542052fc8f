package lightsout.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntConsumer;

/** Times the solver beside the plain Gray-code walk. */
public final class SolverBenchmark {
    private static final int BOARDS = 21;

    /** Is never called: all methods are static. */
    private SolverBenchmark() {}

    /** The times of one geometry, in milliseconds; all but the slowest are medians. */
    private record Timing(Geometry geometry, int nullity, double setUp, double solve, double slowest, double walk) {}

    /** Prints the slowest geometries, and writes all 800 to a file. */
    public static void run(Path file) throws IOException {
        List<Timing> timings = new ArrayList<>();
        time(new Geometry(14, 18, true)); // warms up the shortcut
        time(new Geometry(19, 19, false)); // and the walk
        for (Geometry geometry : Naive.geometries()) {
            timings.add(time(geometry));
        }
        timings.sort(Comparator.comparingDouble(Timing::solve).reversed());
        List<String> table =
                new ArrayList<>(List.of("geometry      k  set-up ms  solve ms  slowest ms    walk ms  walk/solve"));
        timings.forEach(timing -> table.add(row(timing)));
        Files.write(file, table);
        table.subList(0, 9).forEach(System.out::println);
    }

    /** Times a geometry on seeded random solvable boards. A walk over billions is done for one board only. */
    private static Timing time(Geometry geometry) {
        Random random = new Random(1);
        Solver solver = new Solver(geometry);
        int nullity = solver.quietPatterns().size();
        BitSet[] moves = new BitSet[BOARDS];
        Arrays.setAll(moves, i -> Naive.some(geometry, 0.5, random));
        BitSet[] lamps = Arrays.stream(moves).map(geometry::flippedByAll).toArray(BitSet[]::new);
        int[] fewest = new int[BOARDS];
        double[] setUp = millis(BOARDS, i -> new Solver(geometry));
        double[] solve =
                millis(BOARDS, i -> fewest[i] = solver.solve(lamps[i]).moves().cardinality());
        double[] walk = millis(nullity > 18 ? 1 : BOARDS, i -> {
            if (Naive.walk(moves[i], solver.quietPatterns()) != fewest[i]) {
                throw new AssertionError("solver and walk disagree on " + geometry);
            }
        });
        double slowest = Arrays.stream(solve).max().orElseThrow();
        return new Timing(geometry, nullity, median(setUp), median(solve), slowest, median(walk));
    }

    /** Returns one line of the table. */
    private static String row(Timing t) {
        Geometry g = t.geometry;
        String name = g.height() + "x" + g.width() + (g.torus() ? " torus" : " flat");
        return String.format(
                Locale.ROOT,
                "%-12s %2d %10.2f %9.2f %11.2f %10.2f %11.1f",
                name,
                t.nullity,
                t.setUp,
                t.solve,
                t.slowest,
                t.walk,
                t.walk / t.solve);
    }

    /** Returns the milliseconds of each run of the work, which is told the run's index. */
    private static double[] millis(int runs, IntConsumer work) {
        double[] times = new double[runs];
        for (int i = 0; i < runs; i++) {
            long start = System.nanoTime();
            work.accept(i);
            times[i] = (System.nanoTime() - start) / 1e6;
        }
        return times;
    }

    /** Returns the middle one of an odd number of values. */
    public static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
