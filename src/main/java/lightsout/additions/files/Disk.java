package lightsout.additions.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lightsout.game.Snapshot;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads and writes files by the names that users type. It reads 1 MB at most, and replaces only saved games. */
public final class Disk {
    /** The most that is held of a file or a pasted board: 1 MB. */
    public static final int MAX_TEXT = 1_000_000;

    private final FileNames names;
    private final String xdgStateHome;

    /** The game that this run last saved to each file, or loaded from it. */
    private final Map<Path, Snapshot> lastUsed = new HashMap<>();

    /** Makes a disk on the working folder, with the variables of the shell. */
    public Disk() {
        this(System.getProperty("user.dir"), System.getenv());
    }

    /** Makes a disk with this working folder and these variables; without HOME, the home is the account's. */
    public Disk(String folder, Map<String, String> environment) {
        names = new FileNames(folder, environment.getOrDefault("HOME", ""));
        xdgStateHome = environment.getOrDefault("XDG_STATE_HOME", "");
    }

    /** Returns the text of a plain file. */
    public String read(String name) throws Refusal {
        requirePlain(name);
        return readAny(name);
    }

    /** Returns the path that a name means, and refuses a pipe or a device, as the game could wait for it for ever. */
    Path requirePlain(String name) throws Refusal {
        Path file = names.path(name);
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            throw new Refusal(Text.NOT_A_FILE, FileNames.shown(name));
        }
        return file;
    }

    /** Returns the text of a file or a pipe. */
    public String readAny(String name) throws Refusal {
        Path file = names.path(name);
        if (Files.isDirectory(file)) {
            throw new Refusal(Text.IS_A_FOLDER, FileNames.shown(name));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return text(in);
        } catch (IOException failure) {
            throw refusal(Text.CANNOT_READ, name, failure, Text.NO_SUCH_FILE);
        }
    }

    /** Returns the text of a stream in UTF-8. It refuses a NUL, and stops and refuses one byte past 1 MB. */
    public static String text(InputStream in) throws IOException, Refusal {
        byte[] bytes = in.readNBytes(MAX_TEXT + 1);
        if (bytes.length > MAX_TEXT) {
            throw new Refusal(Text.TOO_MUCH_TEXT);
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw new Refusal(Text.NOT_UTF_8);
        }
        return text;
    }

    /** Returns whether a file has this name. */
    public boolean exists(String name) {
        try {
            return Files.exists(names.path(name), LinkOption.NOFOLLOW_LINKS);
        } catch (Refusal noName) {
            return false;
        }
    }

    /** Returns whether Java has garbled an accent in this name or its folder, so that no file can be found by it. */
    public boolean isGarbled(String name) {
        return names.isGarbled(name);
    }

    /** Returns the saved game in a file, or nothing if the name is free. Any other file is refused. */
    public Optional<Snapshot> savedGame(String name) throws Refusal {
        Path file = names.path(name);
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        try {
            boolean readable = Files.isRegularFile(file) && Files.size(file) <= MAX_TEXT;
            String text = readable ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
            if (SaveFormat.resembles(text)) {
                return Optional.of(SaveFormat.parse(text));
            }
        } catch (IOException failure) {
            throw refusal(Text.CANNOT_READ, name, failure, Text.NO_SUCH_FILE);
        }
        throw new Refusal(Files.isDirectory(file) ? Text.IS_A_FOLDER : Text.NOT_A_SAVE, FileNames.shown(name));
    }

    /** Writes a game to a new file, or over a save that Laad would open; a link to a save stays a link. */
    public void save(String name, Snapshot game) throws Refusal {
        Path file = names.path(name);
        try {
            if (savedGame(name).isEmpty()) {
                WholeFile.create(file, SaveFormat.format(game));
            } else if (Files.isWritable(file)) {
                WholeFile.replace(file.toRealPath(), SaveFormat.format(game));
            } else {
                throw new AccessDeniedException(name);
            }
        } catch (IOException failure) {
            boolean folderExists = Files.isDirectory(file.toAbsolutePath().resolveSibling("."));
            throw refusal(Text.CANNOT_WRITE, name, failure, folderExists ? Text.NO_PERMISSION : Text.NO_SUCH_FOLDER);
        }
    }

    /** Returns the name of the folder for all that the game stores; it is in XDG_STATE_HOME if that is absolute. */
    String stateFolder() {
        String stateHome = new File(xdgStateHome).isAbsolute() ? xdgStateHome : "~/.local/state";
        return stateHome + "/lightsout";
    }

    /** Returns the path that a name means. */
    Path path(String name) throws Refusal {
        return names.path(name);
    }

    /** Returns the names of the files in a folder; none if it does not exist or cannot be read. */
    List<String> namesIn(String folder) {
        try {
            String[] found = names.path(folder).toFile().list();
            return found == null ? List.of() : List.of(found);
        } catch (Refusal noName) {
            return List.of();
        }
    }

    /** Notes that this run has saved this game to a file, or has loaded it from there. */
    public void remember(String name, Snapshot game) throws Refusal {
        lastUsed.put(realPath(name), game);
    }

    /** Returns whether this game is the one that this run last saved to the file, or loaded from it. */
    public boolean remembers(String name, Snapshot game) throws Refusal {
        Snapshot last = lastUsed.get(realPath(name));
        return last != null && last.isSameGame(game);
    }

    /** Returns one path for all names of a file, such as "a", "./a" and a link to it. */
    public Path realPath(String name) throws Refusal {
        try {
            return names.path(name).toRealPath();
        } catch (IOException gone) {
            return names.path(name);
        }
    }

    /** Returns the refusal that says why nothing could be written in one of the game's own folders. */
    static Refusal folderRefusal(String folder, IOException failure) {
        if (failure instanceof FileAlreadyExistsException) {
            return new Refusal(Text.CANNOT_WRITE, FileNames.shown(folder), Text.NO_FOLDER_BUT_FILE);
        }
        return refusal(Text.CANNOT_WRITE, folder, failure, Text.NO_SUCH_FOLDER);
    }

    /** Returns the refusal that says why a file failed: in our words for the usual causes, else in the system's. */
    static Refusal refusal(Text failed, String name, IOException failure, Text ifMissing) {
        String shown = FileNames.shown(name);
        if (failure instanceof NoSuchFileException) {
            return new Refusal(failed, shown, ifMissing);
        }
        if (failure instanceof AccessDeniedException) {
            return new Refusal(failed, shown, Text.NO_PERMISSION);
        }
        if (failure instanceof FileAlreadyExistsException) {
            return new Refusal(failed, shown, Text.MADE_MEANWHILE);
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null ? new Refusal(failed, shown, Text.NO_REASON) : new Refusal(failed, shown, reason);
    }
}
