package lightsout.additions.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import lightsout.text.Chars;
import lightsout.text.Refusal;

/** The file with a line for each solved board. Its format is in docs/storage.md; it must open for ever. */
public final class SolvedBoards {
    private final Disk disk;
    private final String name;

    /** Makes the solved boards of this disk; nothing is read or made yet. */
    public SolvedBoards(Disk disk) {
        this.disk = disk;
        this.name = disk.stateFolder() + "/solved";
    }

    /** Returns those of these boards that are solved. No other line is held in memory, as the file has no limit. */
    public Set<String> among(Set<String> boards) {
        Set<String> solved = new HashSet<>();
        try (BufferedReader lines = new BufferedReader(
                new InputStreamReader(Files.newInputStream(disk.requirePlain(name)), StandardCharsets.UTF_8))) {
            lines.lines().map(Chars::trim).filter(boards::contains).forEach(solved::add);
        } catch (IOException | UncheckedIOException | Refusal unreadable) {
            // A file that is missing or cannot be read has no more boards.
        }
        return solved;
    }

    /** Adds a board, unless the file has it already. */
    public void add(String board) throws Refusal {
        if (among(Set.of(board)).contains(board)) {
            return;
        }
        Path file = disk.requirePlain(name);
        try {
            WholeFile.createPrivateFolder(file.getParent());
            append(file, (endsInMidLine(file) ? "\n" : "") + board + "\n");
        } catch (IOException failure) {
            throw Disk.folderRefusal(name, failure);
        }
    }

    /** Returns whether the last line of a file is unfinished, as a power cut may leave it. */
    private static boolean endsInMidLine(Path file) throws IOException {
        long size = Files.isRegularFile(file) ? Files.size(file) : 0;
        if (size == 0) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(size - 1);
            return in.read() != '\n';
        }
    }

    /** Adds text to the end of a file in one write, so that two windows need no lock. A new file is private. */
    private static void append(Path file, String text) throws IOException {
        Set<OpenOption> how = Set.of(StandardOpenOption.CREATE, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
        try (OutputStream out =
                Channels.newOutputStream(Files.newByteChannel(file, how, WholeFile.permissions(file, "rw-------")))) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        WholeFile.syncFolder(file);
    }
}
