package lightsout.additions.keeping;

import java.util.List;
import java.util.Optional;
import lightsout.additions.files.KeptGames;
import lightsout.console.Screen;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Decides which games are kept for Verder, and brings them back. */
final class LastGame {
    private static final int MAX_GAMES = 100;

    private final Puzzle puzzle;
    private final Screen screen;
    private final KeptGames games;
    private final Packs packs;
    private final Progress progress;
    private final Writes writes;

    /** The game as it was after the last command. */
    private Snapshot present;

    // That game's file, if this run wrote or resumed it, and which of the two it did
    private Optional<KeptGames.Kept> onScreen = Optional.empty();
    private boolean wroteIt;

    /** Starts from the game that the puzzle holds now; nothing is written until that changes. */
    LastGame(Puzzle puzzle, Screen screen, KeptGames games, Packs packs, Progress progress, Writes writes) {
        this.puzzle = puzzle;
        this.screen = screen;
        this.games = games;
        this.packs = packs;
        this.progress = progress;
        this.writes = writes;
        this.present = puzzle.snapshot();
    }

    // ---- Keeping ----

    /** Ends a command: keeps the game if it has changed. */
    void keepIfChanged() {
        if (hasChanged()) {
            keep();
        }
    }

    /** Keeps what Laad has loaded, beside the game that was on the screen. A level is kept even if nothing changed. */
    void keepLoaded() {
        if (hasChanged() || puzzle.origin().isPresent()) {
            onScreen = Optional.empty();
            keep();
        }
    }

    /** Writes any win, then the game as the newest, and then its pack's place; a kill between them loses no win. */
    void keep() {
        progress.writeSolved();
        Optional<KeptGames.Kept> before = onScreen;
        present = puzzle.snapshot();
        onScreen = Optional.empty();
        if (!present.isDark() || present.counter() > 0) { // a dark board without a move is no game
            writes.attempt(Writes.Kind.GAME, () -> writeGame(before));
        }
        packs.place().ifPresent(progress::writePlace);
    }

    /** Writes the present game, and deletes the games that it outdates, such as the one before the command. */
    private void writeGame(Optional<KeptGames.Kept> before) throws Refusal {
        KeptGames.Kept written = games.add(present);
        deleteOutdated(written, before);
        onScreen = Optional.of(written);
        wroteIt = true;
    }

    /** Returns whether the game is another one now than after the last command. */
    private boolean hasChanged() {
        return !puzzle.snapshot().isSameGame(present);
    }

    /** Deletes by the three rules. Only older files go, so that two windows never delete each other's last copy. */
    private void deleteOutdated(KeptGames.Kept written, Optional<KeptGames.Kept> before) {
        List<KeptGames.Kept> olderGames = games.allBelow(written.number());
        // 1. The game that was on the screen, if nothing is lost with it.
        if (before.isPresent()
                && before.get().number() < written.number()
                && isDoneWith(before.get().game(), olderGames)) {
            games.delete(before.get());
            olderGames.removeIf(older -> older.number() == before.get().number());
        }
        int newer = 1;
        for (KeptGames.Kept older : olderGames) {
            // 2. An older copy of the very same game. 3. A game past the newest hundred.
            if (older.game().isSameGame(present) || newer == MAX_GAMES) {
                games.delete(older);
            } else {
                newer++;
            }
        }
    }

    /** Returns whether the game before the command may go: the player went on with it, solved it or never began it. */
    private boolean isDoneWith(Snapshot before, List<KeptGames.Kept> olderGames) {
        if (before.isSamePuzzle(present)) {
            // A return to a game that was kept already, as by undoing Verder, is not playing on.
            return olderGames.stream().noneMatch(older -> older.game().isSameGame(present));
        }
        return before.isDark() || wroteIt && before.counter() == 0;
    }

    // ---- Bringing back, which writes and deletes nothing ----

    /** Says which game Verder would bring back, if there is one. */
    void offer() {
        Optional<KeptGames.Kept> last = older();
        if (last.isPresent()) {
            Geometry size = last.get().game().geometry();
            String moves = screen.language().moves(last.get().game().counter());
            screen.say(Text.OFFER_LAST_GAME, size.height(), size.width(), moves);
        }
    }

    /** Verder: loads the next older game, and says so if there is one more. */
    void resume() throws Refusal {
        Optional<KeptGames.Kept> older = older();
        if (older.isEmpty()) {
            throw new Refusal(onScreen.isPresent() ? Text.NO_OLDER_GAME : Text.NO_LAST_GAME);
        }
        load(older.get());
        new Loader(puzzle, screen).saySize();
        packs.recogniseLevel();
        if (older().isPresent()) {
            screen.say(Text.OFFER_OLDER_GAME);
        }
    }

    /** Puts a kept game on the screen. */
    private void load(KeptGames.Kept kept) {
        puzzle.restore(kept.game());
        present = kept.game();
        onScreen = Optional.of(kept);
        wroteIt = false;
    }

    /** Returns the newest game that is older than the one on the screen; if that is not kept, the newest of all. */
    private Optional<KeptGames.Kept> older() {
        boolean isKept = onScreen.isPresent() && games.holds(onScreen.get());
        return games.newestBelow(isKept ? onScreen.get().number() : KeptGames.ABOVE_ALL);
    }
}
