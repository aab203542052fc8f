package lightsout.boards.lamps;

import java.util.List;
import lightsout.text.Chars;

/** The words that say what lamps are: a board, a solution, or only a date. */
public final class Names {
    /** The names of a board's field. If a level has several, the first of these counts. */
    public static final List<String> BOARD =
            List.of("board", "bord", "grid", "cells", "lights", "puzzle", "puzzel", "layout", "start");

    private static final List<String> SOLUTIONS =
            List.of("SOLUTIONS", "SOLUTION", "OPLOSSINGEN", "OPLOSSING", "ANSWER", "ANTWOORD");

    /** The name of a solution, with or without a number, as part of a pattern: "Solution 2" or "answer_1". */
    public static final String SOLUTION = "(?:" + String.join("|", SOLUTIONS) + ")[ _]?[0-9]*";

    /** A date as part of a pattern: "10/11/2021" or "2021-11-10". */
    public static final String DATE = "(?:\\d\\d?[-/]\\d\\d?[-/](?:19|20)\\d\\d|(?:19|20)\\d\\d[-/]\\d\\d[-/]\\d\\d)";

    /** Is never called: all methods are static. */
    private Names() {}

    /** Returns whether a field or a column has the name of a board, as "Grid" has. */
    public static boolean isBoard(String name) {
        for (String known : BOARD) {
            if (known.equalsIgnoreCase(name)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the name of a field or a variable ends in that of a solution, as "bestSolution_2" does. */
    public static boolean isSolution(String name) {
        int end = name.length();
        while (end > 0 && (Chars.isDigit(name.charAt(end - 1)) || " _".indexOf(name.charAt(end - 1)) >= 0)) {
            end--;
        }
        for (String known : SOLUTIONS) {
            if (name.regionMatches(true, end - known.length(), known, 0, known.length())) {
                return true;
            }
        }
        return false;
    }
}
