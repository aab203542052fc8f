package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads boards that were copied from this program's own screen. */
final class ScreenCopy {
    /** A row such as " 2 | X  . |  Zetten: 0": its number, its cells, and perhaps the counter. */
    private static final Pattern ROW =
            Pattern.compile("\\h*+(\\d{1,2})\\h*+\\|([^|\n]*+)\\|?\\h*+([A-Za-z]++:\\h*+\\d++)?\\h*+");

    /** The line under a board, such as "  A  B    torus  pen 1". */
    private static final Pattern LETTERS =
            Pattern.compile("\\h*+A(?:\\h++[B-T]){0,19}(?:\\h++torus)?(?:\\h++pen\\h\\d)?\\h*+");

    /** Is never called: all methods are static. */
    private ScreenCopy() {}

    /** Returns whether a counter beside a row, or "torus" after the letters under one, gives the screen away. */
    static boolean shows(String text) {
        boolean belowRow = false;
        for (String line : Strings.lines(text)) {
            Matcher row = ROW.matcher(line);
            boolean isRow = row.matches();
            boolean counter = isRow && row.group(3) != null;
            boolean torus = line.contains("torus") && LETTERS.matcher(line).matches();
            if (counter || belowRow && torus) {
                return true;
            }
            belowRow |= isRow;
        }
        return false;
    }

    /** Returns the boards in these lines. The numbers of each must count down to 1, or a row was lost in copying. */
    static List<Board> read(List<Line> lines, Legend legend) throws Refusal {
        List<Board> boards = new ArrayList<>();
        List<Line> rows = new ArrayList<>();
        int last = 1;
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            Matcher row = ROW.matcher(line.text());
            if (row.matches()) {
                int number = Integer.parseInt(row.group(1));
                Line lamps = new Cutter(legend).cut(line.number(), row.group(2), Origin.TYPED);
                if (last != 1 && number != last - 1 || lamps.cells().isBlank()) {
                    throw line.refusal(Text.SCREEN_ROW_MISSING);
                }
                rows.add(lamps);
                last = number;
            }
            if (last == 1 && !rows.isEmpty()) {
                Line below = lines.get(Math.min(i + 1, lines.size() - 1));
                Line end = LETTERS.matcher(below.text()).matches() ? below : line;
                Board board = new Grid(rows, legend).read();
                boards.add(new Board(board.rows(), end.text().contains("torus"), board.firstLine(), end.number()));
                rows.clear();
            }
        }
        if (last != 1) {
            throw rows.get(rows.size() - 1).refusal(Text.SCREEN_ROW_MISSING);
        }
        return boards;
    }
}
