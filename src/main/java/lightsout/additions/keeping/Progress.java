package lightsout.additions.keeping;

import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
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

    /** A pack's place among its levels as they are now: at the level with this number, or just past it. */
    private record Position(int number, boolean isPast) {}

    private final Places places;
    private final SolvedBoards solved;
    private final KeptGames games;
    private final Writes writes;

    /** The boards that were solved in this run and are not on the disk yet. */
    private final Set<String> unwritten = new HashSet<>();

    /** The levels without a solution of each pack so far. They never change, and take time to find. */
    private final Map<Pack, BitSet> unsolvableIn = new IdentityHashMap<>();

    /** Makes the progress that is stored on this disk; nothing is read yet. */
    Progress(Disk disk, KeptGames games, Writes writes) {
        this.places = new Places(disk);
        this.solved = new SolvedBoards(disk);
        this.games = games;
        this.writes = writes;
    }

    // ---- Reading ----

    /** Returns where a pack goes on: with the game under way at its place, or else at the next open level. */
    Opening openingOf(Standing standing) {
        Pack pack = standing.pack();
        Position place = placeIn(pack);
        Optional<Snapshot> atPlace = place.isPast() ? Optional.empty() : unfinishedGame(pack.board(place.number()));
        if (atPlace.isPresent() && atPlace.get().counter() > 0) {
            return new Opening(place.number(), atPlace, false);
        }
        int from = place.isPast() ? place.number() + 1 : place.number();
        if (!standing.hasOpenLevels()) {
            boolean hasEnded = from > pack.size();
            return new Opening(hasEnded ? 1 : from, Optional.empty(), hasEnded);
        }
        int number = standing.firstOpenFrom(from);
        return new Opening(number, gameToGoOn(standing, number), false);
    }

    /** Returns the place of a pack; one that has none has it at the first level. */
    private Position placeIn(Pack pack) {
        Optional<Place> place = places.newestFirst().stream().filter(pack::owns).findFirst();
        if (place.isEmpty()) {
            return new Position(1, false);
        }
        Optional<Integer> number = pack.numberNearestTo(place.get());
        if (number.isEmpty()) { // the author has changed or removed the level
            return new Position(Math.min(place.get().number(), pack.size()), false);
        }
        return new Position(number.get(), place.get().isPastLevel());
    }

    /** Returns the unfinished kept game of the level with this number; a solved level has none, as it starts anew. */
    Optional<Snapshot> gameToGoOn(Standing standing, int number) {
        return standing.isSolved(number)
                ? Optional.empty()
                : unfinishedGame(standing.pack().board(number));
    }

    /** Returns the newest kept game that started from this board, unless that game has ended dark. */
    private Optional<Snapshot> unfinishedGame(String board) {
        return games.allBelow(KeptGames.ABOVE_ALL).stream()
                .map(KeptGames.Kept::game)
                .filter(game -> Pack.boardOf(game).equals(board))
                .findFirst()
                .filter(game -> !game.isDark());
    }

    /** Returns how a pack stands now. It reads the solved boards anew, so that a win in another window counts. */
    Standing standingOf(Pack pack) {
        List<String> boards = pack.boards();
        Set<String> solvedBoards = solvedAmong(new HashSet<>(boards));
        BitSet unsolvable = unsolvableIn.computeIfAbsent(pack, Pack::unsolvableLevels);
        BitSet open = new BitSet();
        for (int number = 1; number <= boards.size(); number++) {
            boolean canBeWon = !unsolvable.get(number) && !pack.level(number).isDark();
            open.set(number, canBeWon && !solvedBoards.contains(boards.get(number - 1)));
        }
        return new Standing(pack, open, unsolvable);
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
