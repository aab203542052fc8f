package lightsout.additions.keeping;

import java.io.IOException;
import java.util.Optional;
import lightsout.additions.arguments.Pick;
import lightsout.additions.arguments.Source;
import lightsout.additions.boards.BoardReader;
import lightsout.additions.boards.lamps.Asker;
import lightsout.additions.files.Disk;
import lightsout.additions.files.FileNames;
import lightsout.console.Input;
import lightsout.console.Screen;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Bewaar and Laad: the options that write a game to a file, or read a game, a board or a pack from one. */
final class SaveAndLoad {
    private final Puzzle puzzle;
    private final Input input;
    private final Screen screen;
    private final Disk disk;
    private final Loader loader;
    private final Packs packs;

    /** Whether --torus was given, which makes every level of a pack a torus. */
    private final boolean torus;

    /** Makes the two options for this puzzle. */
    SaveAndLoad(Puzzle puzzle, Input input, Screen screen, Disk disk, Packs packs, boolean torus) {
        this.puzzle = puzzle;
        this.input = input;
        this.screen = screen;
        this.disk = disk;
        this.loader = new Loader(puzzle, screen);
        this.packs = packs;
        this.torus = torus;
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
    }

    /** Loads the FILE of the command line; if it names no file, it may be a board. */
    void loadArgument(String name) throws Refusal {
        BoardReader reader = loader.reader(Asker.FILE_ARGUMENT);
        Source source = Source.toPlay(name, disk);
        if (source.isBoard()) {
            loader.loadOnlyBoard(source.readAsBoard(reader, disk, screen.language()));
        } else {
            loadFile(source, reader);
        }
    }

    /** Loads the game, board or pack in a file. Bewaar may then replace a loaded save without asking. */
    private void loadFile(Source source, BoardReader reader) throws Refusal {
        Optional<Pick> pick = source.pick();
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
}
