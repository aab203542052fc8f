package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lightsout.boards.lamps.Advice;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Strings;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Parts the rows of a text into grids. Titles and empty lines part grids from 3 by 3; smaller pieces are in doubt. */
final class Blocks {
    /** Is never called: all methods are static. */
    private Blocks() {}

    /** Returns a block for each grid of these lines. */
    static List<Block> of(List<Line> lines, Reading reading) throws Refusal {
        List<Block> pieces = pieces(lines);
        if (pieces.size() < 2) {
            return pieces;
        }
        Block whole = new Block(
                lines, pieces.get(0).start(), pieces.get(pieces.size() - 1).end());
        return areOneGrid(pieces, whole, reading) ? List.of(whole) : pieces;
    }

    /** Returns the runs of rows that touch. */
    private static List<Block> pieces(List<Line> lines) {
        List<Block> pieces = new ArrayList<>();
        int start = 0;
        while (start < lines.size()) {
            if (lines.get(start).is(Line.Kind.ROW)) {
                Block piece = pieceAt(lines, start);
                pieces.add(piece);
                start = piece.end();
            } else {
                start++;
            }
        }
        return pieces;
    }

    /** Returns the run of rows that starts at this index. */
    private static Block pieceAt(List<Line> lines, int start) {
        int end = start + 1;
        while (end < lines.size() && (lines.get(end).is(Line.Kind.ROW) || isInnerRuler(lines, end))) {
            end++;
        }
        return new Block(lines, start, end);
    }

    /** Returns whether the line at an index is a table's "+---+" with a row under it; "=====" parts two boards. */
    private static boolean isInnerRuler(List<Line> lines, int index) {
        Line line = lines.get(index);
        boolean aboveRow = index + 1 < lines.size() && lines.get(index + 1).is(Line.Kind.ROW);
        return line.is(Line.Kind.RULER) && aboveRow && !Strings.hasOnly(line.text(), "=");
    }

    /** Returns whether pieces with only empty lines between them are one grid, and refuses pieces that may be both. */
    private static boolean areOneGrid(List<Block> pieces, Block whole, Reading reading) throws Refusal {
        boolean untitled = areUntitled(pieces);
        List<Line> rows = untitled ? whole.rows() : List.of();
        if (reading.size().isPresent()) {
            return untitled && rows.size() == reading.size().get().height();
        }
        Optional<Block> small = firstSmall(pieces);
        boolean square = untitled && makeASquare(rows);
        boolean doubleSpaced = untitled && rows.size() == pieces.size();
        if (doubleSpaced || small.isPresent() && (square || untitled && !reading.takesSeveral())) {
            return true;
        }
        if (small.isPresent() || square) {
            Block piece = small.orElse(pieces.get(1));
            Refusal doubt = piece.top()
                    .refusal(
                            Text.BOARD_OR_PIECE,
                            piece.rows().size(),
                            piece.top().cellCount());
            throw new Advice(reading).stateShape(doubt);
        }
        return false;
    }

    /** Returns whether only empty lines and rulers stand between the pieces. */
    private static boolean areUntitled(List<Block> pieces) {
        for (Block piece : pieces.subList(1, pieces.size())) {
            if (!piece.above().isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the first piece of under 3 by 3 that no size line confirms. */
    private static Optional<Block> firstSmall(List<Block> pieces) {
        for (Block piece : pieces) {
            int side = Math.min(piece.rows().size(), piece.top().cellCount());
            if (side < Board.PLAIN_SIDE && piece.sizeLine().isEmpty()) {
                return Optional.of(piece);
            }
        }
        return Optional.empty();
    }

    /** Returns whether each row has as many cells as there are rows. */
    private static boolean makeASquare(List<Line> rows) {
        for (Line row : rows) {
            if (row.cellCount() != rows.size()) {
                return false;
            }
        }
        return true;
    }
}
