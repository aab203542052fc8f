package lightsout.boards.typed;

import java.util.List;
import java.util.Optional;
import lightsout.boards.lamps.Advice;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Finds out why one of these lines is no row, so that its refusal names the cause. */
record Faults(List<Line> lines, Reading reading) {
    /** Returns the refusal of a line of no kind: "1?1" has a stray character, and "01 101" has unequal groups. */
    Refusal of(Line line) {
        String text = Margins.withoutBullet(line.text());
        List<String> cells = Rows.cells(text);
        Optional<String> stray = strayIn(Rows.cells(Margins.afterIndex(text))).or(() -> strayIn(cells));
        if (stray.isPresent()) {
            return noLamp(stray.get(), line);
        }
        if (Rows.hasUnequalGaps(text, cells)) {
            return line.refusal(Text.UNEQUAL_GAPS);
        }
        return line.refusal(Text.UNEQUAL_GROUPS, line.shown()).advise(Text.WRITE_AS);
    }

    /** Returns the refusal of a row whose first cell looks like an index, but does not count with the others. */
    Refusal ofNumbered(Line row) {
        String first = Margins.index(row);
        return reading.signs().isRun(first) ? of(row) : noLamp(first, row);
    }

    /** Returns the refusal of a cell on this line that is no lamp, with the advice that suits all rows of the text. */
    private Refusal noLamp(String cell, Line line) {
        StringBuilder used = new StringBuilder();
        for (Line other : lines) {
            if (other.hasLamps() || other.is(Line.Kind.FAULT)) {
                Strings.words(other.text(), NamedBoard.WORD_ENDS + "/").forEach(used::append);
            }
        }
        return new Advice(reading).noLamp(cell, used.toString()).onLine(line.number());
    }

    /** Returns the first character in these cells that is no lamp, or a short number such as "12" or "-1" whole. */
    private Optional<String> strayIn(List<String> cells) {
        Signs signs = reading.signs();
        for (String cell : cells) {
            if (signs.isLamp(Signs.ofCell(cell))) {
                continue;
            }
            if (cell.equals("-1") || cell.length() == 2 && Chars.isNumber(cell) && !signs.isRun(cell)) {
                return Optional.of(cell);
            }
            for (int i = 0; i < cell.length(); i = cell.offsetByCodePoints(i, 1)) {
                String character = Character.toString(cell.codePointAt(i));
                if (!signs.isRun(character) && !" /,;\t".contains(character)) {
                    return Optional.of(character);
                }
            }
        }
        return Optional.empty();
    }
}
