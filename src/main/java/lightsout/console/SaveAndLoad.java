package lightsout.console;

import java.io.IOException;
import java.util.Optional;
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
    private final Packs packs;
    private final LastGame lastGame;
    private final Flags flags;

    /** Makes the three options for this puzzle. */
    public SaveAndLoad(Puzzle puzzle, Input input, Screen screen, Disk disk, Flags flags) {
        this.puzzle = puzzle;
        this.input = input;
        this.screen = screen;
        this.disk = disk;
        this.flags = flags;
        this.loader = new Loader(puzzle, screen);
        KeptGames games = new KeptGames(disk);
        this.packs = new Packs(puzzle, screen, disk, games);
        this.lastGame = new LastGame(puzzle, screen, games, packs);
    }

    /** Loads the FILE of the command line, if there is one, and offers the last game. It comes before any option. */
    public void start() throws Refusal {
        for (String name : flags.sources()) {
            loadArgument(name);
        }
        lastGame.offer();
    }

    /** Keeps the game for Verder, and the place in its pack, after a command that may have changed them. */
    void keep() {
        packs.followPuzzle();
        lastGame.keepIfChanged();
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
        packs.followPuzzle();
    }

    /** Loads the game, board or pack in a file. Bewaar may then replace a loaded save without asking. */
    private void loadFile(Source source, BoardReader reader) throws Refusal {
        Optional<Pick> pick = source.pick();
        boolean torus = flags.has(Flag.TORUS);
        String text = disk.read(source.file());
        BoardReader.Contents contents =
                pick.isPresent() ? reader.readPack(text, torus) : reader.readPackOrBoard(text, torus);
        Pack pack = new Pack(disk.realPath(source.file()).toString(), torus, contents.boards());
        int number = pick.isPresent() ? pick.get().among(pack.size()) : 1;
        if (contents.save().isPresent()) {
            loader.loadOnlyBoard(contents);
            disk.remember(source.file(), contents.save().get());
            packs.recogniseLevel();
        } else if (pick.isPresent()) {
            packs.openAt(pack, number, contents.remarks());
        } else if (pack.size() > 1) {
            packs.open(pack, contents.remarks());
        } else {
            loader.loadOnlyBoard(contents);
        }
    }

    /** Goes to the next level if the puzzle is a level of a pack, and returns whether it has. */
    boolean goToNextLevel() {
        boolean atNextLevel = packs.goToNextLevel();
        if (atNextLevel) {
            lastGame.keep(); // also if nothing has changed, as when two equal levels follow each other
        }
        return atNextLevel;
    }

    /** Verder: loads a kept game. */
    void resume() throws Refusal {
        lastGame.resume();
        screen.say(Text.OPEN_PUZZLE);
    }
}
