package lightsout.boards;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the reader knows of programming and markup languages: what lists, strings and comments look like. */
final class Code {
    private static final String STRING = "\"[^\"\n]*+\"|(?<!\\w)'[^'\n]*+'"; // "011" or '011', but not don't

    /** A comment. A # is a lamp too, so it starts one only before a word, a number that is no row, or a list. */
    private static final String COMMENT = "(?<![^\\s,;\\[\\](){}])(?:" // not in the middle of a word:
            + "/\\*(?s:.*?)(?:\\*/|\\z)" // /* a block */
            + "|//.*|--\\h++\\p{L}{2}.*" // // Java's, and -- Lua's
            + "|[#%]++\\h*+(?![oOxX]++\\b)\\p{L}{2}.*" // # a word, but not the lamps # ox
            + "|[#%]++\\h++(?:[2-9].*|1\\d*+$)" // # 12
            + "|[#%]++\\h*+[\\[({]++[\\w\"'].*)"; // # [0, 1]

    private static final Pattern STRING_OR_COMMENT = Pattern.compile("(?m)" + STRING + "|(" + COMMENT + ")");

    /** A list without another in it, such as [0, 1] (group 1), or a string of lamps after a name (group 2). */
    static final Pattern LIST = Pattern.compile(
            "(?:(?<!\\w)\\[|[({])" // an opening bracket, but not that of a[3]
                    + "([^\\[\\](){}:=]*+)" // no brackets or names
                    + "(?:[\\])}](?!\\h*+\\w)|\\z)" // a closing one, but not that of R's label [1,]
                    + "|(?<=[:=]\\h?)\"([01xXoO\\W&&[^\"\n]]{3,}+)\""); // as in b = "010/111"

    /** What stands between two lists of one array. */
    static final Pattern NEXT_IN_ARRAY = Pattern.compile(
            "(?:[^\n\\[\\](){}:=]*+\n)?" // the rest of the row's line, as in [0,1], # 0
                    + "\\s*+[,;-]?\\s*+" // and then the comma of [0,1], [1,1] or the dash of YAML's - [1,1]
                    + "|\\s*+,\\s*+[\\w.! ]++(?:\\[])?"); // or the ", c" of c(0,1), c(1,1), or ", new int[]"

    /** A row such as "- - 0" with "  - 1" under it. */
    private static final String YAML_DASH_PER_CELL = "(?m)(?<=- )- \\S++(?:\n\\h++- \\S++$)++";

    /** A row such as "- 011", perhaps in quotes. */
    private static final String YAML_DASH_PER_ROW =
            "(?m)^(\\h*+(?:- ){1,2})(" + STRING + "|[^\\s,;|\\[({]{2,}+)(?=\\h*+$|\\h++# )";

    private static final String EMPTY_BOX = "\\[.][\\s,;|]*+\\[ ]|\\[ ][\\s,;|]*+\\[.]"; // the [ ] of [x][ ]
    private static final String RULER = "(?=.*\\|)[\\h|:]*+-[-\\h|:]*+$"; // |---|:-:|

    /** "| | |" with a ruler under it, at the top of a table that has no ruler under its next row too. */
    private static final String EMPTY_HEADER =
            "(?m)(?<!\\|\\h?\n)^\\h*+\\|[\\h|]*+\n" + RULER + "(?!\n.*\n" + RULER + ")";

    // What may end a row within one list. Splitting on these loses no line end.
    static final Pattern SEMICOLON = Pattern.compile(";|(?=\n)"); // [0 1; 1 1]
    static final Pattern NEXT_STRING = Pattern.compile("(?<=[\"'])(?:,|(?=\\s))(?=\\s*+[\"'])"); // ["01", "11"]
    static final Pattern LINE_END = Pattern.compile("(?=\n)"); // "[0 1" with "1 1]" under it

    /** Is never called: all methods are static. */
    private Code() {}

    /** Returns the text with YAML's "- 011" as "- [011]", "[x][ ]" as "x .", and without Markdown's empty header. */
    static String withoutMarkup(String written, Legend legend) {
        String text = written.contains("|") ? written.replaceAll(EMPTY_HEADER, "\n") : written;
        if (text.contains("[ ]") && Pattern.compile(EMPTY_BOX).matcher(text).find()) {
            text = text.replace("[ ]", "[" + legend.off() + "]").replaceAll("\\[(.)]", " $1 ");
        }
        if (text.contains("- ")) {
            text = Pattern.compile(YAML_DASH_PER_CELL)
                    .matcher(text)
                    .replaceAll(row -> Matcher.quoteReplacement(
                            "[" + row.group().replace("- ", "").replace("\n", ",\n") + "]"))
                    .replaceAll(YAML_DASH_PER_ROW, "$1[$2]");
        }
        return text;
    }

    /** Returns the text with blanks for its comments, and for a string such as "Level (1)" that looks like code. */
    static String withoutComments(String text, Legend legend) {
        char[] code = text.toCharArray();
        Matcher found = STRING_OR_COMMENT.matcher(text);
        while (found.find()) {
            boolean blank = found.group(1) != null || found.group().chars().anyMatch(c -> "[({:=".indexOf(c) >= 0);
            for (int i = found.start(); blank && !legend.isOwn(text.charAt(found.start())) && i < found.end(); i++) {
                code[i] = code[i] == '\n' ? '\n' : ' ';
            }
        }
        return new String(code).replaceAll("(?<=\\[.)]\\[(?=.])", "  "); // [0][1][1] is one row
    }
}
