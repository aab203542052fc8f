package lightsout.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lightsout.game.Cell;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads cells in chessboard notation: a letter in either case, perhaps blanks, and a row number. */
final class CellNames {
    private static final int MAX_DIGITS = 4;

    /** Is never called: all methods are static. */
    private CellNames() {}

    /** Returns the cell that the text starts with, whatever follows it. */
    static Optional<Cell> first(String text) {
        char letter = text.isEmpty() ? ' ' : Chars.upper(text.charAt(0));
        if (!Chars.isLetter(letter)) {
            return Optional.empty();
        }
        String after = Chars.trim(text.substring(1));
        int digits = 0;
        while (digits < Math.min(after.length(), MAX_DIGITS) && Chars.isDigit(after.charAt(digits))) {
            digits++;
        }
        return digits == 0
                ? Optional.empty()
                : Optional.of(new Cell(Integer.parseInt(after, 0, digits, 10) - 1, letter - 'A'));
    }

    /** Returns the cells of a text, and refuses a text with anything else; they need not be on the board. */
    static List<Cell> parse(String text) throws Refusal {
        List<Cell> cells = new ArrayList<>();
        for (String word : words(text)) {
            if (first(word).isEmpty() || !Chars.isNumber(word.substring(1)) || word.length() > 1 + MAX_DIGITS) {
                throw new Refusal(Text.NOT_A_CELL, Chars.quoted(word));
            }
            cells.add(first(word).get());
        }
        if (cells.isEmpty()) {
            throw new Refusal(Text.NOT_A_CELL, Chars.quoted(text));
        }
        return cells;
    }

    /** Returns the words between blanks and commas; "c 3, d4" gives c3 and d4. */
    private static List<String> words(String text) {
        String joined = text.replaceAll("(?<![^\\h,])([A-Za-z])\\h++(?=\\d)", "$1");
        List<String> words = new ArrayList<>(List.of(joined.split("[\\h,]+")));
        words.remove("");
        return words;
    }
}
