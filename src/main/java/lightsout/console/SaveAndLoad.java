package lightsout.console;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import lightsout.boards.BoardReader;
import lightsout.boards.lamps.Asker;
import lightsout.files.Disk;
import lightsout.files.FileNames;
import lightsout.files.KeptGames;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Bewaar, Laad and Verder: the options that write a game to a file, or read one from it. */
public final class SaveAndLoad {
    private final Puzzle puzzle;
    private final Input input;
    private final Screen screen;
    private final Disk disk;
    private final Loader loader;
    private final LastGame lastGame;
    private final Flags flags;

    /** The pack that was opened last; at first it is one without levels. */
    private Pack pack = new Pack(List.of(), false);

    /** Makes the three options for this puzzle. */
    public SaveAndLoad(Puzzle puzzle, Input input, Screen screen, Disk disk, Flags flags) {
        this.puzzle = puzzle;
        this.input = input;
        this.screen = screen;
        this.disk = disk;
        this.flags = flags;
        this.loader = new Loader(puzzle, screen);
        this.lastGame = new LastGame(puzzle, screen, new KeptGames(disk));
    }

    /** Loads the FILE of the command line, if there is one, and offers the last game. It comes before any option. */
    public void start() throws Refusal {
        for (String name : flags.sources()) {
            loadArgument(name);
        }
        lastGame.offer();
    }

    /** Keeps the game for Verder, after a command that may have changed it. */
    void keep() {
        lastGame.keep();
    }

    /** Bewaar: asks for a file, and writes the game to it. A person is asked first if it holds another game. */
    void save() throws IOException, Refusal {
        String name = input.fileName();
        Optional<Snapshot> there = gameToReplace(name);
        if (screen.isTerminal() && there.isPresent() && !disk.remembers(name, there.get())) {
            Geometry size = there.get().geometry();
            screen.say(Text.HOLDS_OTHER_GAME, FileNames.shown(name), size.height(), size.width());
            if (!input.confirms(Text.ASK_REPLACE)) {
                throw Refusal.notice(Text.NOT_REPLACED);
            }
        }
        disk.save(name, puzzle.snapshot());
        disk.remember(name, puzzle.snapshot());
        screen.say(Text.SAVED, FileNames.shown(name));
    }

    /** Returns the game that Bewaar would replace, if any, and refuses a name that it cannot use. */
    private Optional<Snapshot> gameToReplace(String name) throws Refusal {
        try {
            return disk.savedGame(name);
        } catch (Refusal refusal) {
            throw refusal.advise(Text.CHOOSE_OTHER_NAME);
        }
    }

    /** Laad: asks for a file, and loads the game, board or pack in it. */
    void load() throws IOException, Refusal {
        loadFile(Source.ofFile(input.fileName(), disk), loader.reader(Asker.MENUS));
        lastGame.keepLoaded();
        screen.say(Text.OPEN_PUZZLE);
    }

    /** Loads the FILE of the command line as one step for undo; if it names no file, it may be a board. */
    private void loadArgument(String name) throws Refusal {
        BoardReader reader = loader.reader(Asker.FILE_ARGUMENT);
        Source source = Source.toPlay(name, disk);
        if (source.isBoard()) {
            loader.loadOnlyBoard(source.readAsBoard(reader, disk, screen.language()));
        } else {
            loadFile(source, reader);
        }
        lastGame.keepLoaded();
        screen.say(Text.OPEN_PUZZLE);
        puzzle.endStep();
    }

    /** Loads the game, board or pack in a file. Bewaar may then replace a loaded save without asking. */
    private void loadFile(Source source, BoardReader reader) throws Refusal {
        Optional<Pick> pick = source.pick();
        boolean torus = flags.has(Flag.TORUS);
        String text = disk.read(source.file());
        BoardReader.Contents contents =
                pick.isPresent() ? reader.readPack(text, torus) : reader.readPackOrBoard(text, torus);
        int total = contents.boards().size();
        int number = pick.isPresent() ? pick.get().among(total) : 1;
        if (contents.save().isPresent()) {
            loader.loadOnlyBoard(contents);
            disk.remember(source.file(), contents.save().get());
        } else if (pick.isEmpty() && total == 1) {
            loader.loadOnlyBoard(contents);
        } else {
            pack = new Pack(contents.boards(), torus);
            if (pick.isPresent() || !lastGame.resumeLevelOf(pack)) {
                pack.start(number, puzzle);
            }
            loader.sayLoaded(contents.remarks());
            pack.sayLevel(puzzle, screen);
        }
    }

    /** Starts the next level if the puzzle is one of the open pack, and returns whether it has. */
    boolean startNextLevel() {
        OptionalInt number = pack.numberOf(puzzle.snapshot());
        if (number.isEmpty()) {
            return false;
        }
        if (number.getAsInt() == pack.size()) {
            screen.say(Text.PACK_ENDED);
            return false;
        }
        pack.start(number.getAsInt() + 1, puzzle);
        pack.sayLevel(puzzle, screen);
        loader.sayIfUnsolvable();
        return true;
    }

    /** Verder: loads a kept game. */
    void resume() throws Refusal {
        lastGame.resume();
        screen.say(Text.OPEN_PUZZLE);
    }
}
