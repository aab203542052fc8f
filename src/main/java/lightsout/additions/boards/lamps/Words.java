package lightsout.additions.boards.lamps;

import java.util.List;
import java.util.stream.Stream;
import lightsout.text.YesNo;

/** The words that say what a field, a column or a label holds, in capitals. Of a level's fields, the first counts. */
public final class Words {
    public static final List<String> BOARD =
            List.of("BOARD", "BORD", "GRID", "CELLS", "LIGHTS", "PUZZLE", "PUZZEL", "LAYOUT", "START");
    public static final List<String> NAME = List.of("NAME", "NAAM", "TITLE", "TITEL", "ID", "LEVEL");
    public static final List<String> WIDTH = List.of("WIDTH", "BREEDTE", "COLS", "COLUMNS");
    public static final List<String> HEIGHT = List.of("HEIGHT", "HOOGTE", "ROWS");
    public static final List<String> SIZE = List.of("SIZE");
    public static final List<String> TORUS = List.of("TORUS", "TOROIDAL", "WRAP", "WRAPAROUND");
    public static final List<String> YES =
            Stream.concat(Stream.of("TRUE", "WAAR", "1"), YesNo.YES.stream()).toList();
    public static final List<String> NO =
            Stream.concat(Stream.of("FALSE", "ONWAAR", "0"), YesNo.NO.stream()).toList();

    // ---- Parts of patterns ----

    /** The name of a solution, with or without a number; "resolution" is none. */
    public static final String SOLUTION = "(?<!RE)(?:SOLUTIONS?|OPLOSSING(?:EN)?|ANSWER|ANTWOORD)[ _#]*+\\d*+";

    /** A type, in capitals: "Grid", "list[list[int]]", "Array<IntArray>" or "Grid | None". */
    private static final String TYPE = "[A-Z][\\w.]*+(?:[\\[<][\\w.,<>\\[\\] ]{0,100}[\\]>])?+(?: \\| NONE)?+";

    /** The start of a statement: after no word, or after one such as "const". "Find the solution: b =" is prose. */
    private static final String STARTS_STATEMENT =
            "(?:(?<!\\p{L} )|(?<=(?:CONST|LET|VA[LR]|MUT|STATIC|PRIVATE|PUBLIC|READONLY) ))";

    /** The declaration of a solution in code. In "answer <- solve([...])" the lamps are the puzzle, so that is none. */
    public static final String DECLARED_SOLUTION = "(?:(?<=\\w\\.)" + SOLUTION + " *+=" // self.solution =
            + "|" + SOLUTION + "(?:\\[[^\\[\\]\n]{0,40}+])++ *+=" // solution[3][3] =
            + "|" + SOLUTION + " *+<-" // solution <-
            + "|" + STARTS_STATEMENT + SOLUTION + " *+: *+" + TYPE + " *+=" // solution: Grid =
            + ")(?!=| *+[\\w.]{0,40}SOLVE)";

    /** The other names of lamps that are no level. */
    public static final String OTHER_LAMPS = "(?:GOAL|TARGET|DOEL|HINTS?|MOVES|PRESSES|CLICKS|ZETTEN|HISTORY|MASK)";

    /** A key and its equals sign, as in "board =" or "min-moves=". */
    public static final String ASSIGNED_KEY = "[A-Za-z_][-\\w.]*+[ \t]*+=";

    /** A date: "10/11/2021" or "2021-11-10". */
    public static final String DATE = "\\d\\d?[-/]\\d\\d?[-/]20\\d\\d|20\\d\\d[-/]\\d\\d[-/]\\d\\d";

    /** The words for the moves that a minimum counts. */
    public static final String MOVES = "(?:MOVES|PRESSES|CLICKS|STEPS|ZETTEN|KLIKKEN|STAPPEN)";

    /** The words which say that a number is the least. */
    private static final String LEAST =
            "(?:PAR|MIN(?:IMUM|IMAL|IMAAL|STE)?|OPTIM(?:AL|AAL|UM)|FEWEST|SHORTEST|KORTSTE|BEST)";

    /** The name of a minimum: "par", "min_moves", "Aantal zetten" or "solutionLength". */
    public static final String MINIMUM =
            "(?:(?:" + LEAST + "[ _.]*+)?(?:AANTAL ?)?" + MOVES + "|" + LEAST + "|SOLUTION[ _]?LENGTH)";

    /** A whole number, such as "7", "07" or a spreadsheet's "7.0". Its group "number" is the 7. */
    public static final String WHOLE_NUMBER = "0{0,9}(?<number>\\d{1,40}+)(?:[.,]0{1,20}+)?+(?!\\d)";

    /** Is never called: this class has only constants. */
    private Words() {}
}
