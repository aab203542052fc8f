package lightsout.additions.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Map;
import lightsout.Session;
import lightsout.text.Refusal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files of places. The fixture never changes: every later release must read it, under its name. */
class PlacesTest {
    private static final String NAME = "98f267ea-5a3d-38a6-9052-eaad053e6d11";
    private static final Path FIXTURE = Session.RESOURCES.resolve("places-format-1/" + NAME);
    private static final Instant WRITTEN = Instant.parse("2026-12-31T08:21:03.867309313Z");

    @TempDir
    private Path home;

    private Path folder;
    private Places places;

    /** Makes the places of an empty home. */
    @BeforeEach
    void makePlaces() {
        folder = home.resolve(".local/state/lightsout/packs");
        places = new Places(new Disk(home.toString(), Map.of("HOME", home.toString())));
    }

    /** Format 1 opens whole, and the next place of its pack replaces it. */
    @Test
    void formatOneOpensWhole() throws IOException, Refusal {
        put(NAME, Files.readString(FIXTURE));
        assertThat(places.newestFirst())
                .containsExactly(new Place("/games/levels.csv", false, 2, "110/100/000", true, WRITTEN));
        Place next = new Place("/games/levels.csv", false, 3, "101/000/101", false, WRITTEN);
        places.write(next);
        assertThat(places.newestFirst()).containsExactly(next);
        assertThat(folder.toFile().list()).containsExactly(NAME);
    }

    /** Any path reads back, --torus makes another place, and the last written comes first. */
    @Test
    void placesReadBackTheNewestFirst() throws Refusal {
        String odd = "C:\\pak \u00E9\u4E2D #1=\nlevel=9 ";
        Place first = new Place(odd, false, 1, "1", false, WRITTEN);
        Place second = new Place(odd, true, 333_333, "01/11 torus", true, WRITTEN.plusNanos(1000));
        Place third = new Place("/a", false, 2, "1", false, WRITTEN.plusSeconds(1));
        places.write(second);
        places.write(third);
        places.write(first);
        assertThat(places.newestFirst()).containsExactly(third, second, first);
    }

    /** A place with a field that is missing or wrong, or of another format, counts as none. */
    @ParameterizedTest
    @CsvSource({
        "format=1, format=2",
        "format=1, ''",
        "level=2, level=0",
        "level=2, level=-2",
        "level=2, level=99999999999",
        "level=2, level=\\u12",
        "solved=true, solved=tru",
        "torus=false, torus=",
        "board=110, board=1x0",
        "pack=/games, pack=/other",
        "written=2, written=x"
    })
    void aDamagedPlaceCountsAsNone(String sound, String damaged) throws IOException {
        assertThat(FIXTURE).content().contains(sound);
        put(NAME, Files.readString(FIXTURE).replace(sound, damaged));
        assertThat(places.newestFirst()).isEmpty();
    }

    /** A draft that a kill has left behind is no place, and neither is a folder. */
    @Test
    void otherFilesAreNoPlaces() throws IOException {
        put(".lightsout-1-2", Files.readString(FIXTURE));
        Files.createDirectory(folder.resolve(NAME));
        assertThat(places.newestFirst()).isEmpty();
    }

    /** A place names a path, so only its owner can read it. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPlaceIsPrivate() throws IOException, Refusal {
        places.write(new Place("/games/levels.csv", false, 1, "1", false, WRITTEN));
        assertThat(Files.getPosixFilePermissions(folder.resolve(NAME)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    /** Writes a file in the folder of places. */
    private void put(String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve(name), text);
    }
}
