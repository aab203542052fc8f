package lightsout.additions.keeping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import lightsout.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Playing a pack over several runs at a terminal. B2 solves levels 1 and 4, and A3 solves level 2. */
class PlaceTest extends WithPack {
    private static final String PLACES = STATE + "/packs";

    /** The place is the level that was opened or played last, or just past it; an open level from there comes. */
    @ParameterizedTest
    @CsvSource({
        "l pack;u;n;n, 3",
        "l pack:5;l pack:2, 2",
        "l pack:4, 4",
        "l pack;u;b2, 2",
        "l pack;u;b2;<, 2",
        "l pack;u;a1;b2;a1;<, 1",
        "l pack;u;b2;b, 2",
        "l pack;u;s, 2",
        "l pack;u;s;<, 1",
        "l pack:3;u;n;b2;t;l pack:1, 2",
        "l pack;u;n;n;<, 2",
        "l pack:3;t;g 2;r;c, 3",
        "l pack:3;p;h 6, 3",
        "l pack:2;u;a3;t;t;o a1, 3",
        "l pack:3;t;i 110/100/000;t;u;a1, 3",
        "l pack:3;l lone;l lone:1;u;n, 3",
        "l pack:2;u;a1;n;t;v, 3",
        "l pack:2;u;a1;n;t;v;u;a1, 2",
        "l pack:5;u;n, 1",
        "l pack:5;u;a1;n, 1",
        "l pack:5;u;n;<, 5",
        "l pack;u;b2;n;n;n;a2;n, 2"
    })
    void aPackOpensAtItsPlace(String before, String events) throws IOException {
        write("pack", "010/111/010;110/100/000;111/010;010/111/010;11/10");
        typed(before);
        assertThat(events(typed("l pack"))).isEqualTo(events);
    }

    /** The place outlasts the hundred kept games, and is found by any name of the pack. */
    @Test
    void thePlaceOutlastsTheKeptGames() {
        typed("l pack:3;p;h 7;t;u;" + "n;a1;".repeat(105));
        assertThat(events(typed("", "./pack"))).isEqualTo("3");
        assertThat(home().resolve(PLACES).toFile().list()).hasSize(1);
    }

    /** An unfinished level goes on by Laad, FILE, Nieuw and its number; a solved one starts anew. */
    @Test
    void anUnfinishedLevelGoesOn() {
        typed("u;b2;n;c1", "pack");
        typed("u;n;a1;a1");
        assertThat(typed("l pack").out()).containsSubsequence("Zetten: 1", "Bord 2 van 5, regel 3: Corner");
        assertThat(typed("", "pack").out()).containsSubsequence("Zetten: 1", "Bord 2 van 5");
        assertThat(typed("l pack:1;u;n").out()).containsSubsequence("Bord 1", "Zetten: 1", "Bord 2");
        assertThat(typed("", "pack:2").out()).containsSubsequence("Zetten: 1", "Bord 2 van 5");
        typed("l pack:2;u;b;a3");
        assertThat(typed("l pack:1;u;n").out()).contains("Bord 2 van 5").doesNotContain("Zetten: 1");
    }

    /** Two equal levels in a row are told apart, though Nieuw changes nothing on the screen. */
    @Test
    void equalLevelsInARowMoveThePlace() throws IOException {
        write("twins", "11/10;11/10;11/10");
        typed("l twins;u;n");
        assertThat(events(typed("v;l twins;l twins:3"))).isEqualTo("2 2 3");
        assertThat(events(typed("l twins"))).isEqualTo("3");
    }

    /** The level of an opened pack is the newest kept game, so V reaches all the others. */
    @ParameterizedTest
    @CsvSource({"l pack;v;v", "v;v;l pack;v;v"})
    void verderReachesEveryOtherGame(String lines) {
        typed("p;h 7;t;u;a1");
        typed("l pack:2;u;a1");
        typed("p;h 6;t;u;a1");
        String out = typed(lines).out();
        assertThat(out.substring(out.lastIndexOf("Bord 2")))
                .containsSubsequence("Ingelezen: 6 x 5", "Ingelezen: 7 x 5");
    }

    /** Verder and Laad of a save go on in the pack of a place, or in the open pack. */
    @ParameterizedTest
    @CsvSource({
        "l pack;u;b2;n;a3;n;a1, v;u;n, 3 5",
        "l pack:4;u;a1, v;u;n, 4 5",
        "l pack:2;u;a3, v;u;n, 2 3",
        "l pack:2;u;a1;n, v;v;u;n, 3 2 3",
        "l pack:2;u;a1;t;b game, l game;u;n, 2 3",
        "l pack:2;u;a1;t;b game;l pack:3, l game;u;n, Nieuwe",
        "l pack:2;u;a1;t;l lone:1, l lone:1;v;<;u;n, 1 2 uit Nieuwe"
    })
    void verderGoesOnInThePack(String before, String after, String events) {
        typed(before);
        assertThat(events(typed(after))).isEqualTo(events);
    }

    /** Verder changes no file, and Laad of a saved level moves the place. */
    @Test
    void verderOnlyLooks() throws IOException {
        typed("l pack:2;u;a1;t;b game;u;n");
        Map<Path, String> files = files();
        assertThat(events(typed("v;v"))).isEqualTo("3 2");
        assertThat(files()).isEqualTo(files);
        typed("v;v;l game");
        assertThat(events(typed("l pack"))).isEqualTo("2");
    }

    /** If the pack has gone, is refused, is a save or lacks the level, a line names it and the game is ordinary. */
    @Test
    void withoutItsPackAGameIsOrdinary() throws IOException {
        typed("l pack:2;u;a1;t;b game");
        typed("l pack:2;b start");
        for (String text : new String[] {"11/11;10/01", "no board", Files.readString(home().resolve("start"))}) {
            write("pack", text);
            assertThat(events(typed("l game;u;n"))).isEqualTo("was Nieuwe");
        }
        Files.delete(home().resolve("pack"));
        assertThat(events(typed("l game;u;n"))).isEqualTo("was Nieuwe");
    }

    /** V takes the last place whose pack still has the level, and names the pack if none has. */
    @Test
    void aPackThatHasGoneHidesNoOther() throws IOException {
        write("copy", "11/11;01/11;110/100/000");
        typed("l pack:2;l copy:3;u;a1");
        Files.delete(home().resolve("copy"));
        assertThat(events(typed("v"))).isEqualTo("2");
        Files.move(home().resolve("pack"), home().resolve("moved"));
        Session run = typed("v;u;a1 a3;n");
        assertThat(events(run)).isEqualTo("was Nieuwe");
        assertThat(run.out()).contains("\nDit was een level van", "copy'");
    }

    /** In an edited pack the place is the nearest level with its board; else that number or the last, unsolved. */
    @ParameterizedTest
    @CsvSource({
        "'', 11/11;01/11;010/111/010;110/100/000, 4",
        "u;a3, 110/100/000;11/11;01/11, 2",
        "'', 11/11;01/11;110/100/000;10/11;110/100/000, 3",
        "u;n;n, 010/111/010;11/11;01/11;10/11;010/111/010, 5",
        "u;a3, 010/111/010;11/11;01/11, 2",
        "u;n;n;b2, 11/11;01/11, 2",
        "u;a3, 11/11;110/100/000, 1"
    })
    void anEditedPackGoesOn(String play, String edited, String events) throws IOException {
        typed(play, "pack:2");
        write("pack", edited);
        assertThat(events(typed("l pack"))).isEqualTo(events);
    }

    /** A renamed or copied pack has no place, so it opens at its first open level; from then on it has its own. */
    @Test
    void aCopyOpensAtItsFirstOpenLevel() throws IOException {
        typed("l pack;u;b2;n;n");
        Files.copy(home().resolve("pack"), home().resolve("copy"));
        assertThat(events(typed("l copy;u;n;n"))).isEqualTo("2 3 5");
        assertThat(events(typed("l pack;l copy"))).isEqualTo("3 5");
    }

    /** A pack that is new starts at its first level, whatever was typed, solved or skipped elsewhere. */
    @ParameterizedTest
    @CsvSource({"t;i 110/100/000", "t;i 110/100/000;t;u;a3", "l pack:2", "l pack:2;u;a1;n", "l pack:2;u;a3"})
    void aNewPackStartsAtItsFirstLevel(String before) throws IOException {
        write("new", "111/000/000;110/100/000;11/11");
        typed(before);
        assertThat(events(typed("l new"))).isEqualTo("1");
    }

    /** Packs that share a level keep their own places, and V goes on in the one that was played last. */
    @Test
    void packsThatShareALevelKeepApart() throws IOException {
        write("other", "111/000/000;000/000/111;110/100/000;11/11");
        typed("l pack:2");
        assertThat(events(typed("l other"))).isEqualTo("1");
        typed("l other:3;u;a1");
        assertThat(events(typed("v"))).isEqualTo("3");
        typed("l pack:2;u;a1");
        assertThat(events(typed("v"))).isEqualTo("2");
    }

    /** With --torus a pack has another place, and V reads the pack as its place says. */
    @Test
    void theTorusFlagHasItsOwnPlace() throws IOException {
        write("pack", "010/111/010;111/100/100;001/001/111;010/010/111"); // each also has a solution on a torus
        typed("l pack:2");
        assertThat(events(typed("l pack;u;n;n", "--torus"))).isEqualTo("1 2 3");
        assertThat(typed("v;u;n").out()).containsSubsequence("Bord 3", "A  B  C    torus\nBord 4");
        assertThat(events(typed("l pack"))).isEqualTo("2");
    }

    /** The game that 4.0.0 kept of level 2 is no place, but it comes back by V and with its level. */
    @ParameterizedTest
    @CsvSource({"l pack;v;v;u;n, 1 2 3", "l pack;u;n, 1 2"})
    void aLevelThatAnOldReleaseKeptComesBack(String lines, String events) throws IOException {
        Path fixtures = Session.RESOURCES.resolve("kept-by-4.0.0");
        Path folder = Files.createDirectories(home().resolve(STATE));
        for (String name : fixtures.toFile().list()) {
            Files.copy(fixtures.resolve(name), folder.resolve(name));
        }
        Session run = typed(lines);
        assertThat(events(run)).isEqualTo(events);
        assertThat(run.out()).containsSubsequence("Bord 1 van 5", "Zetten: 1", "Bord 2 van 5");
    }

    /** A damaged place counts as none, so the pack opens at its first open level, and it is replaced. */
    @ParameterizedTest
    @CsvSource({"l pack:2;u;a1, 1", "l pack;u;b2;n;n, 2"})
    void aDamagedPlaceCountsAsNone(String before, String events) throws IOException {
        typed(before);
        Path place = Session.files(home().resolve(PLACES), "").get(1);
        Files.writeString(place, "level=\\u12");
        assertThat(events(typed("v;l pack"))).isEqualTo(events);
        assertThat(place).content().contains("level=" + events);
    }

    /** A place that cannot be written is said once, also if the games cannot be written either, and play goes on. */
    @ParameterizedTest
    @CsvSource({STATE, PLACES})
    void aFolderThatCannotBeWrittenStopsNothing(String folder) throws IOException {
        Files.createDirectories(home().resolve(folder).getParent());
        write(folder, "mine");
        Session run = typed("l pack;u;a1;n;a1;n");
        assertThat(events(run)).isEqualTo("1 2 3");
        assertThat(run.out()).containsOnlyOnce("Gebruik Bewaar");
        assertThat(home().resolve(folder)).hasContent("mine");
    }

    /** A script gives the same bytes whatever the home folder holds, and changes nothing in it. */
    @Test
    void aScriptHasNoPlace() throws IOException {
        script("l pack:3;b game");
        String lines = "l game;l pack;u;b2;n;n;t;l pack:2;l pack:5;u;n";
        Session fresh = script(lines);
        assertThat(home().resolve(".local")).doesNotExist();
        assertThat(progress(fresh)).isEmpty();
        typed("l pack;u;b2;n;a1;n;a1");
        Map<Path, String> files = files();
        assertThat(script(lines)).isEqualTo(fresh);
        assertThat(files()).isEqualTo(files);
    }

    /** Returns the text of each file under the home folder. */
    private Map<Path, String> files() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        for (Path file : Session.files(home(), "")) {
            files.put(file, Files.isDirectory(file) ? "" : Files.readString(file));
        }
        return files;
    }
}
