package lightsout.boards;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** The door to this folder: reads boards with these two characters, and ends a refusal of them with the advice. */
public record BoardReader(char on, char off, Text advice, Language language) {
    private static final int MAX_NAMED = 10;

    /** The boards of a text, at least one, and what to say about them. */
    public record Reading(List<Board> boards, List<String> remarks) {}

    /** Returns the boards in a text whose lines end in LF, or refuses it with the line and the cause. */
    public Reading read(String written) throws Refusal {
        Legend legend = new Legend(on, off, advice);
        Rulers rulers = new Rulers(legend);
        String text = Escapes.dropped(written);
        boolean screen = text.contains("|") && ScreenCopy.shows(text);
        List<Line> lines = Unfolder.unfold(text, legend, !screen);
        List<Board> boards = screen
                ? ScreenCopy.read(lines, legend)
                : new Grouper(legend).group(new Labels(legend).strip(rulers.strip(lines)));
        BitSet used = new BitSet();
        List<String> remarks = new ArrayList<>();
        for (Board board : boards) {
            used.set(board.firstLine(), board.lastLine() + 1);
            if (!board.rows().contains("/")
                    && List.of(9, 16).contains(board.rows().length())) {
                remarks.add(language.say(
                        Text.ONE_ROW, board.firstLine(), board.rows().length()));
            }
        }
        List<Line> skipped = new ArrayList<>();
        for (Line line : lines) {
            if ((line.origin() == Origin.ASIDE || !used.get(line.number())) && !rulers.isDrawn(line)) {
                skipped.add(line);
            }
        }
        remarks.addAll(named(skipped));
        return new Reading(boards, remarks);
    }

    /** Returns a remark for each of the first skipped lines, and one that counts the rest. */
    private List<String> named(List<Line> skipped) {
        List<String> remarks = new ArrayList<>();
        for (Line line : skipped.subList(0, Math.min(skipped.size(), MAX_NAMED))) {
            remarks.add(language.say(Text.SKIPPED, line.number(), Chars.quoted(Chars.trim(line.text()))));
        }
        if (skipped.size() > MAX_NAMED) {
            remarks.add(language.say(Text.MORE_SKIPPED, skipped.size() - MAX_NAMED));
        }
        return remarks;
    }
}
