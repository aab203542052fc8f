package lightsout.additions.files;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import lightsout.game.Snapshot;
import lightsout.text.Chars;
import lightsout.text.Refusal;

/** The folder of kept games: saves whose names are numbers, the highest the newest. None is ever rewritten or moved. */
public final class KeptGames {
    /** A number above that of every game. */
    public static final long ABOVE_ALL = Long.MAX_VALUE;

    /** A name of more digits is not one of ours, and might not fit in a long. */
    private static final int MAX_DIGITS = 18;

    /** Where earlier releases kept their games, the newest first. These count as the numbers 0 down to -4. */
    private static final List<String> IN_HOME =
            List.of("~/.lightsout", "~/.lightsout.1", "~/.lightsout.2", "~/.lightsout.3", "~/.lightsout.4");

    /** A game, and the number of its file. */
    public record Kept(long number, Snapshot game) {}

    private final Disk disk;
    private final String folder;

    /** The games that have been read, so that a move does not read them all again. */
    private final Map<Long, Kept> known = new HashMap<>();

    /** Makes the kept games of this disk; nothing is read or made yet. */
    public KeptGames(Disk disk) {
        this.disk = disk;
        this.folder = disk.stateFolder();
    }

    /** Returns the newest game under this number, and reads no other. */
    public Optional<Kept> newestBelow(long number) {
        for (long older : numbers().headSet(number, false).descendingSet()) {
            Optional<Kept> kept = read(older);
            if (kept.isPresent()) {
                return kept;
            }
        }
        return Optional.empty();
    }

    /** Returns all games under this number, the newest first. */
    public List<Kept> allBelow(long number) {
        NavigableSet<Long> numbers = numbers();
        known.keySet().retainAll(numbers);
        List<Kept> all = new ArrayList<>();
        for (long older : numbers.headSet(number, false).descendingSet()) {
            Kept kept = known.computeIfAbsent(older, unread -> read(unread).orElse(null));
            if (kept != null) {
                all.add(kept);
            }
        }
        return all;
    }

    /** Returns whether the file of this game still holds it; another window may have gone on with it. */
    public boolean holds(Kept kept) {
        Optional<Kept> now = read(kept.number());
        return now.isPresent() && now.get().game().isSameGame(kept.game());
    }

    /** Writes a game under the next number, and returns it. */
    public Kept add(Snapshot game) throws Refusal {
        long number = numbers().last() + 1;
        try {
            WholeFile.createPrivateFolder(disk.path(folder));
            while (!create(disk.path(nameOf(number)), game)) {
                number++;
            }
        } catch (IOException failure) {
            throw Disk.folderRefusal(folder, failure);
        }
        return new Kept(number, game);
    }

    /** Writes a game to a new file, or returns false if another window has just taken that name. */
    private static boolean create(Path file, Snapshot game) throws IOException {
        try {
            WholeFile.create(file, SaveFormat.format(game));
            return true;
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
    }

    /** Deletes the file of this game, unless something else has come to stand in it. */
    public void delete(Kept kept) {
        known.remove(kept.number());
        try {
            if (holds(kept)) {
                Files.deleteIfExists(disk.path(nameOf(kept.number())));
            }
        } catch (IOException | Refusal cannotDelete) {
            // That leaves a copy too many, which costs no game.
        }
    }

    /** Returns the game with this number; nothing if its file has gone, or is no save that Laad would open. */
    private Optional<Kept> read(long number) {
        try {
            Optional<Snapshot> game = disk.savedGame(nameOf(number));
            return game.isPresent() ? Optional.of(new Kept(number, game.get())) : Optional.empty();
        } catch (Refusal noSave) {
            return Optional.empty();
        }
    }

    /** Returns the numbers that may have a game: those in the folder, and those of earlier releases. */
    private NavigableSet<Long> numbers() {
        NavigableSet<Long> numbers = new TreeSet<>();
        for (long old = 0; old < IN_HOME.size(); old++) {
            numbers.add(-old);
        }
        for (String name : disk.namesIn(folder)) {
            if (Chars.isNumber(name) && name.length() <= MAX_DIGITS) {
                numbers.add(Long.parseLong(name));
            }
        }
        return numbers;
    }

    /** Returns the name of the file with this number. */
    private String nameOf(long number) {
        return number > 0 ? folder + "/" + number : IN_HOME.get((int) -number);
    }
}
