package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Makes the refusal of what is no lamp, and chooses its advice by looking at the lines around it. */
record Advice(Legend legend, List<Line> around) {
    /** An index, a mask or any other number: 7, -1, 0.5 or 0x1F. */
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d[\\d.]*+|0[xXbB]\\p{XDigit}++");

    /** A line that is more than a title with a number: "lit: 7, 12", "mask: 4329" or "0x1F". */
    private static final Pattern LISTS_NUMBERS = Pattern.compile("\\d\\W++\\d|\\d{3}|0[xXbB]\\p{XDigit}");

    /** Returns the refusal of a line's first field that is no lamp, with the number of the line that it is on. */
    Refusal notALamp(Line line) {
        List<String> foreign = line.filled().stream()
                .filter(part -> line.separate() ? "01/".indexOf(legend.lamp(part)) < 0 : !legend.holdsOnlyLamps(part))
                .toList();
        if (foreign.isEmpty() && line.hasSlash() && line.lamps() > 0) {
            return line.refusal(Text.BOARD_AMONG_ROWS, Chars.quoted(Chars.trim(line.text())));
        }
        String field = foreign.isEmpty() ? Chars.trim(line.text()) : foreign.get(0);
        String before = line.text().substring(0, Math.max(0, line.text().indexOf(field)));
        return new Refusal(Text.NOT_A_LAMP, Chars.quoted(field), adviceOn(line, foreign))
                .onLine(line.number() + Strings.count(before, '\n'));
    }

    /** Returns the refusal of a text without any row. It names a line only if that may have been meant as a board. */
    Refusal noBoard() {
        for (Line title : around) {
            Line bySign = title.with(legend.cells(title.fields(), false));
            if (title.isMostlyLamps() || bySign.isMostlyLamps()) {
                return notALamp(title);
            }
        }
        for (Line title : around) {
            if (hasTwoSigns(List.of(title)) && !hasDigit(title)) {
                return title.refusal(Text.NO_ROWS, legend.advice());
            }
            if (LISTS_NUMBERS.matcher(title.text()).find()) {
                return title.refusal(Text.NO_ROWS, isGridOfTwoSigns(title) ? legend.advice() : Text.NO_NUMBERS);
            }
        }
        return new Refusal(Text.NO_ROWS, around.stream().anyMatch(Advice::hasDigit) ? Text.NO_NUMBERS : Text.WRITE_AS);
    }

    /** Returns whether two other characters could make rows of these lines, as for "ABA/BBB", but not for "Name". */
    static boolean hasTwoSigns(List<Line> lines) {
        int[] signs = lines.stream()
                .flatMap(line -> line.fields().stream())
                .flatMapToInt(String::chars)
                .filter(c -> c != '/')
                .distinct()
                .toArray();
        boolean oneOrTwo = signs.length == 1 || signs.length == 2;
        return oneOrTwo && Chars.canBeLamp((char) signs[0]) && Chars.canBeLamp((char) signs[signs.length - 1]);
    }

    /** Returns the advice for a line with these fields that are no lamps. */
    private Text adviceOn(Line line, List<String> foreign) {
        if (foreign.isEmpty()) {
            return Text.WRITE_AS;
        }
        if (foreign.stream().anyMatch(NUMBER.asMatchPredicate())) {
            return isGridOfTwoSigns(line) ? legend.advice() : Text.NO_NUMBERS;
        }
        String first = foreign.get(0);
        boolean sign = line.separate() && first.length() == 1 && Chars.canBeLamp(first.charAt(0)); // the A of "0 1 A"
        return sign || hasTwoSigns(List.of(line)) ? legend.advice() : Text.WRITE_AS;
    }

    /** Returns whether a line of numbers is a row of a grid in two signs, such as "2 1 2", unlike [3, 4]. */
    private boolean isGridOfTwoSigns(Line line) {
        List<Line> rows = new ArrayList<>(List.of(line));
        for (Line other : around) {
            boolean title = other.cells().chars().anyMatch(Character::isLetter);
            if (other != line && other.filled().size() == line.filled().size() && !title) {
                rows.add(other);
            }
        }
        boolean grid = rows.size() > 1 || line.hasSlash() || line.width() >= Board.SURE_CELLS;
        boolean signPerCell = !line.separate() || line.filled().stream().allMatch(field -> field.length() == 1);
        return grid && signPerCell && hasTwoSigns(rows);
    }

    /** Returns whether a line has a digit. */
    private static boolean hasDigit(Line line) {
        return line.text().chars().anyMatch(c -> Chars.isDigit((char) c));
    }
}
