package lightsout.boards;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.files.SaveFormat;
import lightsout.game.Snapshot;
import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.Language;
import lightsout.text.LineDecoder;
import lightsout.text.Refusal;
import lightsout.text.Text;

/**
 * The door to this folder. It takes away the solutions, and then tries objects, a sheet, a list and free form, where it
 * has to guess. Lamps that are in no board are named, unless a name says what they are.
 */
public final class BoardReader {
    /** What a source holds: a saved game, or else at least one board, with what to say about the boards. */
    public record Reading(Optional<Snapshot> save, List<Board> boards, List<String> remarks) {}

    private final Legend legend;
    private final Language language;

    /** Makes a reader for these two characters. Its advice names flags, or else what can be done in the menus. */
    public BoardReader(char on, char off, Size size, boolean byFlags, Language language) {
        this.legend = new Legend(on, off, size, byFlags);
        this.language = language;
    }

    /** Returns the saved game or the boards in the text of a file. */
    public Reading readFile(String text) throws Refusal {
        if (!SaveFormat.resembles(text)) {
            return read(text);
        }
        Snapshot save = SaveFormat.parse(text);
        legend.size().require(save.geometry(), 1);
        return new Reading(Optional.of(save), List.of(), List.of());
    }

    /** Returns what an argument holds that is not the name of a file, such as 010/111/010. */
    public Reading readArgument(String argument) throws Refusal {
        try {
            return readFile(LineDecoder.decode(argument.getBytes(StandardCharsets.UTF_8)));
        } catch (Refusal refusal) {
            throw new Refusal(Text.NO_FILE_NO_BOARD, Chars.quoted(argument), refusal.reason(language));
        }
    }

    /** Returns the boards in a text whose lines end in LF, or refuses it. A lone solution is read as a board. */
    public Reading read(String written) throws Refusal {
        String text = Escapes.dropped(written);
        String levels = Solutions.removedFrom(text, legend);
        try {
            return readForms(levels);
        } catch (Refusal refusal) {
            boolean nothingLikeABoard = refusal.line() == 0;
            if (levels.equals(text) || !nothingLikeABoard) {
                throw refusal;
            }
            refuseEmptyBoardField(levels);
            return readForms(text);
        }
    }

    /** Refuses a text that names a board but has none, as {"board": null} does, so that no solution stands in. */
    private static void refuseEmptyBoardField(String text) throws Refusal {
        String names = String.join("|", Level.COLUMNS);
        Matcher name =
                Pattern.compile("(?i)\\b(" + names + ")[\"']?\\h*+[:=,;\t]").matcher(text);
        if (name.find()) {
            int line = 1 + Strings.count(text.substring(0, name.start()), '\n');
            throw new Refusal(Text.ONLY_A_SOLUTION, Chars.quoted(name.group(1))).onLine(line);
        }
    }

    /** Returns the boards of the first form that finds any. Each form starts with no remarks. */
    private Reading readForms(String text) throws Refusal {
        Remarks remarks = noRemarks();
        List<Board> boards = text.contains("{") ? new ObjectLevels(text, legend, remarks).read() : List.of();
        if (boards.isEmpty()) {
            remarks = noRemarks();
            boards = new Sheet(text, legend, remarks).read();
        }
        if (boards.isEmpty()) {
            remarks = noRemarks();
            boards = readListOrFreeForm(text, remarks);
        }
        for (Board board : boards) {
            legend.size().require(board.geometry(false), board.firstLine());
        }
        return new Reading(Optional.empty(), boards, remarks.all());
    }

    /** Returns the boards of a list, or else of free form. If both refuse the text, the list's reason is the better. */
    private List<Board> readListOrFreeForm(String text, Remarks remarks) throws Refusal {
        Optional<Refusal> fault = Optional.empty();
        try {
            Remarks onList = remarks.draft();
            List<Board> boards = new BoardList(text, legend, onList).read();
            if (!boards.isEmpty()) {
                remarks.add(onList);
                return boards;
            }
        } catch (Refusal refusal) {
            fault = Optional.of(refusal);
        }
        try {
            return new FreeForm(legend, remarks).read(text);
        } catch (Refusal refusal) {
            throw fault.orElse(refusal);
        }
    }

    /** Returns empty remarks. */
    private Remarks noRemarks() {
        return new Remarks(language, legend.byFlags() ? Text.SLASH_OR_SIZE : Text.USE_SLASHES);
    }
}
