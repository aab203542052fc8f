package lightsout.additions.boards.fields;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Words;
import lightsout.additions.boards.typed.Kinds;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Scans JSON, TOML and the lists and objects of programming languages into a tree. Every kind of bracket is a list. */
public final class Brackets {
    /** What only a text with brackets has. */
    private static final Pattern SIGN = Pattern.compile(
            "\\{(?!Int)" // a brace, but not Julia's Matrix{Int64}
                    + "|[\\[(]\\s*+([\\[(]|[\\w.]++\\()" // a list or a call in a list or a call
                    + "|\\[[^\\[\\]\n]*+\n" // a list that goes on past its line
                    + "|\\((?<=\\w.)[^()\n]*+\n" // a call that does
                    + "|\\[ *+[\"'][^\"']*+[\"']," // a list of strings
                    + "|\\[(?<!'.)[01 ,;]++]\\.?'"); // MATLAB's [0 1; 1 1]'

    /** Code that moves lamps from where they stand: "cbind(", "matrix(c(", ").T" or "1]'". */
    private static final Pattern REARRANGES =
            Pattern.compile("(?<!\\w)(cbind|structure|reshape|transpose|matrix\\(c)\\(|\\)\\.T(?!\\w)|\\d ?]\\.?'");

    /** A backslash in a string, and what it applies to. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|.)");

    /** The letters before a string of Python, as in f'size {n}'. In "a's and b's" they are a word. */
    private static final Pattern STRING_PREFIX = Pattern.compile("(?:[fbu]r?|r[fb]?)(?=\"|'(?!s\\W))");

    /** A title that names a solution, "## Solution 2", or that says there is none: "It has no solution:". */
    private static final Pattern SOLUTION_TITLE =
            Pattern.compile("(?:\\W*+|(?<none>.*(?<!\\w)(?:NO|GEEN) ))" + Words.SOLUTION + "\\W*+");

    /** The "#" or "##" of a comment: before a blank, a bracket, a quote or "key =". In "[#, ., #]" it is a lamp. */
    private static final Pattern HASH_COMMENT = Pattern.compile("##?(?:[ \t\\[{(\"']|" + Words.ASSIGNED_KEY + ")");

    /** A comment in TOML: also "#" before a word, as in "#old board = ...". The x and o of "#xo" may be lamps. */
    private static final Pattern TOML_COMMENT = Pattern.compile(HASH_COMMENT.pattern() + "|#++[XxOo]*+\\p{L}");

    /** A line that has no bracket or quote, and is no comment. */
    private static final Pattern BARE_LINE = Pattern.compile("(?![ \t]*+(?:[#%] |//|/\\*))[^\\[\\](){}\"'`\n]++(?=\n)");

    private static final String OPEN = "[{(";
    private static final String CLOSE = "]})";
    private static final String QUOTES = "\"'`";
    private static final String ENDS_WORD = OPEN + CLOSE + QUOTES + ",;:= \t\n";
    private static final int MAX_DEPTH = 100;

    private final String text;
    private final Kinds kinds;
    private final Tables tables;
    private final Matcher hashComment;
    private final Node root = Node.root();

    /** Where each bracket stands that is still open, the innermost first. */
    private final Deque<Integer> open = new ArrayDeque<>();

    /** The keys so far of the present object without brackets. */
    private Set<String> outerKeys = new HashSet<>();

    // The list that gets the next value, that value's key, and the place of the scan
    private Node list = root.addWithoutBrackets("", 1);
    private String key = "";
    private int at;
    private int line = 1;

    /** Where the last bracket has closed. */
    private int closedAt;

    /** Makes a scanner for one text, which ends in a line end. */
    public Brackets(String text, Lamps lamps) {
        this.text = text;
        this.kinds = new Kinds(lamps);
        this.tables = new Tables(text, kinds);
        boolean hasTomlComments = text.contains("#") && Tables.areIn(text, kinds);
        this.hashComment = (hasTomlComments ? TOML_COMMENT : HASH_COMMENT).matcher(text);
    }

    /** Returns whether a text is written with brackets. A title's (par 4), or [0, 1] as one line, is not enough. */
    public static boolean areIn(String text, Lamps lamps) {
        // This quick test spares a long typed text the patterns.
        boolean hasBracket = text.contains("[") || text.contains("{") || text.contains("(");
        return hasBracket && (SIGN.matcher(text).find() || Tables.holdQuotedBoard(text, lamps));
    }

    /** Returns the tree of the text. */
    public Node read() throws Refusal {
        Matcher code = REARRANGES.matcher(text);
        boolean mayBeCode = text.contains("(") || text.contains("'"); // plain JSON is spared the pattern
        if (mayBeCode && code.find()) {
            throw new Refusal(Text.REARRANGED, Chars.quoted(code.group())).onLine(Chars.lineOf(text, code.start()));
        }
        while (at < text.length()) {
            if (open.isEmpty() && (at == 0 || text.charAt(at - 1) == '\n')) {
                startOuterLine();
            }
            char c = text.charAt(at);
            if (startsComment()) {
                at = text.indexOf('\n', at);
            } else if (text.startsWith("/*", at)) {
                between("/*", "*/");
            } else if (QUOTES.indexOf(c) >= 0 && (at == 0 || !Character.isLetter(text.charAt(at - 1)))) {
                string();
            } else if (ENDS_WORD.indexOf(c) >= 0) {
                mark(c);
                at++;
            } else {
                word();
            }
        }
        if (!open.isEmpty()) {
            throw unpaired(open.peek(), 1);
        }
        return root;
    }

    /** Starts the table of TOML that the line here names, or else refuses the line if it is a row such as "X X .". */
    private void startOuterLine() throws Refusal {
        if (tables.isNamedAt(at)) {
            list = tables.start(list, line);
            outerKeys = new HashSet<>();
            key = "";
            at = text.indexOf('\n', at);
            return;
        }
        Matcher bare = BARE_LINE.matcher(text).region(at, text.length());
        if (bare.lookingAt() && kinds.isSpacedLamps(bare.group())) {
            throw new Refusal(Text.STRAY_LAMPS, Chars.quoted(bare.group().strip())).onLine(line);
        }
    }

    /** Returns whether the rest of the line is a comment, or the edge of a block of Markdown. "http://" is none. */
    private boolean startsComment() {
        return text.startsWith("//", at) && !text.startsWith(":", at - 1)
                || text.charAt(at) == '#'
                        && hashComment.region(at, text.length()).lookingAt()
                || text.startsWith("% ", at)
                || text.startsWith("```", at);
    }

    /** Acts on a bracket or a punctuation mark. */
    private void mark(char c) throws Refusal {
        if (OPEN.indexOf(c) >= 0) {
            if (open.size() == MAX_DEPTH) {
                throw new Refusal(Text.TOO_DEEP, MAX_DEPTH).onLine(line);
            }
            key = open.isEmpty() ? keyByTitle() : key;
            open.push(at);
            list = add("", line);
        } else if (CLOSE.indexOf(c) >= 0) {
            if (open.isEmpty()) {
                throw unpaired(at, 1);
            }
            open.pop();
            closedAt = at + 1;
            list = list.parent();
            key = "";
        } else if ((c == ':' || c == '=') && !list.items().isEmpty()) {
            makeKey();
        } else if (c == '\n') {
            line++;
        }
    }

    /** Returns the key for a list that opens outside all brackets; under a title "Solution" it is "solution". */
    private String keyByTitle() {
        String before = text.substring(closedAt, at).strip();
        Matcher title = SOLUTION_TITLE.matcher(Chars.upper(before.substring(before.lastIndexOf('\n') + 1)));
        if (!title.matches()) {
            return key;
        }
        return title.group("none") == null ? "solution" : "";
    }

    /** Makes a key of the last word. Outside brackets, a name that comes again starts the next object. */
    private void makeKey() {
        Node last = list.items().get(list.items().size() - 1);
        key = last.text().isEmpty() ? last.key() : list.removeLast().text();
        boolean isName = !key.isEmpty() && !Chars.isDigit(key.charAt(0)); // the parts of 11:00:00 are none
        if (open.isEmpty() && isName && !outerKeys.add(key)) {
            outerKeys = new HashSet<>(Set.of(key));
            list = list.parent().addWithoutBrackets(list.key(), line);
        }
    }

    /** Adds a word, unless it only says what list or string follows, as "new", "int[][]" and the f of f'a' do. */
    private void word() throws Refusal {
        int start = at;
        while (ENDS_WORD.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (QUOTES.indexOf(text.charAt(at)) >= 0
                && STRING_PREFIX.matcher(text).region(start, text.length()).lookingAt()) {
            string();
            return;
        }
        boolean isType = text.startsWith("[]", at) && !key.isEmpty();
        while (text.startsWith("[]", at)) {
            at += 2;
        }
        if (!isType && !word.equals("new") && !word.equals("vec!") && text.charAt(at) != '(') {
            add(word.equals("null") || word.equals("None") ? "" : word, line);
        }
    }

    /** Adds the string whose quote stands here. Only backticks and triple quotes go on past their line. */
    private void string() throws Refusal {
        String single = text.substring(at, at + 1);
        String quote = text.startsWith(single.repeat(3), at) ? single.repeat(3) : single;
        int start = at;
        int startLine = line;
        String written = between(quote, quote);
        if (line > startLine && (quote.equals("\"") || quote.equals("'"))) {
            throw unpaired(start, 1);
        }
        add(ESCAPE.matcher(written).replaceAll(Brackets::meaning), startLine);
    }

    /** Returns what an escape in a string means, as a replacement for it. */
    private static String meaning(MatchResult escape) {
        String after = escape.group(1);
        if (after.startsWith("u") && after.length() > 1) {
            return Matcher.quoteReplacement(Character.toString(Integer.parseInt(after.substring(1), 16)));
        }
        return "bfnrt".contains(after) ? escape.group().translateEscapes() : Matcher.quoteReplacement(after);
    }

    /** Adds a value under the key that waits for one, and returns it. */
    private Node add(String value, int valueLine) {
        Node added = list.add(key, value, valueLine);
        key = "";
        return added;
    }

    /** Moves past an opening mark and the next end that has no backslash before it, and returns the text between. */
    private String between(String opening, String end) throws Refusal {
        int start = at;
        at += opening.length();
        while (!text.startsWith(end, at)) {
            if (at >= text.length()) {
                throw unpaired(start, opening.length());
            }
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        String inside = text.substring(start + opening.length(), at);
        line += Chars.count(inside, '\n');
        at += end.length();
        return inside;
    }

    /** Returns the refusal of the bracket, quote or comment mark at this place, and quotes the line that has it. */
    private Refusal unpaired(int place, int length) {
        return new Refusal(Text.UNPAIRED, text.substring(place, place + length), Chars.quotedAround(text, place))
                .onLine(Chars.lineOf(text, place));
    }
}
