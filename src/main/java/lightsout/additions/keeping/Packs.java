package lightsout.additions.keeping;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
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
    /** A level that has the board of a loaded game. */
    private record Match(Pack pack, int number) {}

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
        Standing standing = standingOf(pack);
        Progress.Opening opening =
                progress.map(stored -> stored.openingOf(standing)).orElse(Progress.Opening.FIRST_LEVEL_ANEW);
        bring(standing, opening.number(), opening.game());
        loader.sayLoaded(remarks);
        if (opening.startsAgain()) {
            screen.say(Text.PACK_STARTS_AGAIN);
        }
        sayLevel(standing);
    }

    /** Opens a pack at the level with this number. */
    void openAt(Pack pack, int number, List<String> remarks) {
        Standing standing = standingOf(pack);
        goTo(standing, number);
        loader.sayLoaded(remarks);
        sayLevel(standing);
    }

    /** Goes to the next level if the puzzle is a level and its pack has another to bring; returns whether it has. */
    boolean goToNextLevel() {
        if (puzzle.origin().isEmpty()) {
            return false;
        }
        Origin level = puzzle.origin().get();
        Standing standing = standingOf(packOf(level));
        OptionalInt next = standing.levelAfter(level);
        if (next.isEmpty()) {
            end(standing, level.number());
            return false;
        }
        goTo(standing, next.getAsInt());
        sayLevel(standing);
        loader.sayIfUnsolvable();
        return true;
    }

    /** Ends a pack at the level with this number. Its place goes past that level, or past all if none is open. */
    private void end(Standing standing, int number) {
        Pack pack = standing.pack();
        screen.say(Text.PACK_ENDED);
        sayProgress(standing);
        if (standing.hasOpenLevels()) {
            screen.say(Text.BACK_TO_OPEN_LEVEL, FileNames.shown(pack.path()));
        }
        int passed = standing.hasOpenLevels() ? number : pack.size();
        progress.ifPresent(stored -> stored.writePlace(pack.placeAt(passed, true)));
    }

    /** Brings the level with this number: as it was left if it is unsolved and unfinished, and else anew. */
    private void goTo(Standing standing, int number) {
        bring(standing, number, progress.flatMap(stored -> stored.gameToGoOn(standing, number)));
    }

    /** Puts a level on the screen: as this kept game, or else at its starting position. */
    private void bring(Standing standing, int number, Optional<Snapshot> game) {
        Pack pack = standing.pack();
        if (game.isPresent()) {
            puzzle.restore(game.get());
        } else {
            Board level = pack.level(number);
            puzzle.enter(level.geometry(pack.torus()), level.lamps());
        }
        markAsLevel(standing, number);
    }

    // ---- Verder, and Laad of a save ----

    /** Marks the game that was just loaded as a level, and says which, if the open pack or a place has its board. */
    void recogniseLevel() {
        String board = Pack.boardOf(puzzle.snapshot());
        Optional<Match> match = lastLevel.flatMap(last -> matchInOpenPack(board, last));
        if (match.isEmpty()) {
            match = progress.flatMap(stored -> matchAtAny(stored.placesWith(board)));
        }
        if (match.isPresent()) {
            Standing standing = standingOf(match.get().pack());
            markAsLevel(standing, match.get().number());
            sayLevel(standing);
        }
    }

    /** Returns the level of the open pack that has this board, if any. */
    private Optional<Match> matchInOpenPack(String board, Origin last) {
        Pack pack = packOf(last);
        return pack.numberReachedLast(board, last.number()).map(number -> new Match(pack, number));
    }

    /** Returns the level of the first of these places whose pack still has it, or says that none has. */
    private Optional<Match> matchAtAny(List<Place> places) {
        for (Place place : places) {
            Optional<Match> match = matchAt(place);
            if (match.isPresent()) {
                return match;
            }
        }
        if (!places.isEmpty()) {
            screen.say(Text.PACK_HAS_GONE, FileNames.shown(places.get(0).packPath()));
        }
        return Optional.empty();
    }

    /** Returns the level of this place, if its pack can be read and still has that level. */
    private Optional<Match> matchAt(Place place) {
        try {
            BoardReader.Contents contents =
                    loader.reader(Asker.MENUS).readPack(disk.read(place.packPath()), place.torus());
            Pack pack = new Pack(place.packPath(), place.torus(), contents.boards());
            return contents.save().isPresent()
                    ? Optional.empty()
                    : pack.numberNearestTo(place).map(number -> new Match(pack, number));
        } catch (Refusal packHasGone) {
            return Optional.empty();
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

    /** Tells the puzzle which level it is. A game that was just won is a replay only if no level is open. */
    private void markAsLevel(Standing standing, int number) {
        boolean isWon = puzzle.isDark() && puzzle.counter() > 0;
        boolean isReplay = isWon ? !standing.hasOpenLevels() : !standing.isOpen(number);
        puzzle.setOrigin(new Origin(indexOf(standing.pack()), number, isReplay));
    }

    /** Says the number and the name of the level that has come, the progress, and if it is solved while others wait. */
    private void sayLevel(Standing standing) {
        int number = puzzle.origin().orElseThrow().number();
        Pack pack = standing.pack();
        screen.say(pack.level(number).heading(number, pack.size(), screen.language()));
        sayProgress(standing);
        if (standing.isSolved(number) && standing.hasOpenLevels()) {
            screen.say(Text.ALREADY_SOLVED);
        }
    }

    /** Says the progress after a level has gone dark, and why it stays open if it does. Other puzzles get no line. */
    void sayResult() {
        if (puzzle.origin().isPresent()) {
            Origin level = puzzle.origin().get();
            Standing standing = standingOf(packOf(level));
            sayProgress(standing);
            if (standing.isOpen(level.number())) {
                screen.say(Text.STAYS_OPEN);
            }
        }
    }

    /** Says how many levels are solved and which are open; a script shows no progress. */
    private void sayProgress(Standing standing) {
        if (progress.isPresent()) {
            ProgressLine line = new ProgressLine(
                    standing.open(),
                    standing.unsolvable().cardinality(),
                    standing.pack().size());
            screen.say(line.in(screen.language()));
        }
    }

    // ---- The packs of this run ----

    /** Returns how a pack stands now. A command asks this once, as it takes a walk over all levels. */
    private Standing standingOf(Pack pack) {
        Pack known = opened.get(indexOf(pack)); // if it was opened before, its levels without a solution are known
        return progress.isPresent() ? progress.get().standingOf(known) : Standing.inScript(known);
    }

    /** Returns the index of a pack among those that this run has opened, and adds it if it is new. */
    private int indexOf(Pack pack) {
        int index = opened.indexOf(pack);
        if (index < 0) {
            index = opened.size();
            opened.add(pack);
        }
        return index;
    }

    /** Returns the pack that a level is in. */
    private Pack packOf(Origin level) {
        return opened.get(level.packIndex());
    }
}
