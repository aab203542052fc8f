package lightsout.additions.boards.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Words;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Tells typed solutions from levels, by the titles above them. */
record Solutions(Lines lines) {
    /** A label above a solution: "Solution:", "**Oplossing 2**" or "Solution for level 1". */
    private static final Pattern LABEL = Pattern.compile("\\W*+" + Words.SOLUTION + "( ?(FOR|TO|VAN|VOOR) .*+)?\\W*+");

    /** A label under which may stand a level or not: "Best solution:", "Solution: 3 moves" or "Goal:". */
    private static final Pattern HALF_LABEL =
            Pattern.compile("\\W*+((\\p{L}++ )?" + Words.SOLUTION + ".*+|" + Words.OTHER_LAMPS + "\\W*+)");

    private static final Pattern LABEL_WORD = Pattern.compile(Words.SOLUTION + "|" + Words.OTHER_LAMPS);

    /** A move such as B2, or a board: with these in it, a title needs no grid under it. */
    private static final Pattern GIVES_MOVES = Pattern.compile("(?<!\\w)[A-T]\\d|/");

    /** What says nothing in a label: a tag of HTML, the start of a block of Markdown, or "(7 moves)". */
    private static final Pattern MARKUP = Pattern.compile("</?\\w++>|```\\w*+|\\(\\d[^()]*+\\)");

    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** A line above a board, and its words in capitals and without markup. */
    private record Title(Line line, String words) {
        /** Returns whether all its words are this label. */
        boolean is(Pattern label) {
            return label.matcher(words).matches();
        }
    }

    /** Returns the boards that are levels. A text's only board is one, whatever stands above it. */
    List<Board> levelsAmong(List<Board> boards) throws Refusal {
        if (boards.size() == 1 || lines.withWords().stream().noneMatch(Solutions::mayBeLabel)) {
            return boards;
        }
        List<Board> levels = new ArrayList<>();
        Title plural = null; // a "Solutions" that has had its one board
        for (Board board : boards) {
            List<Title> titles = titlesAbove(board);
            if (!titles.isEmpty() && titles.get(0).is(LABEL)) {
                String words = titles.get(0).words();
                plural = words.contains("SOLUTIONS") || words.contains("OPLOSSINGEN") ? titles.get(0) : null;
                continue;
            }
            if (plural != null) {
                throw levelOrSolution(board, plural);
            }
            for (Title title : titles) {
                if (title.is(title == titles.get(0) ? HALF_LABEL : LABEL)) {
                    throw levelOrSolution(board, title);
                }
            }
            levels.add(board);
        }
        return levels;
    }

    /** Returns whether a line names a solution or other lamps anywhere. */
    private static boolean mayBeLabel(Line line) {
        String words = Chars.upper(line.words());
        return LABEL_WORD.matcher(words).find();
    }

    /** Returns the refusal of a board that may be a solution because of this title. */
    private static Refusal levelOrSolution(Board board, Title title) {
        return new Refusal(Text.SOLUTION_OR_LEVEL, Chars.quoted(title.line().text())).onLine(board.line());
    }

    /** Returns the titles that may be about a board, nearest first. */
    private List<Title> titlesAbove(Board board) {
        List<Title> titles = new ArrayList<>();
        for (Line line : lines.above(board)) {
            String words = MARKUP.matcher(Chars.upper(line.words())).replaceAll("");
            if (line.is(Line.Kind.NO_LEVEL) || GIVES_MOVES.matcher(words).find()) {
                break;
            }
            if (LETTER.matcher(words).find()) {
                titles.add(new Title(line, words));
            }
        }
        return titles;
    }
}
