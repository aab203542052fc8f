package lightsout.additions.keeping;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import lightsout.Session;
import lightsout.console.Screen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Verder, and the question of Bewaar. In these scripts a semicolon ends a line. */
class KeepingTest {
    private static final String GAME = "p;h 4;b 6;o j;t;t;o a1 c2;t;u;b3;t;";
    private static final String FOLDER = ".local/state/lightsout";
    private static final String QUESTION = "Vervangen (j/n)> ";

    @TempDir
    private Path home;

    /** However the game is left, the next start offers it, and Verder brings all of it back as one step. */
    @ParameterizedTest
    @ValueSource(strings = {"s", "u;quit", "", "p;h"})
    void theLastGameComesBack(String ending) {
        typed(GAME + "b wanted;" + ending);
        assertThat(typed("").lastScreen()).contains("Typ V ", "(4 x 6, 1 zet)", " 5 | .  .  .  .  . |");
        assertThat(typed("v;b found").out()).contains("Ingelezen: 4 x 6\nTyp U ");
        assertThat(home.resolve("found")).hasSameTextualContentAs(home.resolve("wanted"));
        assertThat(home.resolve(FOLDER + "/2")).hasSameTextualContentAs(home.resolve("wanted"));
        assertThat(typed("u;a1;t;v;<").lastScreen()).contains(" 5 |", "Zetten: 1");
    }

    /** Looking around writes nothing, and makes no folder. */
    @Test
    void onlyAChangeIsWritten() throws IOException {
        assertThat(typed("?;t;wws;t;p;a #;t;v").lastScreen()).contains("Fout: er is geen vorig spel");
        assertThat(Session.files(home, "")).containsExactly(home);
    }

    /** A script gives the same transcript with or without a last game, and leaves that as it is. */
    @Test
    void aScriptLeavesItAlone() throws IOException {
        String script = "v\nu\nn\n";
        Session before = Session.in(home, script);
        assertThat(before.out()).contains("Fout: Verder werkt alleen aan een terminal");
        assertThat(Session.files(home, "")).containsExactly(home);
        typed(GAME);
        List<Path> files = Session.files(home, "");
        assertThat(Session.in(home, script)).isEqualTo(before);
        assertThat(Session.files(home, "")).isEqualTo(files);
    }

    /** FILE is kept as Laad keeps it, so V then brings the game before it. */
    @Test
    void theFileArgumentIsKept() {
        typed(GAME);
        assertThat(typed("v\n", "01/11").lastScreen()).contains("Ingelezen: 4 x 6", "Zetten: 1");
        assertThat(typed("").lastScreen()).contains("(2 x 2, 0 zetten)");
    }

    /** A file that is no save is neither brought back nor deleted, and its number is not used. */
    @ParameterizedTest
    @ValueSource(strings = {"", "mine\n", "lightsout-save 2\n", "lightsout-save 1\nheight"})
    void anotherFileStays(String content) throws IOException {
        Path file =
                Files.writeString(Files.createDirectories(home.resolve(FOLDER)).resolve("7"), content);
        assertThat(typed("v").lastScreen()).contains("geen vorig spel");
        assertThat(typed("u;a1;t;v").lastScreen()).contains("geen ouder spel");
        assertThat(home.resolve(FOLDER).toFile().list()).containsExactlyInAnyOrder("7", "8");
        assertThat(file).hasContent(content);
    }

    /** Neither is one that has come to stand in the file of the game on the screen. */
    @Test
    void aFileThatWasChangedMeanwhileStays() {
        Path file = home.resolve(FOLDER + "/1");
        Session.Pause overwrite = () -> Files.writeString(file, "mine");
        Session.withPauses(home, "u\na1\n", overwrite, "b1\n");
        assertThat(file).hasContent("mine");
    }

    /** A failure to write is said once, and again only after a write has worked. The game goes on. */
    @Test
    void aFailureIsSaidOncePerSpell() throws IOException {
        Path folder = home.resolve(FOLDER);
        Files.createDirectories(folder.getParent());
        Files.createFile(folder);
        Session.Pause block = () -> {
            Files.move(folder, home.resolve("away"));
            Files.createFile(folder);
        };
        Session.Pause mend = () -> Files.delete(folder);
        String out = Session.withPauses(home, "u\na1\nb1\n", mend, "c1\n", block, "d1\ne1\n")
                .out();
        assertThat(out.split("Gebruik Bewaar")).hasSize(3);
        assertThat(out.replace("\n  ", " "))
                .contains("waar de map moet komen", "Zetten: 5")
                .doesNotContain("Fout: ");
    }

    /** XDG_STATE_HOME gives the folder, but only if it is an absolute path. */
    @Test
    void theVariableGivesTheFolder() {
        for (String stateHome : List.of(home.resolve("state").toString(), "relative")) {
            Session.run(Session.stream("u\na1\n"), Screen.Mode.TERMINAL, home, stateHome, new String[0]);
        }
        assertThat(home.resolve("state/lightsout/1")).exists();
        assertThat(home.resolve(FOLDER + "/1")).exists();
        assertThat(home.resolve("relative")).doesNotExist();
    }

    /** Only its owner can enter a new folder, and a link to a folder serves as well. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theFolderIsPrivate() throws IOException {
        typed(GAME);
        Path folder = home.resolve(FOLDER);
        assertThat(Files.getPosixFilePermissions(folder)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
        Files.createSymbolicLink(folder, Files.move(folder, home.resolve("elsewhere")));
        typed("v;u;a1");
        assertThat(home.resolve("elsewhere").toFile().list()).containsExactly("3");
    }

    /** Anything but yes keeps another game's file, and is not run as a command. */
    @ParameterizedTest
    @ValueSource(strings = {"n;", "s;", "jawel;", ";", ""})
    void onlyYesReplacesAnotherGame(String answer) {
        typed(GAME + "b game");
        assertThat(typed("b game;" + answer).out())
                .contains("(4 x 6).\n" + QUESTION)
                .endsWith("> \n");
        assertThat(home.resolve("game")).content().contains("width 6");
        assertThat(typed("b game;JA").lastScreen()).contains("Bewaard");
        assertThat(home.resolve("game")).content().contains("width 5");
    }

    /** Bewaar does not ask about what this run has saved or loaded, under any name, and never in a script. */
    @Test
    void itsOwnGameIsReplacedUnasked() {
        assertThat(typed(GAME + "b game;u;a1;t;b ./game").out()).doesNotContain(QUESTION);
        assertThat(typed("l game;u;a1;t;b ~/game").out()).doesNotContain(QUESTION);
        assertThat(typed("u;a1;t;b game", "game").out()).doesNotContain(QUESTION);
        assertThat(home.resolve("game")).content().contains("moves 4");
        assertThat(Session.in(home, "b game").lastScreen()).contains("Bewaard");
    }

    /** Bewaar asks again if another run has saved to the file since. */
    @Test
    void aFileThatHasChangedIsAskedAbout() {
        typed(GAME + "b other");
        Session.Pause otherRun = () -> Files.writeString(home.resolve("game"), Files.readString(home.resolve("other")));
        assertThat(Session.withPauses(home, "b game\n", otherRun, "b game\n").out())
                .containsOnlyOnce(QUESTION);
    }

    /** Runs the game at a terminal, on lines that end in semicolons. */
    private Session typed(String lines, String... args) {
        return Session.atTerminal(home, lines.replace(';', '\n'), args);
    }
}
