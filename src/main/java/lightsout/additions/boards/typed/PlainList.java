package lightsout.additions.boards.typed;

import java.util.ArrayList;
import java.util.List;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.game.Cell;
import lightsout.text.Refusal;

/** Reads the form to share, a word such as 010/111/010 on each line. It needs no pattern, which keeps it quick. */
public final class PlainList {
    /** Is never called: all methods are static. */
    private PlainList() {}

    /** Returns the boards of a text that has only such words and empty lines, and none for any other text. */
    public static List<Board> read(String text, Lamps lamps) throws Refusal {
        if (!text.contains("/") || lamps.signs().isLit("0") || !lamps.signs().isLit("1")) {
            return List.of();
        }
        List<Board> boards = new ArrayList<>();
        String[] lines = text.split("\n");
        for (int i = 0; i < lines.length; i++) {
            Board board = new Board(lines[i], i + 1);
            if (isWellWritten(board)) {
                boards.add(board);
            } else if (!lines[i].isEmpty()) {
                return List.of();
            }
        }
        for (Board board : boards) {
            lamps.given().require(board);
        }
        return boards;
    }

    /** Returns whether a board is two or more equal rows of 0 and 1 with slashes between them, up to 20 by 20. */
    private static boolean isWellWritten(Board board) {
        String rows = board.rows();
        int width = board.width();
        for (int i = 0; i < rows.length(); i++) {
            String allowed = i % (width + 1) == width ? "/" : "01";
            if (allowed.indexOf(rows.charAt(i)) < 0) {
                return false;
            }
        }
        boolean lastRowIsWhole = rows.length() % (width + 1) == width;
        return lastRowIsWhole && width > 0 && board.height() > 1 && Math.max(board.height(), width) <= Cell.MAX_SIDE;
    }
}
