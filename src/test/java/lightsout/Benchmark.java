package lightsout;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lightsout.game.Geometry;
import lightsout.game.Naive;
import lightsout.game.SolverBenchmark;

/** Times the solver beside the plain Gray-code walk, and the jar beside a hello-world jar. See docs/solver.md. */
final class Benchmark {
    private static final int RUNS = 21;
    private static final Path FOLDER = Path.of("target/benchmark");
    private static final String GAME = "target/lightsout.jar";
    private static final String TORUS = "p\nh 20\nb 20\no j\nt\nt\n";

    /** The baseline for whole processes: a program that does next to nothing. */
    static final class Hello {
        /** Prints one word. */
        public static void main(String[] args) {
            System.out.println("hello");
        }
    }

    /** Is never called: all methods are static. */
    private Benchmark() {}

    /** Prints all figures. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Files.createDirectories(FOLDER);
        SolverBenchmark.run(FOLDER.resolve("solver.txt"));
        processes();
    }

    /** Prints the figures of whole processes. */
    private static void processes() throws IOException, InterruptedException {
        String hello = helloJar();
        Geometry largest = new Geometry(20, 20, true);
        String board = Naive.rows(20, 20, largest.flippedByAll(Naive.some(largest, 0.5, new Random(1))));
        String large = "p\nh 20\nb 20\nt\nu\n";
        compare("start and stop / hello world", "s\n", hello, "");
        compare("Kortste, 20x20 torus / hello world", TORUS + "i " + board + "\nt\nu\nk\n", hello, "");
        compare("Genereer 200, 20x20 torus / hello world", TORUS + "g 200\n", hello, "");
        compare("--solve, one 5x5 / hello world", pack(1, "%2$s"), hello, "", "--solve");
        String list = pack(10_000, "%2$s");
        String grids = pack(10_000, "Level %d\n%s").replace('/', '\n');
        String objects = "[" + pack(10_000, "{\"id\": %d, \"board\": \"%s\"}").replace("\n", ",\n") + "]";
        compare("--solve, 10,000 in a list / hello world", list, hello, "", "--solve", "--json");
        compare("--solve, 10,000 grids / hello world", grids, hello, "", "--solve", "--json");
        compare("--solve, 10,000 objects / hello world", objects, hello, "", "--solve", "--json");
        compare("--check, 10,000 in a list / hello world", list, hello, "", "--check");
        compare("--check, 10,000 grids / hello world", grids, hello, "", "--check");
        compare("--check, 10,000 objects / hello world", objects, hello, "", "--check");
        compare(
                "100,000 moves / 10,000 moves",
                large + "c3\nt20\n".repeat(50_000),
                GAME,
                large + "c3\nt20\n".repeat(5000));
    }

    /** Runs the game and its baseline in turn, so that a busy moment hits both. */
    private static void compare(String what, String script, String baseJar, String baseScript, String... flags)
            throws IOException, InterruptedException {
        double[] game = new double[RUNS];
        double[] base = new double[RUNS];
        for (int i = 0; i < RUNS; i++) {
            game[i] = process(GAME, script, flags);
            base[i] = process(baseJar, baseScript);
        }
        System.out.printf(
                Locale.ROOT,
                "%-40s %6.0f ms / %4.0f ms = %.1f%n",
                what,
                SolverBenchmark.median(game),
                SolverBenchmark.median(base),
                SolverBenchmark.median(game) / SolverBenchmark.median(base));
    }

    /** Returns the milliseconds from a jar's start to its exit, with the output thrown away. */
    private static double process(String jar, String script, String... flags) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(java, "-Xmx64m", "-jar", jar)
                .redirectInput(
                        Files.writeString(FOLDER.resolve("script"), script).toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.command().addAll(List.of(flags));
        long start = System.nanoTime();
        if (!List.of(0, 3, 5).contains(builder.start().waitFor())) {
            throw new AssertionError(jar + " failed");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** Builds the hello-world jar, and returns its path. */
    private static String helloJar() {
        String hello = FOLDER.resolve("hello.jar").toString();
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cfe",
                        hello,
                        Hello.class.getName(),
                        "-C",
                        "target/test-classes",
                        "lightsout/Benchmark$Hello.class");
        return hello;
    }

    /** Returns this many seeded random boards of 5 by 5, each on a line in a form with its number and its rows. */
    private static String pack(int boards, String form) {
        Random random = new Random(1);
        Geometry geometry = new Geometry(5, 5, false);
        return IntStream.rangeClosed(1, boards)
                .mapToObj(n -> String.format(Locale.ROOT, form, n, Naive.rows(5, 5, Naive.some(geometry, 0.5, random))))
                .collect(Collectors.joining("\n"));
    }
}
