package lightsout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import lightsout.game.Geometry;
import lightsout.game.Naive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real jar as a process: with little memory, under LANG=C, and with a locale whose case rules differ. */
class JarIT {
    @TempDir
    private Path folder;

    /** The memory of the next process; a test that reads a source of 1 MB raises it. */
    private int megabytes = 64;

    /** The jar gives the same bytes as a run inside this JVM, and has the pom's version. */
    @Test
    void playsAScript() throws Exception {
        String script = "p\na \u25CF\nt\nt\ninvoer 10101/10101/00000/10101/10101\nt\nu\nhint\nl\n";
        assertThat(run(script))
                .isEqualTo(Session.of(script).out())
                .contains("Opgelost in 6 zetten", "Lights Out " + System.getProperty("pomVersion") + " ");
    }

    /** A name that Java cannot encode in this locale is refused, with the setting that helps. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void anAccentInANamePointsToLang() throws Exception {
        assertThat(run("b mijn caf\u00E9.txt\n")).contains("Fout: ", "LANG=C.UTF-8");
    }

    /** So is a name in a folder with an accent; the shell makes that, as this JVM may not be able to. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void anAccentInTheFolderPointsToLang() throws Exception {
        String enter = "d=$(printf 'caf\\303\\251'); mkdir $d; (cd $d; echo 01 >a; \"$@\") && rm -r $d";
        assertThat(run("l a\nb ~/b\n", "sh", "-c", enter, "sh")).containsSubsequence("LANG=C.UTF-8", "Bewaard");
    }

    /** In such a folder --solve does not deny that a file exists, and still takes a board as its argument. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void solvingInAFolderWithAnAccentPointsToLang() throws Exception {
        String enter = "d=$(printf 'caf\\303\\251'); mkdir $d; (cd $d; echo 01 >a; \"$@\" 2>&1); rm -r $d";
        assertThat(start("", List.of("sh", "-c", enter, "sh"), "--solve", "a", "01/11")
                        .getInputStream())
                .asString(UTF_8)
                .containsSubsequence("LANG=C.UTF-8", "Kortste oplossing")
                .doesNotContain("geen bestand");
    }

    /** 64 MB is enough for all geometries, a full history and a huge line. */
    @Test
    void staysWithinItsMemory() throws Exception {
        StringBuilder script = new StringBuilder();
        for (Geometry g : Naive.geometries()) {
            script.append(
                    "p\nh " + g.height() + "\nb " + g.width() + (g.torus() ? "\no j" : "\no n") + "\nt\nu\na1\nk\nt\n");
        }
        String out = run(script + "x".repeat(70_000_000));
        assertThat(out.substring(out.length() - 2000)).contains("S  T    torus", "te lang");
    }

    /** The game stops with one line and exit code 1 when the pipe that it writes to is closed. */
    @ParameterizedTest
    @ValueSource(strings = {"--torus", "--solve"})
    void stopsWhenItsReaderIsGone(String flag) throws Exception {
        Process process = start("01/11\n".repeat(10_000), List.of(), flag);
        process.getInputStream().close();
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
                .startsWith("Fout: ")
                .hasLineCount(1);
        assertThat(process.waitFor()).isOne();
    }

    /** A source of 1 MB fits in 256 MB: many boards, many titles, many lists or objects, or one long line. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "1/1~ > 0",
                "a~ > 1",
                "[[1]] > 1",
                "[1], > 1",
                "1, > 1",
                "a='\" > 1",
                "ab 111/111/111~ > 0",
                "{ > 1",
                "{a: > 1",
                "{} > 1",
                "solution: [~ > 1",
                "board~1/1~ > 0",
                "{\"bord\":[ > 1",
                "{\"bord\":\"1/1\"} > 0"
            })
    void solvesWithinItsMemory(String piece, int status) throws Exception {
        megabytes = 256;
        Process process =
                start(piece.replace('~', '\n').repeat(999_999 / piece.length()), List.of(), "--solve", "--json");
        process.getInputStream().transferTo(OutputStream.nullOutputStream());
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).doesNotContain("Exception");
        assertThat(process.waitFor()).isEqualTo(status);
    }

    /** So does a sheet of very short rows, with or without a level in each. */
    @ParameterizedTest
    @ValueSource(strings = {"1,\n", ",2\n"})
    void readsManyRowsWithinItsMemory(String row) throws Exception {
        megabytes = 256;
        Process process = start("board,par\n01/11,1\n" + row.repeat(333_000), List.of(), "--solve", "--json");
        assertThat(process.getInputStream()).asString(UTF_8).startsWith("{\"board\":\"01/11\"");
        assertThat(process.waitFor()).isZero();
    }

    /** One field of 1 MB fits in 256 MB too: a long string, many rows, or deep brackets. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {"\" > \\n1 > \"", "[ > [1], > [1]]", "[ > [ > ]"})
    void refusesAHugeFieldWithinItsMemory(String open, String piece, String close) throws Exception {
        megabytes = 256;
        String text = "{\"board\":" + open + piece.repeat(999_900 / piece.length()) + close + "}";
        Process process = start(text, List.of(), "--solve");
        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8))
                .startsWith("Fout: ")
                .hasLineCount(1);
        assertThat(process.waitFor()).isOne();
    }

    /** So do levels without a board that stand 90 deep in each other, each of which is named as skipped. */
    @Test
    void namesNestedLevelsWithinItsMemory() throws Exception {
        megabytes = 256;
        String nested = "{levels:".repeat(90) + "{" + "a:2,".repeat(240_000) + "}" + ",par:1}".repeat(90);
        Process process = start("{levels:[{board:'01/11'}],x:" + nested + "}", List.of(), "--solve", "--json");
        assertThat(process.getInputStream()).asString(UTF_8).contains("01/11");
        assertThat(process.waitFor()).isZero();
    }

    /** --solve reads a pipe by its name, which Laad refuses with the true cause. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void readsAPipeOnlyToSolveIt() throws Exception {
        List<String> piped = List.of("sh", "-c", "cat | \"$@\"", "sh");
        assertThat(start("1", piped, "--solve", "/dev/stdin").getInputStream())
                .asString(UTF_8)
                .contains("(1 zet): A1");
        assertThat(run("l /dev/stdin", piped.toArray(String[]::new))).contains("is geen gewoon bestand");
    }

    /** A signal that ends the game while it saves leaves no draft behind. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalLeavesNoDraft() throws Exception {
        for (int run = 0; run < 8; run++) {
            Process process = start("b game\n".repeat(100_000), List.of());
            assertThat(process.getInputStream().readNBytes(20_000)).hasSize(20_000);
            process.toHandle().destroy();
            process.getInputStream().transferTo(OutputStream.nullOutputStream());
            process.waitFor();
            assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game", "game.jar", "script");
        }
    }

    /** A line that a terminal has cut is refused also if the output goes to a file. The tool script is a terminal. */
    @ParameterizedTest
    @ValueSource(strings = {"--torus", "--check", "--check /dev/stdin"})
    @EnabledOnOs(OS.LINUX)
    void refusesACutLineWhateverTheOutputIs(String flags) throws Exception {
        assumeThat(Path.of("/usr/bin/script")).exists();
        List<String> terminal = List.of("sh", "-c", "script -qc \"$* >out 2>&1\" /dev/null >/dev/null", "sh");
        start("u\n" + "a1 ".repeat(1500) + "\n\004", terminal, flags.split(" ")).waitFor();
        assertThat(folder.resolve("out")).content(UTF_8).contains("een terminal kapt hem af");
    }

    /** Runs the jar on a script, asserts that it ends well, and returns its output. */
    private String run(String script, String... wrapper) throws IOException, InterruptedException {
        Process process = start(script, List.of(wrapper));
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
        return out;
    }

    /** Starts the jar with the test's folder as working folder and home, after the wrapper's words if any. */
    private Process start(String script, List<String> wrapper, String... flags) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path copy = folder.resolve("game.jar"); // under LC_ALL=C, Java cannot open a jar with an accent in its path
        String jar = (Files.exists(copy) ? copy : Files.copy(Path.of("target/lightsout.jar"), copy)).toString();
        ProcessBuilder builder = new ProcessBuilder(java, "-Xmx" + megabytes + "m", "-Duser.language=tr", "-jar", jar);
        builder.command().addAll(0, wrapper);
        builder.command().addAll(List.of(flags));
        builder.environment().keySet().removeIf(name -> name.contains("JAVA") && name.endsWith("OPTIONS"));
        builder.environment().remove("XDG_STATE_HOME");
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("HOME", folder.toString());
        Path input = Files.writeString(folder.resolve("script"), script);
        return builder.directory(folder.toFile()).redirectInput(input.toFile()).start();
    }
}
