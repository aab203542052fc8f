package lightsout.additions.keeping;

import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.files.Place;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;

/** The levels of a pack, with its real path and whether --torus makes them all a torus. They are numbered from 1. */
record Pack(String path, boolean torus, List<Board> levels) {
    /** Returns the number of levels. */
    int size() {
        return levels.size();
    }

    /** Returns the level with this number. */
    Board level(int number) {
        return levels.get(number - 1);
    }

    /** Returns the board of the level with this number, as a place writes it. */
    String board(int number) {
        return board(level(number).rows(), level(number).geometry(torus).torus());
    }

    /** Returns the boards of all levels, in order. */
    List<String> boards() {
        return IntStream.rangeClosed(1, size()).mapToObj(this::board).toList();
    }

    /** Returns the numbers of the levels that have no solution. It goes size by size, as each needs its own solver. */
    BitSet unsolvableLevels() {
        Map<Geometry, List<Integer>> bySize = new HashMap<>();
        for (int number = 1; number <= size(); number++) {
            bySize.computeIfAbsent(level(number).geometry(torus), geometry -> new ArrayList<>())
                    .add(number);
        }
        BitSet unsolvable = new BitSet();
        for (Geometry geometry : bySize.keySet()) {
            Predicate<BitSet> hasSolution = Puzzle.hasSolutionOn(geometry);
            for (int number : bySize.get(geometry)) {
                unsolvable.set(number, !hasSolution.test(level(number).lamps()));
            }
        }
        return unsolvable;
    }

    /** Returns the starting position of a game, as a place writes it. */
    static String boardOf(Snapshot game) {
        String rows = game.geometry().picture(game.start(), '1', '0', '/');
        return board(rows, game.geometry().torus());
    }

    /** Returns rows such as "01/11", with the word torus after them if the board is one. */
    private static String board(String rows, boolean isTorus) {
        return isTorus ? rows + " torus" : rows;
    }

    /** Returns the numbers of the levels that have this board, the lowest first. */
    private List<Integer> numbersOf(String board) {
        List<Integer> numbers = new ArrayList<>();
        for (int number = 1; number <= size(); number++) {
            if (board(number).equals(board)) {
                numbers.add(number);
            }
        }
        return numbers;
    }

    /**
     * Returns the number of the level with this board. Of equal levels it is the last that the player has reached, or
     * else the first.
     */
    Optional<Integer> numberReachedLast(String board, int reached) {
        Optional<Integer> found = Optional.empty();
        for (int number : numbersOf(board)) {
            if (found.isEmpty() || number <= reached) {
                found = Optional.of(number);
            }
        }
        return found;
    }

    /** Returns the number of the level with the board of a place; of several, the nearest to the place's number. */
    Optional<Integer> numberNearestTo(Place place) {
        return numbersOf(place.board()).stream()
                .min(Comparator.comparingInt(number -> Math.abs(number - place.number())));
    }

    /** Returns whether a place was written for this pack. */
    boolean owns(Place place) {
        return place.packPath().equals(path) && place.torus() == torus;
    }

    /** Returns the place of a player who is now at the level with this number, or just past it. */
    Place placeAt(int number, boolean isPastLevel) {
        return new Place(path, torus, number, board(number), isPastLevel, Instant.now());
    }
}
