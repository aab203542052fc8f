package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.List;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Strings;
import lightsout.text.Refusal;

/** Reads the form to share, a word such as 010/111/010 on each line. It needs no pattern, which keeps it quick. */
public final class PlainList {
    /** Is never called: all methods are static. */
    private PlainList() {}

    /** Returns the boards of a text that has only such words and empty lines, and none for any other text. */
    public static List<Board> read(String text, Reading reading) throws Refusal {
        if (text.indexOf('/') < 0) {
            return List.of();
        }
        List<String> lines = Strings.split(text, '\n');
        for (String line : lines) {
            if (!line.isEmpty() && !isPlain(line)) {
                return List.of();
            }
        }
        BoardMaker maker = new BoardMaker(reading);
        List<Board> boards = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isEmpty()) {
                boards.add(maker.slashed(lines.get(i), i + 1));
            }
        }
        return boards;
    }

    /** Returns whether a line is rows of 0 and 1, with one slash between each two. */
    private static boolean isPlain(String line) {
        return line.indexOf('/') > 0
                && !line.endsWith("/")
                && !line.contains("//")
                && Strings.isBinaryWithSlashes(line);
    }
}
