package lightsout.console;

import java.io.IOException;
import lightsout.boards.BoardReader;
import lightsout.boards.lamps.Board;
import lightsout.files.Disk;
import lightsout.files.FileNames;
import lightsout.files.SaveFormat;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Bewaar, Laad and Invoer: the options that turn a game into text, or text into a game. */
public final class SaveAndLoad {
    private final Puzzle puzzle;
    private final Input input;
    private final Screen screen;
    private final Disk disk;

    /** Makes the three options for this puzzle. */
    public SaveAndLoad(Puzzle puzzle, Input input, Screen screen, Disk disk) {
        this.puzzle = puzzle;
        this.input = input;
        this.screen = screen;
        this.disk = disk;
    }

    /** Bewaar: asks for a file, and writes the game to it. */
    void save() throws IOException, Refusal {
        String name = input.fileName();
        disk.write(name, SaveFormat.format(puzzle.save()));
        screen.say(Text.SAVED, FileNames.shown(name));
    }

    /** Laad: asks for a file, and loads the game or the board in it. */
    void load() throws IOException, Refusal {
        take(BoardReader.forMenus(puzzle, screen.language()).read(disk.read(input.fileName())));
        screen.say(Text.OPEN_PUZZLE);
    }

    /** Loads the FILE of the command line as one step for undo; if no file has that name, it may be a board. */
    public void loadArgument(String name) throws Refusal {
        boolean board = Source.toPlay(name, disk).isBoard();
        BoardReader reader = BoardReader.forFileArgument(puzzle, screen.language());
        take(board ? reader.readArgument(name) : reader.read(disk.read(name)));
        screen.say(Text.OPEN_PUZZLE);
        puzzle.endStep();
    }

    /** Invoer: reads a board from the rest of the line, or else from the lines after it. */
    void enter() throws IOException, Refusal {
        String text = input.hasValue() ? input.value(Text.ASK_ROW) : new TypedRows(input, screen).read();
        take(BoardReader.forMenus(puzzle, screen.language()).read(text));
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
