package lightsout.console;

import java.util.List;
import java.util.Optional;
import lightsout.files.KeptGames;
import lightsout.files.Place;
import lightsout.files.Places;
import lightsout.game.Snapshot;

/** Tells from the places and the kept games how far a player has come in a pack. A script reads neither. */
record Progress(Places places, KeptGames games, boolean atTerminal) {
    /** Returns the number of the level with which a pack goes on; one more than its last if it had ended. */
    int numberToGoOn(Pack pack) {
        List<Place> all = allPlaces();
        Optional<Place> place = all.stream()
                .filter(pack::owns)
                .findFirst()
                .or(() -> all.stream().filter(pack::fits).findFirst())
                .or(() -> placeByKeptGames(pack, all));
        if (place.isEmpty()) {
            return 1;
        }
        Optional<Integer> number = pack.find(place.get());
        if (number.isEmpty()) { // the author has changed or removed the level
            return Math.min(place.get().number(), pack.size());
        }
        return place.get().solved() ? number.get() + 1 : number.get();
    }

    /**
     * Returns a place as 4.0.0 stored it: the newest kept game that is a level of the pack. A game that remembers a
     * solution may have been generated, and one with the board of a place belongs to another pack.
     */
    private Optional<Place> placeByKeptGames(Pack pack, List<Place> others) {
        for (Snapshot game : allGames()) {
            String board = Pack.boardOf(game);
            List<Integer> numbers = pack.numbersOf(board);
            boolean isTaken = others.stream().anyMatch(other -> other.board().equals(board));
            if (!numbers.isEmpty() && game.solution().isEmpty() && !isTaken) {
                return Optional.of(pack.placeAt(numbers.get(0), game.isDark()));
            }
        }
        return Optional.empty();
    }

    /** Returns the newest kept game that started from this board, unless it is solved. */
    Optional<Snapshot> unfinishedGame(String board) {
        for (Snapshot game : allGames()) {
            if (Pack.boardOf(game).equals(board)) {
                return game.isDark() ? Optional.empty() : Optional.of(game);
            }
        }
        return Optional.empty();
    }

    /** Returns the place that was written last of those with this board. */
    Optional<Place> lastPlaceWith(String board) {
        for (Place place : allPlaces()) {
            if (place.board().equals(board)) {
                return Optional.of(place);
            }
        }
        return Optional.empty();
    }

    /** Returns the places, the newest first; none in a script. */
    private List<Place> allPlaces() {
        return atTerminal ? places.newestFirst() : List.of();
    }

    /** Returns the kept games, the newest first; none in a script. */
    private List<Snapshot> allGames() {
        if (!atTerminal) {
            return List.of();
        }
        return games.allBelow(KeptGames.ABOVE_ALL).stream()
                .map(KeptGames.Kept::game)
                .toList();
    }
}
