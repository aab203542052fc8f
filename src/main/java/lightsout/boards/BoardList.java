package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import lightsout.game.Cell;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads a list: one board a line, as one word, whatever else is on that line, as in "easy: 010/111/010". */
record BoardList(Legend legend, Remarks remarks) {
    private static final int SMALL = 9; // a shorter word, such as 101 or 10/10, is more often a number than a board
    private static final String DATE = "(?=.*[2-9])(\\d\\d?/\\d\\d?/\\d{2,4}|\\d{4}/\\d\\d?/\\d\\d?)"; // 10/11/2021
    private static final String MARKUP = "^[*_~]++|(?<=\\d)[*_~.!]++$"; // **010/111/010**, or a full stop after it

    /** The word of a line that is a board, or comes close to one. */
    private record Entry(int line, String word, boolean plain) {}

    /** Returns the boards of a list and names its titles, or returns none if the text is free form. */
    List<Board> read(String text) throws Refusal {
        List<Entry> entries = new ArrayList<>();
        StringBuilder otherLines = new StringBuilder();
        for (int number = 1, start = 0, end; start < text.length(); number++, start = end + 1) {
            end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
            String line = text.substring(start, end);
            boolean plain = isPlain(line);
            String word = plain ? line : boardWord(line);
            if (!word.isEmpty()) {
                if (!plain && hasSecondBoard(line, word)) {
                    return List.of();
                }
                entries.add(new Entry(number, word, plain));
            }
            otherLines.append(plain || isComplete(word) ? "" : line).append('\n');
        }
        int side = legend.size().isGiven() || text.contains("/") ? 0 : entries.size();
        boolean oneGrid = text.strip().length() == side * (side + 1) - 1; // 25 bare rows of 25, which is too large
        return entries.isEmpty() || oneGrid ? List.of() : boards(entries, otherLines.toString());
    }

    /** Returns whether a word is 3 to 20 equal rows of 0 and 1, as 010/111/010 is; it needs no further reading. */
    private boolean isPlain(String word) {
        int width = word.indexOf('/');
        int rows = width > 0 && width <= Cell.MAX_SIDE ? (word.length() + 1) / (width + 1) : 0;
        boolean possible = rows >= 3 && rows <= Cell.MAX_SIDE && legend.keepsDigits();
        return possible && (word.replace('1', '0') + "/").equals(("0".repeat(width) + "/").repeat(rows));
    }

    /** Returns the longest word of a line that comes close to a board, or "" if none does. */
    private String boardWord(String line) {
        String longest = "";
        for (String word : line.length() < SMALL && !line.contains("/") ? List.<String>of() : words(line)) {
            longest = word.length() > longest.length() && comesClose(word) ? word : longest;
        }
        return longest;
    }

    /** Returns the words of a line: "7", "b" and "01/11" for "7, b=01/11". */
    private List<String> words(String line) {
        String between = " |:=<>".replace(legend.on(), ' ').replace(legend.off(), ' ');
        return Cutter.pieces(new Cutter(legend).plain(line.replace("\uFE0F", "")), between);
    }

    /** Returns whether a word is a board or nearly one, as 110/1?0/000, 110/100 and 24 digits are. */
    private boolean comesClose(String word) {
        Line line = new Line(0, word, Origin.TYPED, List.of(word), false, legend.cells(List.of(word), false));
        if (!line.hasSlash()) {
            int digits = Line.count(word, '0') + Line.count(word, '1');
            return (word.length() > Cell.MAX_SIDE || isComplete(word)) && 3 * digits > 2 * word.length();
        }
        boolean date = word.length() <= 10 && word.matches(DATE);
        return (isComplete(word) || line.lamps() >= 6) && line.lamps() > line.foreign() && !date;
    }

    /** Returns whether a word has three rows or more, or as many cells as a square from 5 by 5, or as --size has. */
    private boolean isComplete(String word) {
        int rows = Cutter.pieces(word, legend.isOwn('/') ? "" : "/").size();
        int cells = word.length() - (rows - 1);
        boolean asGiven = legend.size().holds(cells) && (cells >= SMALL || rows > 1);
        return rows >= 3 || asGiven || rows == 1 && OneLine.side(cells) >= OneLine.SMALLEST_SQUARE;
    }

    /** Returns whether a line has as many lamps beside its board as in it, or a second word that is a board. */
    private boolean hasSecondBoard(String line, String board) {
        List<String> others = words(line);
        others.remove(board);
        boolean array = line.contains("[\"") || line.contains("['"); // ["01/11", "010/111/010"]
        int lamps = 0;
        for (String word : others) {
            boolean onlyLamps = legend.holdsOnlyLamps(word);
            if (word.length() > SMALL && comesClose(word) || array && onlyLamps && word.contains("/")) {
                return true;
            }
            lamps += legend.isLamp(word) ? 1 : onlyLamps ? word.replace("/", "").length() : 0;
        }
        return lamps >= board.replace("/", "").length();
    }

    /** Returns the boards of these words and names the other lines, or returns none if one of those is a row. */
    private List<Board> boards(List<Entry> entries, String otherLines) throws Refusal {
        FreeForm stages = new FreeForm(legend, remarks);
        List<Line> lines = otherLines.isBlank() ? List.of() : Unfolder.unfold(otherLines, legend, true);
        for (Line line : lines.isEmpty() ? lines : stages.unframed(lines)) {
            boolean setting = line.origin() == Origin.NAMED && line.lamps() < 4; // start: [1, 1]
            boolean ruler = line.origin() == Origin.TYPED && new Rulers(legend).isDrawn(line); // |---|---|
            boolean number = Chars.trim(line.text()).matches("# ?\\d*+|" + entries.size()); // "# 1", or the count
            if (line.isRow() && !setting && !ruler && !number) {
                return List.of();
            }
        }
        stages.nameSkipped(lines, List.of());
        List<Board> boards = new ArrayList<>();
        for (Entry entry : entries) {
            boards.add(entry.plain ? new Board(entry.word, false, entry.line, entry.line) : board(entry));
        }
        return boards;
    }

    /** Returns the board of a word, or refuses what is wrong with it. */
    private Board board(Entry entry) throws Refusal {
        String word = entry.word;
        String bare = word.contains("/") ? word.replaceAll(MARKUP, "") : word;
        if (isPlain(bare)) {
            return new Board(bare, false, entry.line, entry.line);
        }
        Line line = new Cutter(legend).cut(entry.line, word, Origin.TYPED);
        if (line.isRow() && !isComplete(word)) {
            throw line.refusal(Text.NOT_IN_A_LIST, Chars.quoted(word));
        }
        return new Grid(List.of(OneLine.withSlashes(line, List.of(), legend)), legend).read();
    }
}
