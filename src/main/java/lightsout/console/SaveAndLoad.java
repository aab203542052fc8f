package lightsout.console;

import java.io.IOException;
import lightsout.boards.Board;
import lightsout.boards.BoardReader;
import lightsout.files.Disk;
import lightsout.files.FileNames;
import lightsout.files.SaveFormat;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Bewaar, Laad and Invoer: the options that turn a game into text, or text into a game. */
public record SaveAndLoad(Puzzle puzzle, Input input, Screen screen, Disk disk) {
    /** Bewaar: asks for a file, and writes the game to it. */
    void save() throws IOException, Refusal {
        String name = input.value(Text.ASK_FILE);
        disk.write(name, SaveFormat.format(puzzle.save()));
        screen.say(Text.SAVED, FileNames.shown(name));
    }

    /** Laad: asks for a file, and loads it. */
    void load() throws IOException, Refusal {
        loadText(disk.read(input.value(Text.ASK_FILE)), Text.SET_IN_MENU);
    }

    /** Loads the FILE of the command line, as one step for undo. */
    public void loadArgument(String name) throws Refusal {
        loadText(disk.read(name), Text.SET_BY_FLAGS);
        puzzle.endStep();
    }

    /** Invoer: reads a board from the rest of the line, or else from the lines after it. */
    void enter() throws IOException, Refusal {
        String text = input.hasValue() ? input.value(Text.ASK_ROW) : new TypedRows(input, screen).read();
        enterBoard(text, Text.SET_IN_MENU);
    }

    /** Loads a saved game or else any board; the advice says how to set the lamps' characters. */
    private void loadText(String text, Text advice) throws Refusal {
        if (SaveFormat.resembles(text)) {
            puzzle.load(SaveFormat.parse(text));
            tellSize();
        } else {
            enterBoard(text, advice);
        }
    }

    /** Makes a new puzzle of the one board in a text, and passes on the reader's remarks. */
    private void enterBoard(String text, Text advice) throws Refusal {
        BoardReader.Reading reading = new BoardReader(puzzle.on(), puzzle.off(), advice, screen.language()).read(text);
        if (reading.boards().size() > 1) {
            throw new Refusal(Text.SEVERAL_BOARDS, reading.boards().size());
        }
        Board board = reading.boards().get(0);
        puzzle.enter(board.geometry(puzzle.geometry().torus()), board.lamps());
        tellSize();
        for (String remark : reading.remarks()) {
            screen.say(remark);
        }
    }

    /** Says the size of what was read, so that a board that came out otherwise than meant is noticed. */
    private void tellSize() {
        Geometry size = puzzle.geometry();
        screen.say(Text.READ_BOARD, size.height(), size.width());
    }
}
