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
            Pattern.compile("\\h*+A(?:\\h++[B-T]){0,19}(\\h++torus)?(?:\\h++pen\\h\\d)?\\h*+");

    /** Is never called: all methods are static. */
    private ScreenCopy() {}

    /** Returns whether a counter beside a row, or "torus" after the letters under one, gives the screen away. */
    static boolean shows(String text) {
        boolean rows = false;
        for (String line : text.split("\n")) {
            Matcher row = ROW.matcher(line);
            rows |= row.matches();
            boolean counter = row.matches() && row.group(3) != null;
            boolean torus = line.contains("torus") && LETTERS.matcher(line).matches();
            if (counter || rows && torus) {
                return true;
            }
        }
        return false;
    }

    /** Returns the boards in these lines. The numbers of each must count down to 1, or a row was lost in copying. */
    static List<Board> read(List<Line> lines, Legend legend) throws Refusal {
        List<Board> boards = new ArrayList<>();
        List<Line> rows = new ArrayList<>();
        int last = 1;
        for (int i = 0; i < lines.size(); i++) {
            Matcher row = ROW.matcher(lines.get(i).text());
            if (row.matches()) {
                int number = Integer.parseInt(row.group(1));
                rows.add(new Cutter(legend)
                        .cut(lines.get(i).number(), row.group(2).replaceAll("[\\[\\]()]", " "), Origin.TYPED));
                if (last != 1 && number != last - 1
                        || rows.get(rows.size() - 1).cells().isBlank()) {
                    throw new Refusal(Text.SCREEN_ROW_MISSING, lines.get(i).number());
                }
                last = number;
            }
            if (last == 1 && !rows.isEmpty()) {
                Matcher letters =
                        LETTERS.matcher(i + 1 < lines.size() ? lines.get(i + 1).text() : "");
                int end = lines.get(letters.matches() ? i + 1 : i).number();
                boolean torus = letters.matches() && letters.group(1) != null;
                boards.add(new Board(
                        new Grid(rows, legend).read().rows(), torus, rows.get(0).number(), end));
                rows.clear();
            }
        }
        if (last != 1) {
            throw new Refusal(Text.SCREEN_ROW_MISSING, rows.get(rows.size() - 1).number());
        }
        return boards;
    }
}
