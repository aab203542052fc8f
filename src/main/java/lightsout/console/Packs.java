package lightsout.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lightsout.boards.BoardReader;
import lightsout.boards.lamps.Asker;
import lightsout.boards.lamps.Board;
import lightsout.files.Disk;
import lightsout.files.KeptGames;
import lightsout.files.Place;
import lightsout.files.Places;
import lightsout.game.Origin;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Owns the open pack, and brings its levels to the screen. A puzzle is a level only if it got its origin here. */
final class Packs {
    private final Puzzle puzzle;
    private final Screen screen;
    private final Disk disk;
    private final Loader loader;
    private final Places places;
    private final Progress progress;

    /** Each different pack that this run has opened, as undo may return to any of them. */
    private final List<Pack> opened = new ArrayList<>();

    /** The level that was on the screen last. Its pack is the open one. */
    private Optional<Origin> lastLevel = Optional.empty();

    /** Starts without an open pack. */
    Packs(Puzzle puzzle, Screen screen, Disk disk, KeptGames games) {
        this.puzzle = puzzle;
        this.screen = screen;
        this.disk = disk;
        this.loader = new Loader(puzzle, screen);
        this.places = new Places(disk);
        this.progress = new Progress(places, games, screen.isTerminal());
    }

    // ---- Laad of a pack, and Nieuw ----

    /** Opens a pack where it was left, or at its first level if it had ended. */
    void open(Pack pack, List<String> remarks) {
        int number = progress.numberToGoOn(pack);
        boolean hadEnded = number > pack.size();
        goOnWith(pack, hadEnded ? 1 : number);
        loader.sayLoaded(remarks);
        if (hadEnded) {
            screen.say(Text.PACK_STARTS_AGAIN);
        }
        sayLevel();
    }

    /** Opens a pack, and starts the level with this number anew. */
    void openAt(Pack pack, int number, List<String> remarks) {
        start(pack, number);
        loader.sayLoaded(remarks);
        sayLevel();
    }

    /** Goes to the next level if the puzzle is a level and not the last, and returns whether it has. */
    boolean goToNextLevel() {
        if (puzzle.origin().isEmpty()) {
            return false;
        }
        Origin level = puzzle.origin().get();
        if (level.number() == packOf(level).size()) {
            screen.say(Text.PACK_ENDED);
            return false;
        }
        goOnWith(packOf(level), level.number() + 1);
        sayLevel();
        loader.sayIfUnsolvable();
        return true;
    }

    /** Brings a level as it was left if it is unfinished, and else starts it. */
    private void goOnWith(Pack pack, int number) {
        Optional<Snapshot> unfinished = progress.unfinishedGame(pack.board(number));
        if (unfinished.isPresent()) {
            puzzle.restore(unfinished.get());
            markAsLevel(pack, number);
        } else {
            start(pack, number);
        }
    }

    /** Starts a level anew. */
    private void start(Pack pack, int number) {
        Board level = pack.level(number);
        puzzle.enter(level.geometry(pack.torus()), level.lamps());
        markAsLevel(pack, number);
    }

    // ---- Verder, and Laad of a save ----

    /** Marks the game that was just loaded as a level, and says which, if the open pack or a place has its board. */
    void recogniseLevel() {
        String board = Pack.boardOf(puzzle.snapshot());
        lastLevel.ifPresent(last -> recogniseInOpenPack(board, last));
        if (puzzle.origin().isEmpty()) {
            progress.lastPlaceWith(board).ifPresent(this::recogniseAt);
        }
        if (puzzle.origin().isPresent()) {
            sayLevel();
        }
    }

    /** Marks the puzzle as a level of the open pack, if that has this board. */
    private void recogniseInOpenPack(String board, Origin last) {
        Pack pack = packOf(last);
        pack.find(board, last.number()).ifPresent(number -> markAsLevel(pack, number));
    }

    /** Marks the puzzle as the level of this place, if its pack can be read and still has that level. */
    private void recogniseAt(Place place) {
        try {
            BoardReader.Contents contents = loader.reader(Asker.MENUS).readPack(disk.read(place.pack()), place.torus());
            Pack pack = new Pack(place.pack(), place.torus(), contents.boards());
            if (contents.save().isEmpty()) {
                pack.find(place).ifPresent(number -> markAsLevel(pack, number));
            }
        } catch (Refusal packHasGone) {
            // The game is then an ordinary one.
        }
    }

    // ---- The level on the screen ----

    /** Ends a command: if it has left a level on the screen, by undo too, that level's pack is the open one. */
    void followPuzzle() {
        if (puzzle.origin().isPresent()) {
            lastLevel = puzzle.origin();
        }
    }

    /** Makes the level on the screen, if there is one, the place of its pack. */
    void writePlace() throws Refusal {
        if (puzzle.origin().isPresent()) {
            Origin level = puzzle.origin().get();
            places.write(packOf(level).placeAt(level.number(), puzzle.isDark()));
        }
    }

    /** Tells the puzzle that it is the level with this number in this pack. */
    private void markAsLevel(Pack pack, int number) {
        int index = opened.indexOf(pack);
        if (index < 0) {
            index = opened.size();
            opened.add(pack);
        }
        puzzle.setOrigin(new Origin(index, number));
    }

    /** Says the number and the name of the level on the screen. */
    private void sayLevel() {
        Origin level = puzzle.origin().orElseThrow();
        Pack pack = packOf(level);
        screen.say(pack.level(level.number()).heading(level.number(), pack.size(), screen.language()));
    }

    /** Returns the pack that a level is in. */
    private Pack packOf(Origin level) {
        return opened.get(level.pack());
    }
}
