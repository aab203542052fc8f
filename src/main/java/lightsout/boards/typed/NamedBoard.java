package lightsout.boards.typed;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Names;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.game.Cell;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Finds a board among other words, as in "7,010/111/010,hard". A word that starts to be a board must be one. */
record NamedBoard(Signs signs) {
    /** What ends a word, besides white space. */
    static final String WORD_ENDS = ",;|:=[](){}\"'`<>";

    /** What is no part of any board: a comment (not the slip " //010"), a labelled solution, and a full stop. */
    private static final Pattern ASIDE =
            Pattern.compile("(?iUs)\\s//(?![01]{3}).*|\\W" + Names.SOLUTION + "\\W*[:=].*|(?<=[01])[.!?](?=\\s|$)");

    /** A slash with a blank on both sides, after group 1 and before group 2. */
    private static final Pattern LONE_SLASH = Pattern.compile("(?U)(?<!\\w)(\\w++) / (?=(\\w++))");

    /** Returns the signs, with slashes, of the board on this line, or an empty string if it has none. */
    String find(String line, int number) throws Refusal {
        if (!line.contains("/") && !hasTooManyDigitsForARow(line)) {
            return "";
        }
        String text = ASIDE.matcher(line).replaceAll("");
        String joined = LONE_SLASH.matcher(text).replaceAll(NamedBoard::apartIfUnequal);
        List<String> words = Strings.words(joined.replace(" /", "/").replace("/ ", "/"), WORD_ENDS);
        List<String> found = words.stream().filter(this::startsToBeABoard).toList();
        if (found.size() > 1) {
            throw new Refusal(Text.BOARDS_ON_A_LINE, found.size()).onLine(number);
        }
        if (found.isEmpty()) {
            return "";
        }
        if (found.get(0).contains("/") && mayHaveLostARow(found.get(0), words, text)) {
            throw new Refusal(Text.NAME_OR_ROW, Chars.quoted(found.get(0))).onLine(number);
        }
        return Signs.ofWord(Strings.withoutEnd(found.get(0), "/"));
    }

    /** Returns a lone slash as a blank if it sets off a name, as in "Level 7 / 010/111/010"; between rows it stays. */
    private static String apartIfUnequal(MatchResult slash) {
        boolean equal = slash.group(1).length() == slash.group(2).length();
        return Matcher.quoteReplacement(equal ? slash.group() : slash.group(1) + " ");
    }

    /** Returns whether a word has a row of three or more lamps beside a slash, or more digits than any row. */
    private boolean startsToBeABoard(String word) {
        if (!word.contains("/")) {
            return hasTooManyDigitsForARow(word);
        }
        for (String part : Strings.split(Signs.ofWord(word), '/')) {
            if (part.length() >= Board.PLAIN_SIDE && signs.isRun(part)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a text has more zeros and ones than a row can have. */
    private static boolean hasTooManyDigitsForARow(String text) {
        return Strings.count(text, "01") > Cell.MAX_SIDE;
    }

    /** Returns whether a board that is no square may have a row in its name, as in "easy: 1110,0000/0101/1100". */
    private boolean mayHaveLostARow(String word, List<String> words, String text) {
        String board = Signs.ofWord(Strings.withoutEnd(word, "/"));
        int height = Strings.count(board, "/") + 1;
        int width = Strings.next(board, "/", 0);
        if (height == width) {
            return false;
        }
        boolean rowBeside = false;
        for (String other : words) {
            rowBeside |= signs.isRun(other) && (Signs.ofWord(other).length() == width || word.endsWith("/"));
        }
        int loneSlashes = (text.length() - text.replace(" / ", "").length()) / " / ".length();
        return rowBeside || height < Board.PLAIN_SIDE || loneSlashes > 0 && loneSlashes < height - 1;
    }
}
