package lightsout.additions.keeping;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lightsout.additions.files.Disk;
import lightsout.additions.files.KeptGames;
import lightsout.additions.files.Place;
import lightsout.additions.files.Places;
import lightsout.additions.files.SolvedBoards;
import lightsout.game.Snapshot;

/** Knows how far a player has come in a pack, from its place, the solved boards and the kept games. */
final class Progress {
    /** How a pack opens: at which level, with which kept game if any, and whether it had ended with none open. */
    record Opening(int number, Optional<Snapshot> game, boolean startsAgain) {
        static final Opening FIRST_LEVEL_ANEW = new Opening(1, Optional.empty(), false);
    }

    private final Places places;
    private final SolvedBoards solved;
    private final KeptGames games;
    private final Writes writes;

    /** The boards that were solved in this run and are not on the disk yet. */
    private final Set<String> unwritten = new HashSet<>();

    /** Makes the progress that is stored on this disk; nothing is read yet. */
    Progress(Disk disk, KeptGames games, Writes writes) {
        this.places = new Places(disk);
        this.solved = new SolvedBoards(disk);
        this.games = games;
        this.writes = writes;
    }

    // ---- Reading ----

    /** Returns where a pack goes on: with the game under way at its place, or else at the next open level. */
    Opening openingOf(Pack pack) {
        int place = placeIn(pack);
        boolean hasEnded = place > pack.size();
        Optional<Snapshot> atPlace = hasEnded ? Optional.empty() : unfinishedGame(pack.board(place));
        if (atPlace.isPresent() && atPlace.get().counter() > 0) {
            return new Opening(place, atPlace, false);
        }
        BitSet open = openLevels(pack);
        if (open.isEmpty()) {
            return new Opening(hasEnded ? 1 : place, Optional.empty(), hasEnded);
        }
        int number = open.nextSetBit(place < open.length() ? place : 1);
        return new Opening(number, unfinishedGame(pack.board(number)), false);
    }

    /** Returns the number of the level at a pack's place: 1 if it has none, and one more than the last if it ended. */
    private int placeIn(Pack pack) {
        Optional<Place> place = places.newestFirst().stream().filter(pack::owns).findFirst();
        if (place.isEmpty()) {
            return 1;
        }
        Optional<Integer> number = pack.numberNearestTo(place.get());
        if (number.isEmpty()) { // the author has changed or removed the level
            return Math.min(place.get().number(), pack.size());
        }
        return place.get().isPastLevel() ? number.get() + 1 : number.get();
    }

    /** Returns the kept game with which a level goes on; none if its board is solved, as it then starts anew. */
    Optional<Snapshot> gameToGoOn(String board) {
        return unfinishedGame(board).filter(game -> solvedAmong(Set.of(board)).isEmpty());
    }

    /** Returns the newest kept game that started from this board, unless that game has ended dark. */
    private Optional<Snapshot> unfinishedGame(String board) {
        return games.allBelow(KeptGames.ABOVE_ALL).stream()
                .map(KeptGames.Kept::game)
                .filter(game -> Pack.boardOf(game).equals(board))
                .findFirst()
                .filter(game -> !game.isDark());
    }

    /** Returns the numbers of the levels whose board is not solved. */
    BitSet openLevels(Pack pack) {
        List<String> boards = pack.boards();
        Set<String> solvedBoards = solvedAmong(new HashSet<>(boards));
        BitSet open = new BitSet();
        for (int number = 1; number <= boards.size(); number++) {
            open.set(number, !solvedBoards.contains(boards.get(number - 1)));
        }
        return open;
    }

    /** Returns those of these boards that are solved, by this run or by any other. */
    private Set<String> solvedAmong(Set<String> boards) {
        Set<String> found = solved.among(boards);
        unwritten.stream().filter(boards::contains).forEach(found::add);
        return found;
    }

    /** Returns the places that have this board, the one that was written last first. */
    List<Place> placesWith(String board) {
        return places.newestFirst().stream()
                .filter(place -> place.board().equals(board))
                .toList();
    }

    // ---- Writing ----

    /** Counts a board as solved from now on; {@link #writeSolved} stores it. */
    void addSolved(String board) {
        unwritten.add(board);
    }

    /** Stores the boards that were solved since the last write that worked. */
    void writeSolved() {
        for (String board : List.copyOf(unwritten)) {
            if (writes.attempt(Writes.Kind.SOLVED_BOARD, () -> solved.add(board))) {
                unwritten.remove(board);
            }
        }
    }

    /** Stores the place of a pack. */
    void writePlace(Place place) {
        writes.attempt(Writes.Kind.PLACE, () -> places.write(place));
    }
}
