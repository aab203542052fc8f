package lightsout.console;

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

    /** The refusal of a whole pack shows how to pick; that of Invoer does not, as it has no file. */
    @Test
    void aWholePackIsRefused() {
        assertThat(Session.in(folder, "", "my pack").err()).contains("2 borden", "'my pack:1'");
        assertThat(Session.of("t\ni\n01/11\n11/01\n").lastScreen())
                .contains("2 borden")
                .doesNotContain(":1");
    }

    /** A file that has the whole name comes first. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aRealFileComesFirst() throws IOException {
        Files.writeString(folder.resolve("my pack:2"), "01/11");
        assertThat(Session.in(folder, "l my pack:2").lastScreen()).contains("Ingelezen: 2 x 2\nTyp U ");
    }

    /** A flat level stays flat after a torus level of its pack; a pack without torus levels follows the parameter. */
    @Test
    void aLevelKeepsItsOwnEdges() throws IOException {
        assertThat(Session.in(folder, "l my pack:1").lastScreen()).contains("torus");
        assertThat(Session.in(folder, "l my pack:1\nl my pack:2").lastScreen()).startsWith(CORNER);
        Files.writeString(folder.resolve("plain"), "010/111/010\n110/100/000");
        assertThat(Session.in(folder, "", "--torus", "plain:2").lastScreen()).contains("torus");
    }
}
