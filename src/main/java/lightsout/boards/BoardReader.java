package lightsout.boards;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import lightsout.boards.fields.Brackets;
import lightsout.boards.fields.Sheet;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.boards.typed.PlainList;
import lightsout.boards.typed.Rows;
import lightsout.boards.typed.Typed;
import lightsout.files.SaveFormat;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** The door to this folder. The text decides its form; a refusal is final, and no other form is tried after it. */
public final class BoardReader {
    /** A number that cannot be lamps, as the 3 of [0, 1, 3]. */
    private static final String OTHER_NUMBER = "(?<![\\w.])[01]*+[2-9]";

    /** What a source holds: a saved game, or else at least one board, with the lines that were skipped. */
    public record Contents(Optional<Snapshot> save, List<Board> boards, List<String> remarks) {
        /** Returns the contents of a source that is a saved game. */
        public static Contents of(Snapshot save) {
            return new Contents(Optional.of(save), List.of(), List.of());
        }
    }

    private final Signs signs;
    private final boolean torus;
    private final Optional<Geometry> size;
    private final Reading.Asker asker;
    private final Language language;

    /** Makes a reader for the characters and the torus that this puzzle has now. */
    private BoardReader(Puzzle puzzle, Optional<Geometry> size, Reading.Asker asker, Language language) {
        this.signs = new Signs(puzzle.on(), puzzle.off());
        this.torus = puzzle.geometry().torus();
        this.size = size;
        this.asker = asker;
        this.language = language;
    }

    /** Returns a reader for Laad and Invoer, whose advice names what can be done in the menus. */
    public static BoardReader forMenus(Puzzle puzzle, Language language) {
        return new BoardReader(puzzle, Optional.empty(), Reading.Asker.MENUS, language);
    }

    /** Returns a reader for the FILE to start with, whose advice names flags. */
    public static BoardReader forFileArgument(Puzzle puzzle, Language language) {
        return new BoardReader(puzzle, Optional.empty(), Reading.Asker.FILE_ARGUMENT, language);
    }

    /** Returns a reader for --solve, which takes several boards; all must have the size, if one is given. */
    public static BoardReader forSolve(Puzzle puzzle, Optional<Geometry> size, Language language) {
        return new BoardReader(puzzle, size, Reading.Asker.SOLVE, language);
    }

    /** Returns a reader for --check, whose remarks are on what it cannot check, and not on titles. */
    public static BoardReader forCheck(Puzzle puzzle, Optional<Geometry> size, Language language) {
        return new BoardReader(puzzle, size, Reading.Asker.CHECK, language);
    }

    /** Returns the saved game or the boards in a text, or refuses it. */
    public Contents read(String written) throws Refusal {
        String text = written.replace("\r\n", "\n").replace('\r', '\n');
        Reading reading = new Reading(signs, torus, size, asker);
        if (SaveFormat.resembles(text)) {
            Snapshot save = SaveFormat.parse(text);
            new BoardMaker(reading)
                    .requireGivenSize(save.geometry().height(), save.geometry().width(), 1);
            return Contents.of(save);
        }
        List<Board> boards = PlainList.read(text, reading);
        if (boards.isEmpty()) {
            boards = readAnyForm(text, reading);
        }
        if (boards.isEmpty()) {
            boolean numbers = Pattern.compile(OTHER_NUMBER).matcher(text).find();
            throw new Refusal(Text.NO_BOARD).advise(numbers ? Text.NO_NUMBERS : Text.WRITE_AS);
        }
        if (asker == Reading.Asker.CHECK) {
            noteUnclearMinima(boards, reading);
        }
        return new Contents(Optional.empty(), boards, reading.skipped().remarks(language));
    }

    /** Notes each minimum that is no whole number as skipped, so that its level is not taken for checked. */
    private static void noteUnclearMinima(List<Board> boards, Reading reading) {
        for (Board board : boards) {
            if (board.caption().hasUnclearMinimum()) {
                reading.skipped().add(board.line(), "minimum " + board.caption().minimum());
            }
        }
    }

    /** Returns what an argument holds that is not the name of a file, such as 010/111/010. */
    public Contents readArgument(String argument) throws Refusal {
        try {
            return read(argument);
        } catch (Refusal refusal) {
            throw new Refusal(
                    Text.NO_FILE_NO_BOARD, Chars.quoted(argument.replace('\n', ' ')), refusal.reason(language));
        }
    }

    /** Returns whether these arguments are each one row, all of one width, as 010 111 010 are. */
    public boolean areRows(List<String> arguments) {
        Rows rows = new Rows(signs);
        int width = rows.row(arguments.get(0)).length();
        for (String argument : arguments) {
            if (rows.row(argument).length() != width) {
                return false;
            }
        }
        return width > 0 && width <= Cell.MAX_SIDE;
    }

    /** Returns the boards of a copy of the screen, of a sheet, of brackets, or else of typed lines. */
    private static List<Board> readAnyForm(String written, Reading reading) throws Refusal {
        String text = Strings.withPlainBlanks(Escapes.dropped(written)) + "\n";
        List<Board> boards = text.contains("|  ") ? ScreenCopy.read(text, reading) : List.of();
        if (boards.isEmpty()) {
            boards = Sheet.read(text, reading);
        }
        if (boards.isEmpty()) {
            boards = new Brackets(reading).read(text);
        }
        return boards.isEmpty() ? Typed.read(text, reading) : boards;
    }
}
