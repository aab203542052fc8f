package lightsout.additions.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import lightsout.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Writing whole, beside other programs and other users. */
class WholeFileTest {
    private static final int RACES = 500;

    @TempDir
    private Path folder;

    /** A new save does not replace a file that has appeared since the name was found free. */
    @Test
    void neverReplacesAFileThatAppearedMeanwhile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "theirs");
        assertThatThrownBy(() -> WholeFile.create(file, "ours")).isInstanceOf(FileAlreadyExistsException.class);
        assertThat(file).hasContent("theirs");
        assertThat(Session.files(folder, "")).containsExactly(folder, file);
    }

    /** Of two that take one name at the same moment, exactly one succeeds. With a plain rename, both often do. */
    @Test
    void onlyOneWinsARaceForAName() throws Exception {
        for (int race = 0; race < RACES; race++) {
            Path file = folder.resolve("game" + race);
            AtomicInteger waiting = new AtomicInteger(2);
            FutureTask<Boolean> theirs = new FutureTask<>(() -> wins("theirs", file, waiting));
            new Thread(theirs).start();
            boolean ours = wins("ours", file, waiting);
            assertThat(theirs.get()).isNotEqualTo(ours);
            assertThat(file).hasContent(ours ? "ours" : "theirs");
        }
    }

    /** Writes a draft, waits until the other has one too, and returns whether it then got the file's name. */
    private static boolean wins(String text, Path file, AtomicInteger waiting) throws IOException {
        Path draft = Files.writeString(Path.of(file + text), text);
        waiting.decrementAndGet();
        while (waiting.get() > 0) {
            Thread.yield();
        }
        try {
            WholeFile.takeFreeName(draft, file);
            return true;
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
    }

    /** The draft that replaces a save is private from the moment that it exists. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDraftIsBornPrivate() throws IOException {
        Path draft = WholeFile.createPrivate(folder.resolve("a.txt"));
        assertThat(Files.getPosixFilePermissions(draft)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    /** A disk without links, permissions or a way to sync a folder still takes a save. A zip file is such a disk. */
    @Test
    void aSimpleDiskTakesASave() throws IOException {
        try (FileSystem disk = FileSystems.newFileSystem(folder.resolve("disk.zip"), Map.of("create", true))) {
            Path file = disk.getPath("/a.txt");
            WholeFile.create(file, "first");
            assertThatThrownBy(() -> WholeFile.create(file, "other")).isInstanceOf(FileAlreadyExistsException.class);
            assertThat(Files.readString(file)).isEqualTo("first");
            WholeFile.replace(file, "second");
            assertThat(Files.readString(file)).isEqualTo("second");
            assertThat(Session.files(file.getParent(), "")).containsExactly(file.getParent(), file);
        }
    }
}
