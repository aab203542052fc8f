package lightsout.additions.keeping;

import java.io.IOException;
import java.util.Optional;
import lightsout.additions.arguments.Flag;
import lightsout.additions.arguments.Flags;
import lightsout.additions.arguments.Pick;
import lightsout.additions.arguments.Source;
import lightsout.additions.boards.BoardReader;
import lightsout.additions.boards.lamps.Asker;
import lightsout.additions.files.Disk;
import lightsout.additions.files.FileNames;
import lightsout.additions.files.KeptGames;
import lightsout.console.Input;
import lightsout.console.Screen;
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
    private final Flags flags;

    // A script keeps nothing, so it has neither of these
    private final Optional<Progress> progress;
    private final Optional<LastGame> lastGame;

    /** Makes the three options for this puzzle. */
    public SaveAndLoad(Puzzle puzzle, Input input, Screen screen, Disk disk, Flags flags) {
        this.puzzle = puzzle;
        this.input = input;
        this.screen = screen;
        this.disk = disk;
        this.flags = flags;
        this.loader = new Loader(puzzle, screen);
        KeptGames games = new KeptGames(disk);
        Writes writes = new Writes(screen);
        this.progress = screen.isTerminal() ? Optional.of(new Progress(disk, games, writes)) : Optional.empty();
        this.packs = new Packs(puzzle, screen, disk, progress);
        this.lastGame = progress.isPresent()
                ? Optional.of(new LastGame(puzzle, screen, games, packs, progress.get(), writes))
                : Optional.empty();
    }

    /** Loads the FILE of the command line, if there is one, or else offers the last game. */
    public void start() throws Refusal {
        if (!flags.sources().isEmpty()) {
            loadArgument(flags.sources().get(0));
        } else if (lastGame.isPresent()) {
            lastGame.get().offer();
        }
    }

    /** Keeps the game for Verder, and the place in its pack, after a command that may have changed them. */
    public void keep() {
        packs.followPuzzle();
        if (lastGame.isPresent()) {
            lastGame.get().keepIfChanged();
        }
    }

    /** Counts the starting position as solved, for good and in every pack, and says the progress. */
    public void markAsSolved() {
        if (progress.isPresent()) {
            progress.get().addSolved(Pack.boardOf(puzzle.snapshot()));
        }
        sayProgress();
    }

    /** Says how many levels are solved and which are open, if the puzzle is a level. */
    public void sayProgress() {
        packs.sayProgress();
    }

    /** Bewaar: asks for a file, and writes the game to it. A person is asked first if it holds another game. */
    public void save() throws IOException, Refusal {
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
    public void load() throws IOException, Refusal {
        loadFile(Source.ofFile(input.fileName(), disk), loader.reader(Asker.MENUS));
        lastGame.ifPresent(LastGame::keepLoaded);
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
        lastGame.ifPresent(LastGame::keepLoaded);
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
            puzzle.restore(contents.save().get());
            disk.remember(source.file(), contents.save().get());
            loader.saySize();
            packs.recogniseLevel();
            loader.sayIfUnsolvable();
        } else if (pick.isPresent()) {
            packs.openAt(pack, number, contents.remarks());
        } else if (pack.size() > 1) {
            packs.open(pack, contents.remarks());
        } else {
            loader.loadOnlyBoard(contents);
        }
    }

    /** Goes to the next level if the puzzle is a level of a pack, and returns whether it has. */
    public boolean goToNextLevel() {
        boolean atNextLevel = packs.goToNextLevel();
        if (atNextLevel) {
            lastGame.ifPresent(LastGame::keep); // also if nothing has changed, as with two equal levels in a row
        }
        return atNextLevel;
    }

    /** Verder: loads a kept game. */
    public void resume() throws Refusal {
        lastGame.orElseThrow(() -> new Refusal(Text.RESUME_IN_SCRIPT)).resume();
        screen.say(Text.OPEN_PUZZLE);
    }
}
