package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** The size that --size gives to every board of a text, so that nothing about it has to be guessed. */
public record Size(int height, int width) {
    public static final Size ANY = new Size(0, 0);

    /** Returns whether a size was given. */
    public boolean isGiven() {
        return height > 0;
    }

    /** Refuses the board on this line if it has another size. */
    void require(Geometry read, int line) throws Refusal {
        if (isGiven() && (read.height() != height || read.width() != width)) {
            throw new Refusal(Text.OTHER_SIZE, read.height(), read.width(), height, width).onLine(line);
        }
    }

    /** Returns whether this many cells fill exactly one board. */
    boolean holds(int cells) {
        return isGiven() && cells == height * width;
    }

    /** Returns the boards that are stacked in a grid: six rows give two of 3 by 3. Any other grid stays whole. */
    List<List<Line>> unstack(List<Line> grid) {
        boolean asWide = grid.get(0).lamps() == width || grid.get(0).width() == width;
        boolean stacked = isGiven() && asWide && (grid.size() % height == 0 || grid.size() > Cell.MAX_SIDE);
        int rows = stacked ? height : grid.size();
        List<List<Line>> boards = new ArrayList<>();
        for (int start = 0; start < grid.size(); start += rows) {
            boards.add(grid.subList(start, Math.min(start + rows, grid.size())));
        }
        return boards;
    }
}
