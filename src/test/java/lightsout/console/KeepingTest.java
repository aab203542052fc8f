package lightsout.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import lightsout.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Verder, and the question of Bewaar. In these scripts a semicolon ends a line. */
class KeepingTest {
    private static final String GAME = "p;h 4;b 6;o j;t;t;o a1 c2;t;u;b3;t;";
    private static final String QUESTION = "Vervangen (j/n)> ";

    @TempDir
    private Path home;

    /** However the game is left, the next start offers it, and Verder brings all of it back as one step. */
    @ParameterizedTest
    @ValueSource(strings = {"s", "u;quit", "", "p;h"})
    void theLastGameComesBack(String ending) {
        typed(GAME + "b wanted;" + ending);
        assertThat(typed("").lastScreen()).contains("Typ V ", "(4 x 6, 1 zet)", " 5 | .  .  .  .  . |");
        assertThat(typed("u;n;a1;t;v;b found").out()).contains("Ingelezen: 4 x 6\nTyp U ");
        assertThat(home.resolve("found")).hasSameTextualContentAs(home.resolve("wanted"));
        assertThat(home.resolve(".lightsout")).hasSameTextualContentAs(home.resolve("wanted"));
        assertThat(typed("u;a1;t;v;<").lastScreen()).contains(" 5 |", "Zetten: 1");
    }

    /** Looking around, or opening a FILE, writes nothing; so it does not replace the last game either. */
    @Test
    void onlyAChangeIsWritten() throws IOException {
        assertThat(typed("?;t;wws;t;p;a #;t;v", "01/11").lastScreen()).contains("Fout: er is geen vorig spel");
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
        assertThat(Session.in(home, script)).isEqualTo(before);
        assertThat(home.resolve(".lightsout")).content().contains("width 6");
    }

    /** If the file is no save that Laad opens, it stays; that is said once, and the game goes on. */
    @ParameterizedTest
    @ValueSource(strings = {"", "mine\n", "lightsout-save 2\n", "lightsout-save 1\nheight"})
    void anotherFileStays(String content) throws IOException {
        Path file = Files.writeString(home.resolve(".lightsout"), content);
        assertThat(typed(GAME).out().replace("\n  ", " "))
                .containsOnlyOnce("Gebruik Bewaar")
                .contains("Hernoem of verwijder", "Zetten: 1");
        assertThat(file).hasContent(content);
    }

    /** A home that cannot be written is said once too. */
    @Test
    void aMissingHomeIsSaidOnce() {
        assertThat(Session.atTerminal(home.resolve("gone"), GAME.replace(';', '\n'))
                        .out())
                .containsOnlyOnce("Gebruik Bewaar")
                .contains("Zetten: 1")
                .doesNotContain("Fout: ");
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
        InputStream otherRun = new InputStream() {
            /** Saves the other game over the file, and gives no input. */
            @Override
            public int read() throws IOException {
                Files.writeString(home.resolve("game"), Files.readString(home.resolve("other")));
                return -1;
            }
        };
        InputStream later = new SequenceInputStream(otherRun, Session.stream("b game\n"));
        InputStream in = new SequenceInputStream(Session.stream("b game\n"), later);
        assertThat(Session.run(in, Screen.Mode.TERMINAL, home).out()).containsOnlyOnce(QUESTION);
    }

    /** Runs the game at a terminal, on lines that end in semicolons. */
    private Session typed(String lines, String... args) {
        return Session.atTerminal(home, lines.replace(';', '\n'), args);
    }
}
