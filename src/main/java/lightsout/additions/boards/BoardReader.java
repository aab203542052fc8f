package lightsout.additions.boards;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import lightsout.additions.boards.fields.Brackets;
import lightsout.additions.boards.fields.Levels;
import lightsout.additions.boards.fields.Sheet;
import lightsout.additions.boards.lamps.Asker;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Remarks;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Shapes;
import lightsout.additions.boards.lamps.Signs;
import lightsout.additions.boards.lamps.Size;
import lightsout.additions.boards.typed.PlainList;
import lightsout.additions.boards.typed.Typed;
import lightsout.additions.files.SaveFormat;
import lightsout.game.Cell;
import lightsout.game.Puzzle;
import lightsout.game.Snapshot;
import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads the saved game or the boards in a text. The text decides its form; after a refusal no other is tried. */
public final class BoardReader {
    /** A number that cannot be lamps, as the 3 of [0, 1, 3]. */
    private static final String OTHER_NUMBER = "(?<![\\w.])[01]*+[2-9]";

    /** The characters that cannot be seen: a BOM, and the request to show an emoji in colour. */
    private static final String INVISIBLE = "\uFEFF\uFE0F";

    /** The upright line of a drawn box. */
    private static final char BOX_BAR = '\u2502';

    /**
     * What a source holds: at least one board, the whole game if it is a save, remarks on what was skipped, and the
     * line of a minimum among that.
     */
    public record Contents(
            List<Board> boards, Optional<Snapshot> save, List<String> remarks, OptionalInt skippedMinimum) {}

    private final Lamps lamps;
    private final boolean torusIsSet;
    private final Language language;

    /** Makes a reader for the characters and the torus that the puzzle has now. The given size binds every board. */
    public BoardReader(Puzzle puzzle, Size given, Asker asker, Language language) {
        Signs signs = new Signs(String.valueOf(puzzle.on()), String.valueOf(puzzle.off()));
        this.lamps = new Lamps(signs, given, asker);
        this.torusIsSet = puzzle.geometry().torus();
        this.language = language;
    }

    /** Returns what a text holds, or refuses it. */
    public Contents read(String written) throws Refusal {
        return read(written, lamps.asker().takesPacks(), torusIsSet);
    }

    /** Returns the boards that --solve would find in a text, with or without --torus. */
    public Contents readPack(String written, boolean torus) throws Refusal {
        return read(written, true, torus);
    }

    /** Returns the boards that --solve would find if those are several, and else the one board of the text. */
    public Contents readPackOrBoard(String written, boolean torus) throws Refusal {
        Contents pack;
        try {
            pack = readPack(written, torus);
        } catch (Refusal noPack) {
            Contents board = read(written); // "010111010" is no doubt to one who asks for one board
            if (board.boards().size() > 1) {
                throw noPack;
            }
            return board;
        }
        return pack.boards().size() > 1 ? pack : read(written);
    }

    /** Returns what a text holds; several tells whether more than one board is welcome, and torus whether it is set. */
    private Contents read(String written, boolean several, boolean torus) throws Refusal {
        String text = written.replace("\r\n", "\n").replace('\r', '\n');
        if (SaveFormat.resembles(text)) {
            Snapshot save = SaveFormat.parse(text);
            Board board = new Board(save.geometry().picture(save.lamps(), '1', '0', '/'), 1);
            lamps.given().require(board);
            return new Contents(List.of(board), Optional.of(save), List.of(), OptionalInt.empty());
        }
        Remarks remarks = new Remarks();
        List<Board> boards = PlainList.read(text, lamps);
        if (boards.isEmpty()) {
            boards = readAnyForm(text, several, torus, remarks);
        }
        if (boards.isEmpty()) {
            boolean numbers = Pattern.compile(OTHER_NUMBER).matcher(text).find();
            throw new Refusal(Text.NO_BOARD).onLine(1).advise(numbers ? Text.NO_NUMBERS : Text.WRITE_AS);
        }
        return new Contents(boards, Optional.empty(), remarks.in(language), remarks.skippedMinimum());
    }

    /** Returns the boards of a copy of the screen, of a sheet, of brackets, or else of typed lines. */
    private List<Board> readAnyForm(String written, boolean several, boolean torus, Remarks remarks) throws Refusal {
        String visible = evenedOut(Escapes.dropped(written) + "\n");
        boolean mayHaveCounter = visible.contains("|  "); // as in "|  Zetten: 0"
        List<Board> copied = mayHaveCounter ? ScreenCopy.read(visible, lamps) : List.of();
        if (!copied.isEmpty()) {
            return copied;
        }
        String text = lamps.signs().withPlainLamps(visible);
        Optional<Sheet> sheet = Sheet.in(text, lamps);
        List<Board> boards;
        Text advice = Text.USE_SLASHES;
        if (sheet.isPresent()) {
            boards = sheet.get().levels(remarks);
        } else if (Brackets.areIn(text, lamps)) {
            boards = new Levels(lamps, remarks).in(new Brackets(text, lamps).read());
        } else {
            boards = new Typed(text, lamps, several).read(remarks);
            advice = Text.SLASHES_OR_SIZE_LINE;
        }
        if (!boards.isEmpty()) {
            new OtherRules(text, lamps).refuse(boards, torus);
        }
        if (several) {
            new Shapes(lamps.asker(), advice).refuseDoubtful(boards);
        }
        return boards;
    }

    /** Returns a text without what cannot be seen, and with plain spaces and bars for their look-alikes. */
    private static String evenedOut(String text) {
        StringBuilder even = new StringBuilder(text.length());
        for (char c : text.toCharArray()) {
            if (c <= '~') {
                even.append(c);
            } else if (INVISIBLE.indexOf(c) < 0) {
                even.append(c == BOX_BAR ? '|' : Chars.isBlank(c) ? ' ' : c);
            }
        }
        return even.toString();
    }

    /** Returns whether these arguments are each one row, all of one width, as 010 111 010 are. */
    public boolean areRows(List<String> arguments) {
        int width = lamps.count(arguments.get(0));
        for (String argument : arguments) {
            List<Row> rows = lamps.rows(argument, 1);
            if (argument.contains("/") || rows.size() != 1 || !lamps.areOnlyLamps(rows) || lamps.count(rows) != width) {
                return false;
            }
        }
        return width <= Cell.MAX_SIDE;
    }
}
