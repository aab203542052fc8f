package lightsout.boards.lamps;

import java.util.List;

/** Cells that stand side by side, as one of the {@link Signs} each, and the line of the text that holds them. */
public record Row(String signs, int line) {
    /** Returns the signs of these rows as one string. */
    public static String signsOf(List<Row> rows) {
        StringBuilder signs = new StringBuilder();
        for (Row row : rows) {
            signs.append(row.signs());
        }
        return signs.toString();
    }

    /** Returns the number of cells. */
    public int width() {
        return signs.length();
    }
}
