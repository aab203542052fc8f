package lightsout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Map;
import lightsout.additions.arguments.Flags;
import lightsout.additions.files.Disk;
import lightsout.console.Screen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Flags and exit codes. */
class MainTest {
    /** A bad flag gives exit code 2 and names the first fault, in the language asked for even after it. */
    @ParameterizedTest
    @CsvSource({
        "--sede 1, Fout: '--sede' is geen optie",
        "--seed, na '--seed' moet",
        "--seed=, seed ''",
        "--seed -1, seed '-1'",
        "--seed +1, seed '+1'",
        "--seed \u0663, is geen getal",
        "--seed 9223372036854775808, is geen getal",
        "--size 0, maat '0' kan niet",
        "--size 3x21, maat '3x21' kan niet",
        "--size=3x, maat '3x' kan niet",
        "--json, '--json' kan alleen samen",
        "--all-on, '--all-on' kan alleen samen",
        "--solve --on ab, 'ab' kan geen lamp",
        "--on x --off=x, 'x' is al in gebruik",
        "-, Fout: '-' is",
        "--lang de, taal 'de'",
        "a b, 'is een tweede bestand'",
        "--help=1, Fout: '--help=1' is",
        "-x --seed y --lang=en --help, Error: '-x' is not an option",
        "-\033c, Fout: '-^[c' is"
    })
    void aBadFlagGivesUsageAndTwo(String args, String message) {
        Session session = Session.of("", args.split(" "));
        assertThat(session.status()).isEqualTo(2);
        assertThat(session.err()).contains(message, "java -jar");
        assertThat(session.out()).isEmpty();
    }

    /** The version goes to standard output, and starts no game. */
    @Test
    void theVersionIsOneLine() {
        assertThat(Session.of("", "--version")).isEqualTo(new Session(0, "Lights Out " + Main.VERSION + "\n", ""));
    }

    /** The help names every exit code but 0, in both languages. */
    @ParameterizedTest
    @ValueSource(strings = {"nl", "en"})
    void theHelpNamesEveryExitCode(String language) {
        assertThat(Session.of("", "--help", "--lang", language).out())
                .containsSubsequence("Exit", " 1 ", " 2 ", " 3 ", " 4 ", " 5 ");
    }

    /** The help shows the commands and explains every flag within 80 columns, and starts no game. */
    @ParameterizedTest
    @CsvSource({"nl, Spelen: ", "en, Play: "})
    void theHelpExplainsEveryFlag(String language, String beginning) {
        Session help = Session.of("", "--help", "--lang", language);
        assertThat(help).isEqualTo(Session.of("", "-h", "--lang", language)).isEqualTo(new Session(0, help.out(), ""));
        assertThat(help.out())
                .startsWith(beginning)
                .contains("java -jar lightsout.jar [", "java -jar lightsout.jar --solve [")
                .doesNotContain("Seed:", "> ");
        for (String flag :
                "--check,--size HxW,--torus,--on C,--off C,--all-on,--json,--seed N,--lang nl|en,-h,--version"
                        .split(",")) {
            assertThat(help.out()).contains("\n  " + flag);
        }
        Session.assertClean(help.out());
    }

    /** The seed decides the puzzles. Without the flag it is 42 in a script, and the clock at a terminal. */
    @Test
    void theSeedDecidesThePuzzles(@TempDir Path home) {
        assertThat(Session.of("t\nr"))
                .isEqualTo(Session.of("t\nr", "--seed", "42"))
                .isEqualTo(Session.of("t\nr", "--seed=42"));
        assertThat(Session.of("t\nr", "--seed", "9223372036854775807").lastScreen())
                .isNotEqualTo(Session.of("t\nr").lastScreen());
        assertThat(Session.atTerminal(home, "").out()).containsPattern("Seed: \\d{13}");
    }

    /** A file that cannot be loaded gives exit code 1 before any output; after "--" it may start with a dash. */
    @Test
    void aFileThatCannotBeLoadedGivesOne() {
        assertThat(Session.of("", "--", "-gone"))
                .isEqualTo(new Session(1, "", "Fout: kan '-gone' niet lezen: het bestand bestaat niet.\n"));
        assertThat(Session.of("", "caf\uFFFD").err()).contains("LANG=C.UTF-8");
    }

    /** FILE may be a board with slashes; without them it is a mistyped name. */
    @Test
    void aBoardCanBeSharedAsAnArgument() {
        assertThat(Session.of("u\nb2", "010/111/010").out()).contains("Ingelezen: 3 x 3", "Opgelost in 1 zet");
        assertThat(Session.of("", "-x-/xxx").out()).contains("Ingelezen: 2 x 3");
        assertThat(Session.of("", "xo").err()).contains("bestaat niet");
        assertThat(Session.of("", "map/gone.txt"))
                .matches(session -> session.status() == 1 && session.out().isEmpty());
        assertThat(Session.of("", "01/1").err()).contains("'01/1' is geen bestand", "rij 2");
    }

    /** A stream that fails, as a closed pipe or a full disk does, ends the game with one line and exit code 1. */
    @Test
    void aFailingStreamGivesOneLineAndOne() throws IOException {
        InputStream in = InputStream.nullInputStream();
        in.close();
        OutputStream out = OutputStream.nullOutputStream();
        out.close();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        err.writeBytes(Session.run(in, Screen.Mode.SCRIPT, Path.of("")).err().getBytes(UTF_8));
        System.setIn(Session.stream("x\n"));
        assertThat(new Main(new Flags(), out, err, Screen.Mode.SCRIPT, new Disk("", Map.of())).run())
                .isOne();
        assertThat(Session.run(in, Screen.Mode.SCRIPT, Path.of("")).status()).isOne();
        assertThat(err.toString().lines()).hasSize(2).allMatch(line -> line.startsWith("Fout: lezen of schrijven"));
    }

    /** The flags give the parameters their first values, which undo does not take back; two may trade places. */
    @Test
    void flagsSetTheFirstParameters() {
        assertThat(Session.of("p\n<", "--size", "4x7", "--torus", "--on", ".", "--off=X")
                        .lastScreen())
                .contains("niets om", "hoogte 4, breedte 7", "aan ., uit X, torus j");
    }
}
