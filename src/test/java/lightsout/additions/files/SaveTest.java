package lightsout.additions.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.CRC32;
import lightsout.Session;
import lightsout.game.Geometry;
import lightsout.game.Naive;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The save format, and the files around it. */
class SaveTest {
    @TempDir
    private Path folder;

    private String save;

    /** Reads the save of format 1, which never changes: every later version must open it. */
    @BeforeEach
    void readFixture() throws IOException {
        save = Files.readString(Session.RESOURCES.resolve("files/format-1.txt"));
    }

    /** Format 1 opens with every field, and is written back to the letter. */
    @Test
    void formatOneOpensWhole() throws Refusal {
        Snapshot game = SaveFormat.parse(save);
        assertThat(game)
                .isEqualTo(new Snapshot(
                        new Geometry(3, 4, true),
                        Naive.lamps("0111/0111/0111"),
                        Naive.lamps("0001/0000/1000"),
                        Optional.of(Naive.lamps("1000/0010/1000")),
                        4,
                        false,
                        Optional.empty()));
        assertThat(SaveFormat.format(game)).isEqualTo(save);
    }

    /** A save that is cut at either end is still known for one, so it is not read as a board, and is refused. */
    @Test
    void aSaveCutAtAnyByteIsRefused() throws IOException {
        for (int size = 1; size < save.length() - 1; size++) {
            assertDamaged(save.substring(0, size));
        }
        for (int start = 1; start <= save.indexOf("crc32"); start++) {
            assertDamaged(save.substring(start));
        }
        assertThat(load(new byte[0])).contains("Fout: ");
        assertThat(load("li".getBytes(UTF_8))).contains("beschadigd");
        assertThat(load(save.strip().getBytes(UTF_8))).contains("Ingelezen: 3 x 4");
    }

    /** Any changed character is refused; the checksum catches those that would still be a possible game. */
    @Test
    void anyChangedCharacterIsRefused() {
        for (int i = 0; i < save.length(); i++) {
            assertDamaged(save.substring(0, i) + (save.charAt(i) == 'X' ? '.' : 'X') + save.substring(i + 1));
        }
    }

    /** Junk in place of a piece of a save gives a refusal, or the same game if it is as harmless as a blank. */
    @Test
    void aMangledSaveGivesTheSameGameOrARefusal() throws Refusal {
        Snapshot game = SaveFormat.parse(save);
        Random random = new Random(2022);
        List<String> junk = List.of("", " ", "\t", "\n", "0", "2", "99999999999", "X", "\033[", "\0", "\u00E9");
        for (int i = 0; i < 10_000; i++) {
            int at = random.nextInt(save.length());
            String text = new StringBuilder(save)
                    .replace(
                            at, Math.min(at + random.nextInt(12), save.length()), junk.get(random.nextInt(junk.size())))
                    .toString();
            assertThat(SaveFormat.resembles(text)).isTrue();
            try {
                assertThat(SaveFormat.parse(text)).isEqualTo(game);
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage()).isIn("DAMAGED_SAVE", "LATER_SAVE");
            }
        }
    }

    /** Asserts that the text is taken for a save, and refused as a damaged one. */
    private static void assertDamaged(String text) {
        assertThat(SaveFormat.resembles(text)).as(text).isTrue();
        assertThatThrownBy(() -> SaveFormat.parse(text), text).hasMessage("DAMAGED_SAVE");
    }

    /** An impossible game is refused even if its checksum fits. */
    @ParameterizedTest
    @CsvSource({
        "save 1, save 0",
        "height 3, height 0",
        "height 3, height 21",
        "height 3, height 4",
        "width 4, width 3",
        "width 4, wide 4",
        "torus yes, torus no",
        "torus yes, torus ja",
        "moves 4, moves 5",
        "moves 4, moves 0",
        "moves 4, moves -4",
        "moves 4, moves 9223372036854775808",
        "played, played by",
        "X, x",
        "solution, solution none"
    })
    void anImpossibleGameIsRefused(String good, String bad) {
        assertImpossible(save.substring(0, save.indexOf("crc32")).replace(good, bad));
    }

    /** Asserts that this body, with the checksum that fits it, is refused as no possible game. */
    private static void assertImpossible(String body) {
        CRC32 crc = new CRC32();
        crc.update(body.getBytes(UTF_8));
        String text = (body + "crc32 " + HexFormat.of().toHexDigits((int) crc.getValue()));
        assertThatThrownBy(() -> SaveFormat.parse(text))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.in(Language.DUTCH)).contains("geen mogelijke stand"));
    }

    /** A bad height or torus is refused in a save where nothing else is wrong. */
    @ParameterizedTest
    @CsvSource({"1, height 1, torus ja", "1, length 1, torus no", "21, height 21, torus no", "0, height 0, torus no"})
    void aBadFieldIsRefused(int rows, String height, String torus) {
        String picture = ".\n".repeat(rows);
        assertImpossible("lightsout-save 1\n" + height + "\nwidth 1\n" + torus + "\nmoves 0\nlamps\n" + picture
                + "played\n" + picture + "solution none\n");
    }

    /** A save of every geometry comes back whole, with or without a solution and with any counter. */
    @Test
    void everyGeometryComesBackWhole() throws Refusal {
        Random random = new Random(1);
        for (Geometry g : Naive.geometries()) {
            BitSet solution = Naive.some(g, 0.5, random);
            BitSet played = Naive.some(g, 0.5, random);
            long counter = played.cardinality() + (random.nextBoolean() ? 0 : 100_000_000_000_000_000L);
            Snapshot game = new Snapshot(
                    g,
                    Naive.effect(g, solution),
                    played,
                    Optional.of(solution).filter(cells -> random.nextBoolean()),
                    counter,
                    false,
                    Optional.empty());
            assertThat(SaveFormat.parse(SaveFormat.format(game))).isEqualTo(game);
        }
    }

    /** A save still opens with added blanks, empty lines, CRLF or a BOM. */
    @Test
    void survivesAnEditor() throws IOException {
        String edited = "\r\n" + save.replace("\n", " \t\r\n\r\n");
        assertThat(load(("\uFEFF" + edited).getBytes(UTF_8))).isEqualTo(load(save.getBytes(UTF_8)));
    }

    /** A file of exactly 1 MB is read, and one byte more is refused. */
    @Test
    void aFileOverOneMegabyteIsRefused() throws IOException {
        assertThat(load(("1" + "\n".repeat(999_999)).getBytes(UTF_8))).contains("Ingelezen: 1 x 1");
        assertThat(load(("1" + "\n".repeat(1_000_000)).getBytes(UTF_8))).contains("hooguit 1 MB");
    }

    /** Bewaar leaves a file that is no save as it is, even an empty one. */
    @ParameterizedTest
    @ValueSource(strings = {"", "Dear reader\n", "010\n111\n", "a\0b", "notes\nlightsout-save 1\n"})
    void neverReplacesAnotherFile(String content) throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), content);
        assertThat(Session.in(folder, "b a.txt").lastScreen()).contains("is geen bewaard spel");
        assertThat(file).hasContent(content);
        assertThat(Session.files(folder, "")).containsExactly(folder, file);
    }

    /** Bewaar leaves a save that Laad would refuse, as it may hold notes or be mended. */
    @Test
    void neverReplacesADamagedSave() throws IOException {
        for (String content : List.of(save + "corners first\n", save.substring(0, 60), save.replace("4", "6"))) {
            Path file = Files.writeString(folder.resolve("a.txt"), content);
            assertThat(Session.in(folder, "b a.txt").lastScreen()).contains("Fout: ", "beschadigd", "andere naam");
            assertThat(file).hasContent(content);
        }
    }

    /** Bewaar leaves a later version's save as it is, since this version cannot tell what it would lose. */
    @Test
    void neverReplacesALaterSave() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "lightsout-save 2\nnew things\n");
        assertThat(Session.in(folder, "b a.txt").lastScreen()).contains("Fout: ", "nieuwere versie");
        assertThat(file).hasContent("lightsout-save 2\nnew things\n");
    }

    /** A save is replaced by a new file and never written in place, so a hard link to the old one keeps its bytes. */
    @Test
    void neverWritesIntoTheOldSave() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), save);
        Path old = Files.createLink(folder.resolve("old.txt"), file);
        assertThat(Session.in(folder, "b a.txt").lastScreen()).contains("Bewaard");
        assertThat(file).content().contains("height 5");
        assertThat(old).hasContent(save);
    }

    /** Failures that a test cannot bring about, as it may run as root, get their true cause too. */
    @Test
    void aRareFailureGetsItsTrueCause() {
        assertThat(cause(new AccessDeniedException("a.txt"))).endsWith(": no permission.");
        assertThat(cause(new IOException("No space left on device"))).endsWith(": No space left on device.");
        assertThat(cause(new FileAlreadyExistsException("a.txt"))).endsWith(": another program has just made it.");
        assertThat(cause(new IOException())).endsWith(": the system gives no reason.");
    }

    /** Returns what the user is told when writing a.txt fails in this way. */
    private static String cause(IOException failure) {
        return Disk.refusal(Text.CANNOT_WRITE, "a.txt", failure, Text.NO_SUCH_FOLDER)
                .reason(Language.ENGLISH);
    }

    /** The cause of a refused name is true of that name, and its advice can be followed at the prompt. */
    @ParameterizedTest
    @CsvSource({
        "b nergens/, eindigt op een /",
        "b ~, is een map",
        "b nergens/a, de map bestaat niet",
        "l caf\uFFFD, LANG"
    })
    void aRefusedNameGetsItsTrueCause(String line, String cause) {
        assertThat(Session.in(folder, line).lastScreen().replace("\n ", ""))
                .contains(cause)
                .doesNotContain("bij Laad");
    }

    /** With an empty HOME, "~/" is the account's home and not the root. */
    @Test
    void anEmptyHomeIsNotTheRoot() throws Exception {
        Files.writeString(folder.resolve("a.txt"), save);
        String home = System.setProperty("user.home", folder.toString());
        Session session = Session.in(Path.of(""), "l ~/a.txt");
        System.setProperty("user.home", home);
        assertThat(session.lastScreen()).contains("Ingelezen: 3 x 4");
    }

    /** Bewaar replaces a save however its name is typed, and leaves no draft behind. */
    @ParameterizedTest
    @ValueSource(strings = {"my game.txt", "\"my game.txt\"", "'my game.txt'", "~/my game.txt", "'~/my game.txt'"})
    void replacesAnEarlierSave(String name) throws IOException {
        Path file = Files.writeString(folder.resolve("my game.txt"), save);
        Session.in(folder, "b " + name);
        assertThat(file).hasContent(SaveFormat.format(new Puzzle(0, new Geometry(5, 5, false)).snapshot()));
        assertThat(Session.files(folder, "")).containsExactly(folder, file);
    }

    /** Bewaar replaces the save behind a link, and keeps its permissions. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void keepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), save);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        Path dangling = Files.createSymbolicLink(folder.resolve("dangling"), folder.resolve("gone"));
        assertThat(Session.in(folder, "b link\nb dangling").lastScreen()).contains("is geen bewaard spel");
        assertThat(List.of(link, dangling)).allMatch(Files::isSymbolicLink);
        assertThat(file).content().contains("height 5");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    /** Laad refuses a device, as reading it might never end. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDeviceIsNotOpened() {
        assertThat(Session.of("l /dev/zero").lastScreen()).contains("is geen gewoon bestand");
    }

    /** A failure that has no sentence of its own gets the system's reason, without the path. */
    @Test
    void anUnusualFailureStillNamesACause() throws IOException {
        Files.createFile(folder.resolve("plain"));
        assertThat(Session.in(folder, "b plain/a").lastScreen())
                .containsPattern("niet schrijven: \\S")
                .doesNotContain("Exception", "toestemming", folder.toString());
    }

    /** When the draft is written and only the renaming fails, the draft is removed. */
    @Test
    void aFailedSaveLeavesNothingBehind() throws IOException {
        assertThat(Session.in(folder, "b " + "n".repeat(300)).lastScreen()).contains("Fout: ");
        assertThat(Session.files(folder, "")).containsExactly(folder);
    }

    /** Returns the screen after Laad of a file with these bytes. */
    private String load(byte[] content) throws IOException {
        Files.write(folder.resolve("game"), content);
        return Session.in(folder, "p\na l\nu i\nt\nl game").lastScreen();
    }
}
