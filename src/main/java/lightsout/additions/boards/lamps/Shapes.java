package lightsout.additions.boards.lamps;

import java.util.List;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Refuses the boards of a pack whose shape has two readings. The advice says what settles a shape in this form. */
public record Shapes(Asker asker, Text advice) {
    /** The widths of a row that may be a whole 3 by 3 or 4 by 4; a larger square is too long for a row. */
    public static final List<Integer> SQUARE_WIDTHS = List.of(9, 16);

    /** Refuses a board of unsure shape that may as well be squares, or a square with a row lost or doubled. */
    public void refuseDoubtful(List<Board> boards) throws Refusal {
        int squares = 0;
        boolean oneWidth = true;
        for (Board board : boards) {
            squares += board.isSquare() ? 1 : 0;
            oneWidth &= board.width() == boards.get(0).width();
        }
        boolean oneIsOdd = oneWidth && squares == boards.size() - 1;
        for (Board board : boards) {
            if (board.isSquare() || board.sure()) {
                continue;
            }
            if (boards.size() == 1) {
                refuseSquares(board);
            } else if (oneIsOdd || Math.min(board.height(), board.width()) < Board.PLAIN_SIDE) {
                Refusal refusal = new Refusal(Text.ROW_LOST_OR_DOUBLED, board.height(), board.width());
                throw asker.adviseSize(refusal.onLine(board.line()).advise(advice), areAlike(boards));
            }
        }
    }

    /** Refuses a board if each of its rows may be a square, or if it may be a pile of squares. */
    private void refuseSquares(Board board) throws Refusal {
        int width = board.width();
        boolean rowsMayBeSquares = SQUARE_WIDTHS.contains(width);
        if (rowsMayBeSquares || width >= Board.PLAIN_SIDE && board.height() % width == 0) {
            int side = rowsMayBeSquares ? (int) Math.sqrt(width) : width;
            throw asker.adviseSize(oneOrSeveral(board, side, side).advise(advice), true);
        }
    }

    /** Returns the refusal of a board that may also be several of this height and width. */
    public static Refusal oneOrSeveral(Board board, int height, int width) {
        int count = board.height() * board.width() / (height * width);
        return new Refusal(Text.ONE_OR_SEVERAL, board.height(), board.width(), count, height, width)
                .onLine(board.line());
    }

    /** Returns whether all boards have the same height and the same width. */
    public static boolean areAlike(List<Board> boards) {
        Size first = new Size(boards.get(0).height(), boards.get(0).width());
        return boards.stream().allMatch(first::fits);
    }
}
