package lightsout.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lightsout.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Starting never costs a kept game. A game is known by its height here, and a semicolon ends a line. */
class OlderGamesTest {
    @TempDir
    private Path home;

    /** After the games of height 2 and 3, one more run leaves these games, the newest first. */
    @ParameterizedTest
    @CsvSource({
        "p;h 6, 3 2",
        "v;u;<, 3 2",
        "t;c, 3 2",
        "u;n, 5 3 2",
        "u;n;a1;n;t;t;c;o;c;r, 5 3 2",
        "v;u;a2;b2;<;b, 3 2",
        "v;u;a2;<;<;n, 5 3 2",
        "v;p;h 6, 6 3 2",
        "u;n;t;v, 3 5 2",
        "v;u;a2;t;v, 3 3 2",
        "v;v, 2 3",
        "v;v;<;>;<, 3 2"
    })
    void aRunOverwritesOnlyItsOwnGame(String run, String kept) throws IOException {
        play(2, 3);
        typed(run);
        assertThat(kept()).isEqualTo(kept);
    }

    /** Five games are kept. V after V goes back through them and loses none; after the oldest it is refused. */
    @Test
    void verderGoesBackToTheOldest() throws IOException {
        play(2, 3, 4, 5, 6, 7, 8);
        assertThat(kept()).isEqualTo("8 7 6 5 4");
        assertThat(lastReply("v;v;v")).contains("Ingelezen: 6 x 5", "ouder spel");
        assertThat(kept()).isEqualTo("6 7 8 5 4");
        assertThat(lastReply("v;v;v;v;v")).contains("Ingelezen: 4 x 5").doesNotContain("ouder spel");
        assertThat(lastReply("v;v;v;v;v;v;v")).startsWith(" 6 |").contains("Fout: er is geen ouder spel");
        assertThat(kept()).isEqualTo("6 7 8 5 4");
    }

    /** Two positions of one puzzle are two games, and going from the one to the other loses neither. */
    @Test
    void twoPositionsOfOnePuzzleBothStay() {
        typed("u;a1");
        typed("u;b1;c1;d1");
        typed("v;v;<");
        assertThat(lastReply("v")).contains("Zetten: 3");
        assertThat(lastReply("v;v")).contains("Zetten: 1");
    }

    /** After any other command, V gives the last game again. */
    @Test
    void onlyVRightAfterVGoesFurtherBack() {
        play(2, 3);
        assertThat(lastReply("v;v;u;t;v")).contains("Ingelezen: 3 x 5");
    }

    /** A file that is no save stays where it is, and the games move past it. */
    @Test
    void anotherFileIsPassedBy() throws IOException {
        Files.writeString(home.resolve(".lightsout.1"), "mine");
        play(2, 3, 4, 5, 6);
        assertThat(kept()).isEqualTo("6 mine 5 4 3");
        assertThat(lastReply("v;v")).contains("Ingelezen: 5 x 5");
    }

    /** If other files leave no room for the last game, it stays, and the player is told. */
    @Test
    void withoutRoomTheLastGameStays() throws IOException {
        play(2);
        for (int number = 1; number <= 4; number++) {
            Files.writeString(home.resolve(".lightsout." + number), "mine");
        }
        assertThat(typed("u;n;a1").out()).containsOnlyOnce("Gebruik Bewaar");
        assertThat(kept()).isEqualTo("2 mine mine mine mine");
    }

    /** A run whose game other runs have moved down takes its old position out, so that it fills only one file. */
    @Test
    void twoWindowsKeepAGameEach() throws IOException {
        play(2);
        List<InputStream> turns = new ArrayList<>(List.of(Session.stream("p\nh 9\nt\nu\na1\n")));
        for (int turn = 0; turn < 6; turn++) {
            turns.add(inOtherWindow(turn == 0 ? "p;h 3;t;u;a1" : "v;v;u;b1"));
            turns.add(Session.stream("b1\n"));
        }
        Session.run(new SequenceInputStream(Collections.enumeration(turns)), Screen.Mode.TERMINAL, home);
        assertThat(kept()).isEqualTo("9 3 2");
        assertThat(lastReply("v")).contains("Zetten: 7");
        assertThat(lastReply("v;v")).contains("Zetten: 6");
    }

    /** Returns an empty input that has another run type these lines when it is read. */
    private InputStream inOtherWindow(String lines) {
        return new InputStream() {
            /** Lets the other run play, and gives no input. */
            @Override
            public int read() {
                InputStream ours = System.in;
                typed(lines);
                System.setIn(ours);
                return -1;
            }
        };
    }

    /** Plays a game of each of these heights, each in a run of its own. */
    private void play(int... heights) {
        for (int height : heights) {
            typed("p;h " + height + ";t;u;a1;b1");
        }
    }

    /** Returns the height of the game in each file of the home folder, or the whole text of another file. */
    private String kept() throws IOException {
        List<String> kept = new ArrayList<>();
        for (Path file : Session.files(home, "")) {
            if (!file.equals(home)) {
                kept.add(Files.readString(file).replaceAll("(?s).*height (\\d+).*", "$1"));
            }
        }
        return String.join(" ", kept);
    }

    /** Returns what the game shows after the last of these lines. */
    private String lastReply(String lines) {
        String[] replies = typed(lines).out().split("> \n");
        return replies[replies.length - 1];
    }

    /** Runs the game at a terminal, on lines that end in semicolons. */
    private Session typed(String lines) {
        return Session.atTerminal(home, lines.replace(';', '\n'));
    }
}
