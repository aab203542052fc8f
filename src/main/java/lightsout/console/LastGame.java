package lightsout.console;

import java.util.Optional;
import lightsout.files.Disk;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Keeps the game in the home folder after every change, for Verder. A script never reads or writes that file. */
final class LastGame {
    private static final String FILE = "~/.lightsout";

    private final Puzzle puzzle;
    private final Screen screen;
    private final Disk disk;

    /** The game that the file held when the program started. */
    private final Optional<Snapshot> earlier;

    /** The game as it was after the last command. */
    private Snapshot present;

    private boolean failureWasSaid;

    /** Reads the game of an earlier run and offers it, if there is one. Nothing is written until the puzzle changes. */
    LastGame(Puzzle puzzle, Screen screen, Disk disk) {
        this.puzzle = puzzle;
        this.present = puzzle.save();
        this.screen = screen;
        this.disk = disk;
        this.earlier = screen.isTerminal() ? read() : Optional.empty();
        if (earlier.isPresent()) {
            Snapshot game = earlier.get();
            screen.say(
                    Text.OFFER_LAST_GAME,
                    game.geometry().height(),
                    game.geometry().width());
        }
    }

    /** Returns the game in the file, if it has one. A file that holds something else is named, and left alone. */
    private Optional<Snapshot> read() {
        try {
            return disk.savedGame(FILE);
        } catch (Refusal refusal) {
            sayOnce(refusal);
            return Optional.empty();
        }
    }

    /** Returns the game of the earlier run, or refuses if there is none. */
    Snapshot earlier() throws Refusal {
        if (earlier.isEmpty()) {
            throw new Refusal(screen.isTerminal() ? Text.NO_LAST_GAME : Text.RESUME_IN_SCRIPT);
        }
        return earlier.get();
    }

    /** Writes the game to the file if it has changed. If that fails, the game goes on. */
    void keep() {
        if (!screen.isTerminal()) {
            return;
        }
        Snapshot game = puzzle.save();
        if (!game.isSameGame(present)) {
            present = game;
            try {
                disk.save(FILE, game);
            } catch (Refusal refusal) {
                sayOnce(refusal);
            }
        }
    }

    /** Says why the game is not kept, unless that has been said before. */
    private void sayOnce(Refusal refusal) {
        if (!failureWasSaid) {
            screen.say(Text.NOT_KEPT, FILE, refusal.reason(screen.language()));
        }
        failureWasSaid = true;
    }
}
