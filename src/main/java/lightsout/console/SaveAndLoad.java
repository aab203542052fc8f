package lightsout.console;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import lightsout.boards.BoardReader;
import lightsout.boards.lamps.Asker;
import lightsout.boards.lamps.Board;
import lightsout.files.Disk;
import lightsout.files.FileNames;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Bewaar, Laad, Verder and Invoer: the options that turn a game into text, or text into a game. */
public final class SaveAndLoad {
    private final Puzzle puzzle;
    private final Input input;
    private final Screen screen;
    private final Disk disk;
    private LastGame lastGame;

    /** Makes the four options for this puzzle. */
    public SaveAndLoad(Puzzle puzzle, Input input, Screen screen, Disk disk) {
        this.puzzle = puzzle;
        this.input = input;
        this.screen = screen;
        this.disk = disk;
    }

    /** Loads the FILE of the command line, if there is one, and offers the last game. It comes before any option. */
    public void start(List<String> files) throws Refusal {
        for (String name : files) {
            loadArgument(name);
        }
        lastGame = new LastGame(puzzle, screen, disk);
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
        disk.save(name, puzzle.save());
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

    /** Laad: asks for a file, and loads the game or the board in it. */
    void load() throws IOException, Refusal {
        loadFile(input.fileName(), reader(Asker.MENUS));
        screen.say(Text.OPEN_PUZZLE);
    }

    /** Loads the FILE of the command line as one step for undo; if no file has that name, it may be a board. */
    private void loadArgument(String name) throws Refusal {
        BoardReader reader = reader(Asker.FILE_ARGUMENT);
        if (Source.toPlay(name, disk).isBoard()) {
            take(reader.readArgument(name));
        } else {
            loadFile(name, reader);
        }
        screen.say(Text.OPEN_PUZZLE);
        puzzle.endStep();
    }

    /** Loads the game or the board in a file. Bewaar may then replace that game without asking. */
    private void loadFile(String name, BoardReader reader) throws Refusal {
        BoardReader.Contents contents = reader.read(disk.read(name));
        take(contents);
        if (contents.save().isPresent()) {
            disk.remember(name, contents.save().get());
        }
    }

    /** Verder: loads the game that an earlier run has left. */
    void resume() throws Refusal {
        take(new BoardReader.Contents(List.of(), Optional.of(lastGame.earlier()), List.of()));
        screen.say(Text.OPEN_PUZZLE);
    }

    /** Invoer: reads a board from the rest of the line, or else from the lines after it. */
    void enter() throws IOException, Refusal {
        String text = input.hasValue() ? input.value(Text.ASK_ROW) : new TypedRows(input, screen).read();
        take(reader(Asker.MENUS).read(text));
    }

    /** Returns a reader for the characters and the torus of this moment. */
    private BoardReader reader(Asker asker) {
        return new BoardReader(puzzle, Optional.empty(), asker, screen.language());
    }

    /** Makes the saved game or the one board the puzzle, and says its size, so that a misreading is noticed. */
    private void take(BoardReader.Contents source) throws Refusal {
        if (source.boards().size() > 1) {
            throw new Refusal(Text.SEVERAL_BOARDS, source.boards().size());
        }
        if (source.save().isPresent()) {
            puzzle.load(source.save().get());
        } else {
            Board board = source.boards().get(0);
            puzzle.enter(board.geometry(puzzle.geometry().torus()), board.lamps());
        }
        Geometry size = puzzle.geometry();
        screen.say(Text.READ_BOARD, size.height(), size.width());
        for (String remark : source.remarks()) {
            screen.say(remark);
        }
    }
}
