package lightsout.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;

/** Writes a file whole or not at all: the text goes to a draft beside it, which then takes the file's name. */
final class WholeFile {
    private static final String OWNER_ONLY = "rw-------";

    /** Is never called: all methods are static. */
    private WholeFile() {}

    /** Makes a new file, and fails if another program has taken its name meanwhile. */
    static void create(Path file, String text) throws IOException {
        Path draft = draftName(file);
        Turns.begin();
        try {
            Files.writeString(draft, text, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
            takeFreeName(draft, file);
        } finally {
            endWriting(draft);
        }
        syncFolder(file);
    }

    /** Replaces a file in one step, so that a full disk or a crash leaves the old one as it was. */
    static void replace(Path file, String text) throws IOException {
        Path draft = draftName(file);
        Turns.begin();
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
            Turns.end();
        }
    }

    /** Makes an empty draft that no other user can open at any moment, as the file may be private. */
    static Path createPrivate(Path draft) throws IOException {
        if (!draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return Files.createFile(draft);
        }
        return Files.createFile(
                draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(OWNER_ONLY)));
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
            // The save then stays private, which is no reason to lose a game.
        }
    }

    /** Puts the folder's new entry on the disk, so that the file survives a power cut. */
    private static void syncFolder(Path file) {
        try (FileChannel folder = FileChannel.open(file.toAbsolutePath().getParent())) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows and some network disks cannot sync a folder; the file itself has been written.
        }
    }
}
