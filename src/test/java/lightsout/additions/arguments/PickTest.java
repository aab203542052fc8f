package lightsout.additions.arguments;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import lightsout.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One level of a pack, picked by a name such as levels.csv:2. */
class PickTest {
    private static final String CORNER = " 3 | X  X  . |  Zetten: 0\n 2 | X  .  . |\n 1 | .  .  . |\n     A  B  C\n";

    @TempDir
    private Path folder;

    /** Writes a pack of a torus and a flat level. */
    @BeforeEach
    void writePack() throws IOException {
        Files.writeString(folder.resolve("my pack"), "name,torus,board\nRing,yes,0110/1111\nCorner,no,110/100/000\n");
    }

    /** Laad and FILE load that level and name it, however the file is written. */
    @ParameterizedTest
    @ValueSource(strings = {"my pack:2", "./my pack:02", "~/my pack:2", "'my pack':2", "\"my pack:2\""})
    void loadsTheLevel(String name) {
        String shown = CORNER + "Ingelezen: 3 x 3\nBord 2 van 2, regel 3: Corner\nTyp U ";
        assertThat(Session.in(folder, "l " + name).lastScreen()).startsWith(shown);
        assertThat(Session.in(folder, "", name).lastScreen()).startsWith(shown);
    }

    /** A number outside the pack is refused with the range, and nothing changes. */
    @ParameterizedTest
    @ValueSource(strings = {"0", "3", "-1", "4294967297"})
    void refusesAnotherNumber(String number) {
        assertThat(Session.in(folder, "l my pack:2\nl my pack:" + number).lastScreen())
                .startsWith(CORNER + "Fout: 'my pack' heeft geen bord '" + number + "'; kies 1-2.");
        assertThat(Session.in(folder, "", "my pack:" + number).status()).isOne();
    }

    /** --solve and --check answer that one level, whatever is wrong with the others. */
    @Test
    void answersOnlyThatLevel() throws IOException {
        Files.writeString(folder.resolve("pars"), "name,par,board\nA,9,010/111/010\nB,1,110/100/000\nC,3,\n");
        assertThat(Session.in(folder, "", "--solve", "pars:2").out())
                .contains("Bord 2 van 2, regel 3: B\n")
                .containsOnlyOnce("Kortste oplossing");
        assertThat(Session.in(folder, "", "--check", "pars:2").status()).isZero();
        assertThat(Session.in(folder, "", "--check", "pars:1").out()).startsWith("A regel 2  staat op 9");
        assertThat(Session.in(folder, "", "--solve", "pars:3"))
                .isEqualTo(new Session(1, "", "Fout: 'pars' heeft geen bord '3'; kies 1-2.\n"));
    }

    /** A file that has the whole name comes first. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aRealFileComesFirst() throws IOException {
        Files.writeString(folder.resolve("my pack:2"), "01/11");
        assertThat(Session.in(folder, "l my pack:2").lastScreen()).contains("Ingelezen: 2 x 2\nTyp U ");
    }
}
