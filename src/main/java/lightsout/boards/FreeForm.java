package lightsout.boards;

import java.util.BitSet;
import java.util.List;
import lightsout.text.Refusal;

/** Leads a text that is in no other form through the stages: typed grids, tables, arrays and screens. */
record FreeForm(Legend legend, Remarks remarks) {
    /** Returns the boards of a text, at least one, and remarks on the lines that are left over and on doubts. */
    List<Board> read(String text) throws Refusal {
        boolean screen = text.contains("|") && ScreenCopy.shows(text);
        List<Line> lines = Unfolder.unfold(text, legend, !screen);
        List<Board> boards = screen ? ScreenCopy.read(lines, legend) : new Grouper(legend).group(unframed(lines));
        nameSkipped(lines, boards);
        if (!screen) {
            new Doubts(legend.size(), remarks).tell(text, lines, boards);
        }
        return boards;
    }

    /** Returns the lines without asides, rulers and row numbers. */
    List<Line> unframed(List<Line> lines) {
        return new Labels(legend).strip(new Rulers(legend).strip(lines));
    }

    /** Names the lines that belong to none of the boards, apart from those like "]" and "----". */
    void nameSkipped(List<Line> lines, List<Board> boards) {
        BitSet used = new BitSet();
        for (Board board : boards) {
            used.set(board.firstLine(), board.lastLine() + 1);
        }
        for (Line line : lines) {
            if ((line.origin() == Origin.ASIDE || !used.get(line.number())) && !new Rulers(legend).isDrawn(line)) {
                remarks.skip(line.number(), line.text().strip());
            }
        }
    }
}
