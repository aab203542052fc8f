package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import lightsout.game.Geometry;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** A line of a list: the word that is its board or comes closest to one, and the words beside that. */
final class ListLine {
    /** What may cling to a board: the stars of **010/111/010**, or a full stop after it. */
    private static final String MARKUP = "^[*_~]++|(?<=\\d)[*_~.!]++$";

    private final int number;
    private final String text;
    private final Legend legend;
    private final Words words;
    private final boolean plain;

    /** The board's word, or "" if the line has none. */
    private String word = "";

    /** The other words, up to a comment after the board. */
    private List<String> beside = List.of();

    /** Whether a comment after the board holds another, or a row. */
    private boolean lampsInComment;

    /** Takes a line apart. */
    ListLine(int number, String text, Words words) {
        this.number = number;
        this.text = text;
        this.legend = words.legend();
        this.words = words;
        this.plain = words.isPlain(text);
        if (plain) {
            word = text;
        } else if (text.length() >= Board.SURE_CELLS || text.contains("/")) {
            findBoard(new WordCutter(words).cut(text));
        }
    }

    /** Returns the number of the line. */
    int number() {
        return number;
    }

    /** Returns the line as it was written. */
    String text() {
        return text;
    }

    /** Returns whether it has a word that is a board or comes close to one. */
    boolean hasBoard() {
        return !word.isEmpty();
    }

    /** Returns whether its word has the rows or the length of a board, so that the line is no row of a grid. */
    boolean isComplete() {
        return plain || hasBoard() && words.isComplete(word);
    }

    /** Returns whether the line is its word and nothing else. */
    boolean isBare() {
        return word.equals(text);
    }

    /** Returns whether a name or a number stands beside its board, and not just markup. */
    boolean hasName() {
        return String.join("", beside).chars().anyMatch(Character::isLetterOrDigit);
    }

    /** Returns whether it starts with // or #, and that # is not a lamp, as in #../.#./..#, or a number, as in #1. */
    boolean isComment() {
        String line = Chars.trim(text);
        if (!line.startsWith("#")) {
            return line.startsWith("//") && !legend.isOwn('/');
        }
        boolean lamp = new WordCutter(words).cut(line).get(0).equals(word) && !word.contains("1");
        return !lamp && !line.matches("#\\d++[^/\\d].*");
    }

    /** Returns its board, and names what may be lost beside it. Refuses a mistyped board, and a second one. */
    Board read(Remarks remarks) throws Refusal {
        Board board = plain ? new Board(word, false, number, number) : boardOf(word);
        refuseSecondBoard();
        if (lampsInComment) {
            remarks.skip(number, text);
        }
        if (!isBare()) {
            remarkOnRows(board, remarks);
        }
        return board;
    }

    /** Names each word that may be a lost row of the board, and says so if one of its rows may be a number. */
    private void remarkOnRows(Board board, Remarks remarks) {
        Geometry size = board.geometry(false);
        boolean loneSlash = text.contains(" / ") && Strings.count(text, '/') > Strings.count(word, '/');
        for (String other : beside) {
            if (mayBeLostRows(other, size) || loneSlash && words.mayBeDamagedRow(other, size.width())) {
                remarks.skip(number, other);
            }
        }
        if (mayHaveNumberAsRow(size)) {
            remarks.doubt(board, Text.ROW_MAY_BE_NUMBER, Text.COMMA_FOR_SLASH);
        }
    }

    /** Finds the longest word that comes close to a board. Of a comment after it, notes if it holds lamps. */
    private void findBoard(List<String> all) {
        beside = new ArrayList<>();
        boolean comment = false;
        for (String next : all) {
            comment |= hasBoard() && (next.equals("#") || next.equals("/*") || next.startsWith("//"));
            if (comment) {
                lampsInComment |= words.comesClose(next) || next.startsWith("//") && words.lampsIn(next) > 0; // //1010
            } else {
                beside.add(next);
                if (next.length() > word.length() && words.comesClose(next)) {
                    word = next;
                }
            }
        }
        if (hasBoard()) {
            takeWordFrom(beside.indexOf(word));
        }
    }

    /** Takes the board's word out of the others, with rows that a stray comma cut off, as in "010/,111/010/000". */
    private void takeWordFrom(int index) {
        beside.remove(index);
        if (index < beside.size() && words.areOneBoard(word, beside.get(index))) {
            word += beside.remove(index);
        }
        if (index > 0 && words.areOneBoard(beside.get(index - 1), word)) {
            word = beside.remove(index - 1) + word;
        }
    }

    /** Returns the board of a word, or refuses what is wrong with it. */
    private Board boardOf(String written) throws Refusal {
        String bare = written.contains("/") ? written.replaceAll(MARKUP, "") : written;
        if (words.isPlain(bare)) {
            return new Board(bare, false, number, number);
        }
        Line line = new Cutter(legend).cut(number, written, Origin.TYPED);
        if (line.isRow() && !words.isComplete(written)) {
            throw line.refusal(Text.NOT_IN_A_LIST, Chars.quoted(written));
        }
        return new Grid(List.of(OneLine.withSlashes(line, List.of(), legend)), legend).read();
    }

    /** Refuses a line with another word that is a board, or with as many lamps beside its board as in it. */
    private void refuseSecondBoard() throws Refusal {
        boolean array = !beside.isEmpty() && (text.contains("[\"") || text.contains("['")); // ["01/11", "010/111/010"]
        int boards = 1;
        int lamps = 0;
        for (String other : beside) {
            if (other.length() > Board.SURE_CELLS && words.comesClose(other)) {
                boardOf(other); // a typing error in it is the better reason
                boards++;
            } else if (array && other.contains("/") && legend.holdsOnlyLamps(other)) {
                boards++;
            } else {
                lamps += words.lampsIn(other);
            }
        }
        if (boards == 1 && lamps > 0 && lamps >= word.replace("/", "").length()) {
            boards++;
        }
        if (boards > 1) {
            throw new Refusal(Text.BOARDS_ON_A_LINE, boards).onLine(number);
        }
    }

    /** Returns whether an outer row may be a number beside a square board, as in "Level 100 / 010/111/010". */
    private boolean mayHaveNumberAsRow(Geometry size) {
        if (size.height() != size.width() + 1 || legend.size().isGiven() || !words.isPlain(word)) {
            return false;
        }
        return isSpacedOnlyAt(word.indexOf('/')) || isSpacedOnlyAt(word.lastIndexOf('/'));
    }

    /** Returns whether the line has blanks around the slash at this index of its word, and around no other. */
    private boolean isSpacedOnlyAt(int slash) {
        return text.contains(word.substring(0, slash) + " / " + word.substring(slash + 1));
    }

    /** Returns whether a word may be rows that a slip parted from this board, as 1110 in "1110,0000/0101/1100". */
    private boolean mayBeLostRows(String other, Geometry size) {
        if (word.startsWith("/") || word.endsWith("/")) {
            return words.lampsIn(other) > 0; // the 010 of "010,/1011/1100/1000"
        }
        List<String> rows = words.rows(other);
        boolean asWide = !rows.isEmpty() && rows.get(0).codePoints().count() == size.width();
        boolean lamps = words.lampsIn(other) >= size.width() && !other.matches("\\d++\\."); // "10." is a number
        return asWide && lamps && (size.height() != size.width() || rows.size() > 1);
    }
}
