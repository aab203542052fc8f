package lightsout.additions.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Row;
import lightsout.additions.boards.lamps.Size;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads boards that were copied from this program's own screen, and ignores the menus and messages around them. */
record ScreenCopy(List<String> lines, Lamps lamps) {
    /** A row such as " 2 | X  . |  Zetten: 0": its number, its cells, and in the top row the counter. */
    private static final Pattern ROW = Pattern.compile(" *+(\\d{1,2}) \\|([^|]*+)\\|(  \\w++: \\d++)? *+");

    private static final int NUMBER = 1;
    private static final int CELLS = 2;
    private static final int COUNTER = 3;

    /** A cell is a lamp between two blanks or brackets. */
    private static final int CELL_WIDTH = 3;

    /** Returns the boards of a text; none if no row has the counter beside it. */
    static List<Board> read(String text, Lamps lamps) throws Refusal {
        return new ScreenCopy(List.of(text.split("\n", -1)), lamps).boards();
    }

    /** Returns the board under each top row, and refuses typed lamps beside such boards. */
    private List<Board> boards() throws Refusal {
        List<Board> boards = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Matcher row = ROW.matcher(lines.get(i));
            if (row.matches() && row.group(COUNTER) != null) {
                boards.add(board(i, Integer.parseInt(row.group(NUMBER))));
            }
        }
        for (int i = 0; i < lines.size() && !boards.isEmpty(); i++) {
            if (!lines.get(i).contains("|") && lamps.areOnlyLamps(lines.get(i))) {
                throw new Refusal(Text.STRAY_LAMPS, Chars.quoted(lines.get(i).strip())).onLine(i + 1);
            }
        }
        return boards;
    }

    /** Returns the board whose top row has this index and this number; the rows under it must count down to 1. */
    private Board board(int top, int height) throws Refusal {
        List<Row> rows = new ArrayList<>();
        do {
            int index = top + rows.size();
            Matcher row = ROW.matcher(lines.get(index));
            if (!row.matches() || Integer.parseInt(row.group(NUMBER)) != height - rows.size()) {
                throw new Refusal(Text.SCREEN_ROW_MISSING, height - rows.size()).onLine(index + 1);
            }
            rows.add(new Row(lampsOf(row.group(CELLS)), index + 1));
        } while (rows.size() < height);
        String letters = lines.get(top + rows.size()).strip();
        boolean torus = letters.startsWith("A ") && letters.contains("torus");
        return lamps.board(rows, Size.OPEN).with(torus ? Board.Edges.TORUS : Board.Edges.NOT_STATED, "", "");
    }

    /** Returns the middle character of each cell. */
    private static List<String> lampsOf(String cells) {
        List<String> middles = new ArrayList<>();
        for (int i = 1; i < cells.length(); i += CELL_WIDTH) {
            middles.add(cells.substring(i, i + 1));
        }
        return middles;
    }
}
