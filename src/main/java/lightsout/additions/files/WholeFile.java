package lightsout.additions.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/** Writes a file whole or not at all: the text goes to a draft beside it, which then takes the file's name. */
final class WholeFile {
    /** Every write holds this lock. A program that ends, by Ctrl-C too, takes it first and never gives it back. */
    private static final Lock WRITING = new ReentrantLock(true);

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(WRITING::lock));
        } catch (IllegalStateException endingAlready) {
            while (!Thread.interrupted()) {
                LockSupport.park(); // it is too late to begin a write
            }
        }
    }

    /** Is never called: all methods are static. */
    private WholeFile() {}

    /** Makes a new file, and fails if another program has taken its name meanwhile. */
    static void create(Path file, String text) throws IOException {
        Path draft = draftName(file);
        WRITING.lock();
        try {
            Files.writeString(draft, text, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            takeFreeName(draft, file);
        } finally {
            endWriting(draft);
        }
        syncFolder(file);
    }

    /** Makes or replaces a file in one step, so that a full disk or a crash leaves the old one as it was. */
    static void replace(Path file, String text) throws IOException {
        Path draft = draftName(file);
        WRITING.lock();
        try {
            Files.writeString(createPrivate(draft), text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            copyPermissions(file, draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            endWriting(draft);
        }
        syncFolder(file);
    }

    /** Deletes the draft if it is still there, and lets the program end again. */
    private static void endWriting(Path draft) throws IOException {
        try {
            Files.deleteIfExists(draft);
        } finally {
            WRITING.unlock();
        }
    }

    /** Makes an empty draft that no other user can open at any moment, as the file may be private. */
    static Path createPrivate(Path draft) throws IOException {
        return Files.createFile(draft, permissions(draft, "rw-------"));
    }

    /** Makes a folder and those around it, for their owner only. One that exists stays as it is. */
    static void createPrivateFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) { // JDK 17 would refuse a link to a folder
            Files.createDirectories(folder, permissions(folder, "rwx------"));
        }
    }

    /** Returns the attribute that gives a new file these permissions, or none on a system such as Windows. */
    static FileAttribute<?>[] permissions(Path file, String permissions) {
        if (!file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return new FileAttribute<?>[0];
        }
        return new FileAttribute<?>[] {
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
        };
    }

    /** Returns a hidden name beside the file that no other run uses. */
    private static Path draftName(Path file) {
        return file.resolveSibling(".lightsout-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
    }

    /** Gives the draft a name only if that is free. A link tests and takes it in one step, which a rename cannot. */
    static void takeFreeName(Path draft, Path file) throws IOException {
        try {
            Files.createLink(file, draft);
        } catch (IOException | UnsupportedOperationException noLink) {
            Files.createFile(file); // fails too if the name is taken; else this disk has no links, as a USB stick
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    /** Lets the same people read the draft as the file, where that can be done. */
    private static void copyPermissions(Path file, Path draft) {
        try {
            PosixFileAttributes old = Files.readAttributes(file, PosixFileAttributes.class);
            Files.getFileAttributeView(draft, PosixFileAttributeView.class).setGroup(old.group());
            Files.setPosixFilePermissions(draft, old.permissions());
        } catch (IOException | UnsupportedOperationException unsupported) {
            // The file then stays private, which is no reason to lose a game.
        }
    }

    /** Puts the folder's new entry on the disk, so that the file survives a power cut. */
    static void syncFolder(Path file) {
        try (FileChannel folder = FileChannel.open(file.toAbsolutePath().getParent())) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows and some network disks cannot sync a folder; the file itself has been written.
        }
    }
}
