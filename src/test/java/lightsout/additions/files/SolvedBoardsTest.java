package lightsout.additions.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lightsout.Session;
import lightsout.text.Refusal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The file of solved boards. The fixture never changes: every later release must read it. */
class SolvedBoardsTest {
    private static final Path FIXTURE = Session.RESOURCES.resolve("solved-format-1/solved");
    private static final List<String> IN_FIXTURE = List.of("010/111/010", "110/100/000", "1101/1000/1000 torus", "11");

    @TempDir
    private Path home;

    private Path file;
    private SolvedBoards solved;

    /** Makes the solved boards of an empty home. */
    @BeforeEach
    void makeSolvedBoards() throws IOException {
        file = Files.createDirectories(home.resolve(".local/state/lightsout")).resolve("solved");
        solved = new SolvedBoards(new Disk(home.toString(), Map.of("HOME", home.toString())));
    }

    /** Format 1 opens whole, and a torus is another board than the same lamps flat. */
    @Test
    void formatOneOpensWhole() throws IOException {
        Files.copy(FIXTURE, file);
        assertThat(solved.among(Set.copyOf(IN_FIXTURE))).containsExactlyInAnyOrderElementsOf(IN_FIXTURE);
        assertThat(solved.among(Set.of("1101/1000/1000", "11 torus", "010/111")))
                .isEmpty();
    }

    /** Each board is written once, as the fixture has it. */
    @Test
    void aBoardIsAddedOnce() throws Refusal {
        for (String board : IN_FIXTURE) {
            solved.add(board);
            solved.add(IN_FIXTURE.get(0));
        }
        assertThat(file).hasSameBinaryContentAs(FIXTURE);
    }

    /** A BOM, CRLF, bytes that are no UTF-8, more than 1 MB and an unfinished last line cost no board. */
    @Test
    void aDamagedLineCostsNoOther() throws IOException, Refusal {
        String damaged = "\u00EF\u00BB\u00BF01/11\r\n" + "\u00FF\0\n".repeat(400_000) + "10/11 \n01/\u00C3";
        Files.writeString(file, damaged, ISO_8859_1);
        solved.add("11/11");
        assertThat(solved.among(Set.of("01/11", "10/11", "11/11", "00/11"))).containsOnly("01/11", "10/11", "11/11");
        assertThat(Files.readString(file, ISO_8859_1)).isEqualTo(damaged + "\n11/11\n");
    }

    /** Only its owner can read the file. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theFileIsPrivate() throws IOException, Refusal {
        solved.add("11");
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    /** A pipe in the place of the file is not waited for. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPipeStopsNothing() throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("mkfifo", file.toString()).start().waitFor())
                .isZero();
        assertThat(solved.among(Set.of("11"))).isEmpty();
        assertThatThrownBy(() -> solved.add("11")).hasMessage("NOT_A_FILE");
    }
}
