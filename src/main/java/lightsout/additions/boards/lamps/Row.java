package lightsout.additions.boards.lamps;

import java.util.List;

/** The cells of one row as they were written, and their line. */
public record Row(List<String> cells, int line) {
    /** Returns the number of cells. */
    public int width() {
        return cells.size();
    }
}
