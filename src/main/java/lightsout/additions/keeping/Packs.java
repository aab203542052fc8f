package lightsout.additions.keeping;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import lightsout.additions.boards.BoardReader;
import lightsout.additions.boards.lamps.Asker;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.files.Disk;
import lightsout.additions.files.FileNames;
import lightsout.additions.files.Place;
import lightsout.console.Screen;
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

    /** What is stored of earlier play. A script has nothing. */
    private final Optional<Progress> progress;

    /** Each different pack that this run has opened, as undo may return to any of them. */
    private final List<Pack> opened = new ArrayList<>();

    /** The level that was on the screen last. Its pack is the open one. */
    private Optional<Origin> lastLevel = Optional.empty();

    /** Starts without an open pack. */
    Packs(Puzzle puzzle, Screen screen, Disk disk, Optional<Progress> progress) {
        this.puzzle = puzzle;
        this.screen = screen;
        this.disk = disk;
        this.loader = new Loader(puzzle, screen);
        this.progress = progress;
    }

    // ---- Laad of a pack, and Nieuw ----

    /** Opens a pack with the game that is under way in it, or else at its next open level. */
    void open(Pack pack, List<String> remarks) {
        Progress.Opening opening =
                progress.map(stored -> stored.openingOf(pack)).orElse(Progress.Opening.FIRST_LEVEL_ANEW);
        bring(pack, opening.number(), opening.game());
        loader.sayLoaded(remarks);
        if (opening.startsAgain()) {
            screen.say(Text.PACK_STARTS_AGAIN);
        }
        sayLevel();
    }

    /** Opens a pack at the level with this number. */
    void openAt(Pack pack, int number, List<String> remarks) {
        goTo(pack, number);
        loader.sayLoaded(remarks);
        sayLevel();
    }

    /** Goes to the next level if the puzzle is a level and not the last, and returns whether it has. */
    boolean goToNextLevel() {
        if (puzzle.origin().isEmpty()) {
            return false;
        }
        Origin level = puzzle.origin().get();
        Pack pack = packOf(level);
        if (level.number() == pack.size()) {
            screen.say(Text.PACK_ENDED);
            progress.ifPresent(stored -> end(pack, stored));
            return false;
        }
        goTo(pack, level.number() + 1);
        sayLevel();
        loader.sayIfUnsolvable();
        return true;
    }

    /** Says which levels of a pack that has ended are open and how to reach them, and puts its place past the last. */
    private void end(Pack pack, Progress stored) {
        BitSet open = stored.openLevels(pack);
        screen.say(new ProgressLine(open, pack.size()).in(screen.language()));
        if (!open.isEmpty()) {
            screen.say(Text.BACK_TO_OPEN_LEVELS, FileNames.shown(pack.path()));
        }
        stored.writePlace(pack.placeAt(pack.size(), true));
    }

    /** Brings the level with this number: as it was left if it is open and unfinished, and else anew. */
    private void goTo(Pack pack, int number) {
        bring(pack, number, progress.flatMap(stored -> stored.gameToGoOn(pack.board(number))));
    }

    /** Puts a level on the screen: as this kept game, or else at its starting position. */
    private void bring(Pack pack, int number, Optional<Snapshot> game) {
        if (game.isPresent()) {
            puzzle.restore(game.get());
        } else {
            Board level = pack.level(number);
            puzzle.enter(level.geometry(pack.torus()), level.lamps());
        }
        markAsLevel(pack, number);
    }

    // ---- Verder, and Laad of a save ----

    /** Marks the game that was just loaded as a level, and says which, if the open pack or a place has its board. */
    void recogniseLevel() {
        String board = Pack.boardOf(puzzle.snapshot());
        lastLevel.ifPresent(last -> recogniseInOpenPack(board, last));
        if (puzzle.origin().isEmpty()) {
            progress.ifPresent(stored -> recogniseAtAny(stored.placesWith(board)));
        }
        if (puzzle.origin().isPresent()) {
            sayLevel();
        }
    }

    /** Marks the puzzle as a level of the open pack, if that has this board. */
    private void recogniseInOpenPack(String board, Origin last) {
        Pack pack = packOf(last);
        pack.numberReachedLast(board, last.number()).ifPresent(number -> markAsLevel(pack, number));
    }

    /** Marks the puzzle as the level of the first of these places whose pack still has it, or says that none has. */
    private void recogniseAtAny(List<Place> places) {
        for (Place place : places) {
            recogniseAt(place);
            if (puzzle.origin().isPresent()) {
                return;
            }
        }
        if (!places.isEmpty()) {
            screen.say(Text.PACK_HAS_GONE, FileNames.shown(places.get(0).packPath()));
        }
    }

    /** Marks the puzzle as the level of this place, if its pack can be read and still has that level. */
    private void recogniseAt(Place place) {
        try {
            BoardReader.Contents contents =
                    loader.reader(Asker.MENUS).readPack(disk.read(place.packPath()), place.torus());
            Pack pack = new Pack(place.packPath(), place.torus(), contents.boards());
            if (contents.save().isEmpty()) {
                pack.numberNearestTo(place).ifPresent(number -> markAsLevel(pack, number));
            }
        } catch (Refusal packHasGone) {
            // The game is then no level of this pack.
        }
    }

    // ---- The level on the screen ----

    /** Ends a command: if it has left a level on the screen, by undo too, that level's pack is the open one. */
    void followPuzzle() {
        if (puzzle.origin().isPresent()) {
            lastLevel = puzzle.origin();
        }
    }

    /** Returns the place that the level on the screen gives its pack; none if the puzzle is no level. */
    Optional<Place> place() {
        return puzzle.origin().map(level -> packOf(level).placeAt(level.number(), puzzle.isDark()));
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

    /** Says the number and the name of the level on the screen, and the progress in its pack. */
    private void sayLevel() {
        Origin level = puzzle.origin().orElseThrow();
        Pack pack = packOf(level);
        screen.say(pack.level(level.number()).heading(level.number(), pack.size(), screen.language()));
        sayProgress();
    }

    /** Says how many levels are solved and which are open, if the puzzle is a level. */
    void sayProgress() {
        if (progress.isPresent() && puzzle.origin().isPresent()) {
            Pack pack = packOf(puzzle.origin().get());
            screen.say(new ProgressLine(progress.get().openLevels(pack), pack.size()).in(screen.language()));
        }
    }

    /** Returns the pack that a level is in. */
    private Pack packOf(Origin level) {
        return opened.get(level.packIndex());
    }
}
