package lightsout.boards.lamps;

import java.util.List;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Turns the signs of one board into 0 and 1, and sees to it that on has one spelling and off has one. */
final class Spelling {
    /** Stands for the lit or the dark sign until the board has shown it. */
    private static final int NOT_SEEN = -1;

    private final Reading reading;
    private final List<Row> rows;
    private int lit = NOT_SEEN;
    private int dark = NOT_SEEN;

    /** Starts on the board of these rows. */
    Spelling(Reading reading, List<Row> rows) {
        this.reading = reading;
        this.rows = rows;
    }

    /** Adds a 1 or a 0 to the picture for each cell of a row, and refuses a cell that is no lamp of this board. */
    void write(Row row, StringBuilder picture) throws Refusal {
        char[] signs = row.signs().toCharArray();
        for (int i = 0; i < signs.length; i++) {
            char sign = signs[i];
            if (sign != lit && sign != dark) {
                learn(row, i);
            }
            picture.append(sign == lit ? '1' : '0');
        }
    }

    /** Makes a cell's sign the board's lit or dark one. It refuses the ? of "1?1", and the O of "#O#". */
    private void learn(Row row, int column) throws Refusal {
        char sign = row.signs().charAt(column);
        if (sign == Signs.EMPTY) {
            throw new Refusal(Text.EMPTY_CELL, column + 1).onLine(row.line());
        }
        if (!reading.signs().isLamp(sign)) {
            String cell = Character.toString(row.signs().codePointAt(column));
            throw new Advice(reading).noLamp(cell, Row.signsOf(rows)).onLine(row.line());
        }
        boolean isLit = reading.signs().isLit(sign);
        int before = isLit ? lit : dark;
        if (before != NOT_SEEN && Chars.upper((char) before) != Chars.upper(sign)) {
            throw new Advice(reading)
                    .sameMeaning((char) before, sign, Row.signsOf(rows))
                    .onLine(row.line());
        }
        if (isLit) {
            lit = sign;
        } else {
            dark = sign;
        }
    }

    /** Refuses a board of only O, as in "OOO/OOO", as those may be zeros; unless O is the on or off character. */
    void refuseOnlyO(int line) throws Refusal {
        if ((lit == 'O' || lit == 'o') && dark == NOT_SEEN && !reading.signs().isChosen('O')) {
            throw new Refusal(Text.ONLY_O).onLine(line);
        }
    }
}
