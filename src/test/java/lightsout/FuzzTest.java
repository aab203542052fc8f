package lightsout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import lightsout.additions.boards.Packs;
import lightsout.console.Screen;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded junk for the menus and --solve: no exception, no control code, and a refusal changes nothing. */
class FuzzTest {
    /** No slash or tilde, so that every file name stays inside the test's folder. */
    private static final List<String> KEYS =
            List.of(("p,u,t,t,t,h,b,g,i,d,l,k,v,o,n,a,c,r,w,z,<,>,?,#, ,\t,0,1,2,7,20,99999999999,"
                            + "c3,c 3,T20,undo,j,pen,los op,01;11,"
                            + "\033,\033[,\033[A,\033O,\0,\u009B,\u202E,\u00E9,\u4E2D\u4E2D\u4E2D,"
                            + "\uD83D\uDCA1,\uFEFF,\",{}")
                    .split(","));

    private static final List<String> DAMAGE = List.of("~\"~'~`~[~]~{~}~(~)~,~:~;~/~\\~#~\n~ ~0~x".split("~"));

    private final Random random = new Random(2022);

    @TempDir
    private Path folder;

    /** After each refusal, the board, the parameters and the menu are shown as they were before it. */
    @Test
    void aRefusedCommandChangesNothing() {
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            String[] screens = Session.in(folder, script(100)).out().split("\n\n");
            for (int next = 3; next < screens.length; next++) {
                if (screens[next].contains("\nFout: ")) {
                    assertThat(shownState(screens[next])).isEqualTo(shownState(screens[next - 1]));
                    refused++;
                }
            }
        }
        assertThat(refused).isBetween(5000, 25_000);
    }

    /** Any script ends well and gives clean output, even with broken bytes in it. */
    @Test
    void anyScriptGivesACleanTranscript() {
        for (int i = 0; i < 200; i++) {
            byte[] script = script(100).getBytes(UTF_8);
            for (int hit = 0; hit < i % 10; hit++) {
                script[random.nextInt(script.length)] = (byte) (0x80 | random.nextInt());
            }
            Session session = Session.run(
                    new ByteArrayInputStream(script), Screen.Mode.SCRIPT, folder, "--lang", i % 2 == 0 ? "nl" : "en");
            assertThat(session.status()).isZero();
            Session.assertClean(session.out());
        }
    }

    /** A pack with a few characters lost or added gives answers, or else one refusal and no answer. */
    @Test
    void aDamagedPackIsAnsweredOrRefused() {
        Packs packs = new Packs(random);
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            StringBuilder text = new StringBuilder(packs.any().text());
            for (int hit = 0; hit <= i % 3; hit++) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(3), pick(DAMAGE));
            }
            Session session = Session.of(text.toString(), "--solve", "--json");
            boolean isRefused = session.status() == 1;
            assertThat(session.out().isEmpty()).as(text.toString()).isEqualTo(isRefused);
            assertThat(session.err().startsWith("Fout: ")).as(text.toString()).isEqualTo(isRefused);
            refused += isRefused ? 1 : 0;
        }
        assertThat(refused).isBetween(300, 2700);
    }

    /** Returns random lines: mostly short, so that many are valid, and now and then an empty or a long one. */
    private String script(int lines) {
        StringBuilder script = new StringBuilder();
        for (int i = 0; i < lines; i++) {
            script.append(junk(KEYS, random.nextInt(20) == 0 ? 80 : 2)).append(pick(List.of("\n", "\r\n", "\n\n")));
        }
        return script.toString();
    }

    /** Returns from one up to the given number of random pieces, joined. */
    private String junk(List<String> pieces, int most) {
        StringBuilder text = new StringBuilder();
        for (int left = random.nextInt(most); left >= 0; left--) {
            text.append(pick(pieces));
        }
        return text.toString();
    }

    /** Returns one of the pieces at random. */
    private String pick(List<String> pieces) {
        return pieces.get(random.nextInt(pieces.size()));
    }

    /** Returns the lines of a screen that show the board, the parameters and the menu, without the marks. */
    private static List<String> shownState(String screen) {
        return screen.lines()
                .filter(line -> line.matches("[ \\d]\\d \\|.*| {5}A.*|hoogte .*|\\[[PT]].*"))
                .map(line -> line.replaceAll("[()]", " "))
                .toList();
    }
}
