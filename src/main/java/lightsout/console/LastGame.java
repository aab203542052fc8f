package lightsout.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lightsout.files.Disk;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Keeps the last five games in the home folder for Verder. A script never reads or writes those files. */
final class LastGame {
    private static final String FILE = "~/.lightsout";

    /** The files of the kept games, the newest first. */
    private static final List<String> FILES = List.of(FILE, FILE + ".1", FILE + ".2", FILE + ".3", FILE + ".4");

    /** This file exists while a run writes those, so that two windows take turns. */
    private static final String MARKER = FILE + "-turn";

    private final Puzzle puzzle;
    private final Screen screen;
    private final Disk disk;

    /** The games that were kept when the program started, the newest first. */
    private final List<Snapshot> earlier;

    /** The game as it was after the last command. */
    private Snapshot present;

    // How many games Verder has loaded in a row, and whether the present command is one of those
    private int gamesBack;
    private boolean isResuming;

    private boolean failureWasSaid;

    /** Reads the games of earlier runs, and offers the last. Nothing is written until the puzzle changes. */
    LastGame(Puzzle puzzle, Screen screen, Disk disk) {
        this.puzzle = puzzle;
        this.present = puzzle.snapshot();
        this.screen = screen;
        this.disk = disk;
        this.earlier = screen.isTerminal() ? keptGames() : List.of();
        if (!earlier.isEmpty()) {
            Geometry size = earlier.get(0).geometry();
            String moves = screen.language().moves(earlier.get(0).counter());
            screen.say(Text.OFFER_LAST_GAME, size.height(), size.width(), moves);
        }
    }

    /** Verder: loads the last game of an earlier run, or right after Verder the one before that. */
    void resume() throws Refusal {
        if (!screen.isTerminal()) {
            throw new Refusal(Text.RESUME_IN_SCRIPT);
        }
        if (gamesBack == earlier.size()) {
            throw new Refusal(earlier.isEmpty() ? Text.NO_LAST_GAME : Text.NO_OLDER_GAME);
        }
        new Loader(puzzle, screen).loadGame(earlier.get(gamesBack));
        gamesBack++;
        isResuming = true;
        if (gamesBack < earlier.size()) {
            screen.say(Text.OFFER_OLDER_GAME);
        }
    }

    /** Ends a command: writes the game if it has changed, unless it is dark and unplayed. A failure stops nothing. */
    void keep() {
        if (screen.isTerminal() && !puzzle.snapshot().isSameGame(present)) {
            present = puzzle.snapshot();
            try {
                if (!puzzle.isDark() || puzzle.counter() > 0) {
                    disk.inTurn(MARKER, this::write);
                }
            } catch (Refusal refusal) {
                sayOnce(refusal);
            }
        }
        gamesBack = isResuming ? gamesBack : 0;
        isResuming = false;
    }

    /** Puts the present game in the first file. Any other run's game there moves down first. */
    private void write() throws Refusal {
        Optional<Snapshot> there = gameIn(FILE);
        if (there.isEmpty() || there.get().isSameGame(present) || isOutdated(there.get())) {
            disk.save(FILE, present);
        } else {
            putOnTop();
        }
        disk.remember(FILE, present);
    }

    /** Returns the game in a file, if there is one. Any other file is refused, with the advice to move it away. */
    private Optional<Snapshot> gameIn(String file) throws Refusal {
        try {
            return disk.savedGame(file);
        } catch (Refusal noSave) {
            throw noSave.advise(Text.RENAME_OR_DELETE);
        }
    }

    /** Returns whether a kept game is this run's own, and the present one may take its place. */
    private boolean isOutdated(Snapshot game) throws Refusal {
        return disk.remembers(FILE, game) && !isResuming && !switchesWithEarlier(game);
    }

    /** Returns whether the step from this game to the present one leaves or enters a game of an earlier run. */
    private boolean switchesWithEarlier(Snapshot game) {
        if (game.isSamePuzzle(present)) { // a move, unless two runs have each left a position of this puzzle
            return earlier.stream().anyMatch(game::isSameGame)
                    && earlier.stream().anyMatch(present::isSameGame);
        }
        return earlier.stream().anyMatch(old -> old.isSamePuzzle(game) || old.isSamePuzzle(present));
    }

    /** Moves the games one file down and writes the present one. The oldest moves first, so a kill costs only that. */
    private void putOnTop() throws Refusal {
        List<String> files = FILES.stream().filter(disk::isSaveOrFree).toList();
        if (files.size() < 2) {
            throw new Refusal(Text.NOT_A_SAVE, Chars.quoted(FILES.get(1))).advise(Text.RENAME_OR_DELETE);
        }
        List<Snapshot> games = keptGames();
        for (int i = Math.min(games.size(), files.size() - 1); i > 0; i--) {
            disk.save(files.get(i), games.get(i - 1));
        }
        disk.save(FILE, present);
        dropOutdated(games, files.subList(1, files.size()));
    }

    /** Fills the older files with these games, without the present one and this run's own last position. */
    private void dropOutdated(List<Snapshot> games, List<String> files) throws Refusal {
        int filled = 0;
        for (Snapshot game : games) {
            if (filled < files.size() && !game.isSameGame(present) && !isOutdated(game)) {
                saveIfChanged(files.get(filled), game);
                filled++;
            }
        }
        for (String spare : files.subList(filled, files.size())) {
            disk.deleteSave(spare);
        }
    }

    /** Writes a game to a file, unless the file holds it already. */
    private void saveIfChanged(String file, Snapshot game) throws Refusal {
        if (disk.savedGame(file).filter(game::isSameGame).isEmpty()) {
            disk.save(file, game);
        }
    }

    /** Returns each kept game once, the newest first. A file that is no save is passed by, and named if it is FILE. */
    private List<Snapshot> keptGames() {
        List<Snapshot> games = new ArrayList<>();
        for (String file : FILES) {
            try {
                Optional<Snapshot> game = gameIn(file);
                if (game.isPresent() && games.stream().noneMatch(game.get()::isSameGame)) {
                    games.add(game.get());
                }
            } catch (Refusal noSave) {
                if (file.equals(FILE)) {
                    sayOnce(noSave);
                }
            }
        }
        return games;
    }

    /** Says why the game is not kept, unless that has been said before. */
    private void sayOnce(Refusal refusal) {
        if (!failureWasSaid) {
            screen.say(Text.NOT_KEPT, FILE, refusal.reason(screen.language()));
        }
        failureWasSaid = true;
    }
}
