package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.List;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Reading;
import lightsout.text.Refusal;

/** Reads typed text: a list with a board on each line, or grids with titles between them, but never both. */
public final class Typed {
    /** Is never called: all methods are static. */
    private Typed() {}

    /** Returns the boards of a text; none if it has no lamps. */
    public static List<Board> read(String text, Reading reading) throws Refusal {
        List<Board> plain = PlainList.read(text, reading);
        return plain.isEmpty() ? readLines(text, reading) : plain;
    }

    /** Returns the boards of a text whose lines must first get their kinds. */
    private static List<Board> readLines(String text, Reading reading) throws Refusal {
        Lines lines = new Lines(text, reading);
        if (lines.has(Line.Kind.BOARD)) {
            return new BoardList(lines.all(), reading).read();
        }
        List<Block> blocks = Blocks.of(lines.all(), reading);
        List<Board> boards = new ArrayList<>();
        for (Block block : blocks) {
            boards.addAll(new Grid(block, reading).read(blocks.size() == 1));
        }
        if (reading.size().isEmpty() && !lines.has(Line.Kind.SIZE)) {
            Doubts.refuseOddOneOut(boards, reading);
        }
        return boards;
    }
}
