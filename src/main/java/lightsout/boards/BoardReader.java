package lightsout.boards;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import lightsout.files.SaveFormat;
import lightsout.game.Snapshot;
import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.Language;
import lightsout.text.LineDecoder;
import lightsout.text.Refusal;
import lightsout.text.Text;

/**
 * The door to this folder. JSON objects and lists are read exactly. In any other text the reader guesses, and can guess
 * wrong: it names what it skips and what it doubts. Its advice names flags, or else what can be done in the menus.
 */
public record BoardReader(char on, char off, Size size, boolean byFlags, Language language) {
    /** What a source holds: a saved game, or else at least one board, with what to say about the boards. */
    public record Reading(Optional<Snapshot> save, List<Board> boards, List<String> remarks) {}

    /** Returns the saved game or the boards in the text of a file. */
    public Reading readFile(String text) throws Refusal {
        if (!SaveFormat.resembles(text)) {
            return read(text);
        }
        Snapshot save = SaveFormat.parse(text);
        size.require(save.geometry(), 1);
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

    /** Returns the boards in a text whose lines end in LF, or refuses it with the line and the cause. */
    public Reading read(String written) throws Refusal {
        Legend legend = new Legend(on, off, size, byFlags ? Text.SET_BY_FLAGS : Text.SET_IN_MENU);
        Remarks remarks = new Remarks(language, byFlags ? Text.SLASH_OR_SIZE : Text.USE_SLASHES);
        String text = Escapes.dropped(written);
        List<Board> boards = text.contains("{") ? new JsonObjects(legend, remarks).read(text) : List.of();
        boards = boards.isEmpty() ? new BoardList(legend, remarks).read(text) : boards;
        boards = boards.isEmpty() ? new FreeForm(legend, remarks).read(text) : boards;
        for (Board board : boards) {
            size.require(board.geometry(false), board.firstLine());
        }
        return new Reading(Optional.empty(), boards, remarks.all());
    }
}
