package lightsout.additions.boards.fields;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Lamps;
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

    /** A line that has no bracket or quote; group 1 is its text. */
    private static final Pattern BARE_LINE = Pattern.compile("[ \t]*+([^\\[\\](){}\"'`\n]++)\n");

    private static final String OPEN = "[{(";
    private static final String CLOSE = "]})";
    private static final String ENDS_WORD = OPEN + CLOSE + Strings.QUOTES + ",;:= \t\n";
    private static final int MAX_DEPTH = 100;

    private final String text;
    private final Lamps lamps;
    private final Comments comments;
    private final Strings strings;
    private final TreeBuilder tree;

    /** Where each bracket stands that is still open, the innermost first. */
    private final Deque<Integer> open = new ArrayDeque<>();

    // The place of the scan
    private int at;
    private int line = 1;

    /** Where the last bracket has closed. */
    private int closedAt;

    /** Whether the scan is between the two "```" around a block of code in Markdown. */
    private boolean inCodeBlock;

    /** Makes a scanner for one text, which ends in a line end. */
    public Brackets(String text, Lamps lamps) {
        this.text = text;
        this.lamps = lamps;
        this.comments = new Comments(text, lamps);
        this.strings = new Strings(text, comments, lamps);
        this.tree = new TreeBuilder(lamps);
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
            int endOfComment = comments.endOfCommentAt(at, !open.isEmpty());
            if (endOfComment > at) {
                skipComment(endOfComment);
            } else if (strings.startsAt(at)) {
                string();
            } else if (ENDS_WORD.indexOf(text.charAt(at)) >= 0) {
                mark(text.charAt(at));
                at++;
            } else {
                declarationOrWord();
            }
        }
        if (!open.isEmpty()) {
            throw Strings.unpaired(text, open.peek(), 1);
        }
        return tree.root();
    }

    /** Starts the table of TOML that the line here names, or else refuses the line if it is a row such as "X X .". */
    private void startOuterLine() throws Refusal {
        Optional<Tables.Name> table = Tables.nameAt(text, at, lamps);
        if (table.isPresent()) {
            tree.startTable(table.get(), line);
            at = text.indexOf('\n', at);
            return;
        }
        Matcher bare = BARE_LINE.matcher(text).region(at, text.length());
        if (bare.lookingAt() && !startsComment(bare.start(1)) && new Kinds(lamps).isSpacedLamps(bare.group(1))) {
            throw new Refusal(Text.STRAY_LAMPS, Chars.quoted(bare.group(1).strip())).onLine(line);
        }
    }

    /** Returns whether a comment starts at this place. */
    private boolean startsComment(int place) throws Refusal {
        return comments.endOfCommentAt(place, !open.isEmpty()) > place;
    }

    /** Moves past the comment that ends at this place. One with a single "```" starts or ends a block of code. */
    private void skipComment(int end) {
        if (text.startsWith("```", at)
                && !text.substring(at + "```".length(), end).contains("```")) {
            inCodeBlock = !inCodeBlock;
        }
        moveTo(end);
    }

    /** Acts on a bracket or a punctuation mark. */
    private void mark(char c) throws Refusal {
        if (OPEN.indexOf(c) >= 0) {
            openBracket();
        } else if (CLOSE.indexOf(c) >= 0) {
            closeBracket();
        } else if (c == ':' || c == '=') {
            tree.takeKeySign(line);
        } else if (c == ',') {
            tree.takeComma();
        } else if (c == '\n') {
            line++;
        }
    }

    /** Starts a list. Outside all brackets, a title such as "Solution" above it gives its key. */
    private void openBracket() throws Refusal {
        if (open.size() == MAX_DEPTH) {
            throw new Refusal(Text.TOO_DEEP, MAX_DEPTH).onLine(line);
        }
        if (open.isEmpty()) {
            SolutionNames.keyUnder(text.substring(closedAt, at), inCodeBlock).ifPresent(tree::setKey);
        }
        open.push(at);
        tree.openList(line);
    }

    /** Ends the innermost list. */
    private void closeBracket() throws Refusal {
        if (open.isEmpty()) {
            throw Strings.unpaired(text, at, 1);
        }
        open.pop();
        closedAt = at + 1;
        tree.closeList();
    }

    /** Makes a key of the declaration of a solution that starts here, or else takes one word. */
    private void declarationOrWord() {
        int end = SolutionNames.endOfDeclaration(text, at);
        if (end > at) {
            tree.setKey(SolutionNames.KEY);
            moveTo(end);
        } else {
            word();
        }
    }

    /** Adds a word, unless it only says what list follows, as "new" and "int[][]" do. */
    private void word() {
        int start = at;
        while (ENDS_WORD.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.startsWith("#") && !open.isEmpty()) {
            tree.noteHash(word, line);
        }
        boolean isType = text.startsWith("[]", at) && tree.hasWaitingKey();
        while (text.startsWith("[]", at)) {
            at += 2;
        }
        if (!isType && !word.equals("new") && !word.equals("vec!") && text.charAt(at) != '(') {
            tree.add(word.equals("null") || word.equals("None") ? "" : word, line);
        }
    }

    /** Adds the string that starts here. Inside brackets, a field's board may go on in the strings after it. */
    private void string() throws Refusal {
        Strings.Quoted quoted = !open.isEmpty() && tree.hasWaitingKey() ? strings.joinedAt(at) : strings.at(at);
        tree.add(quoted.value(), line).markAsQuoted();
        moveTo(quoted.end());
    }

    /** Moves the scan on to this place, and counts the lines that it passes. */
    private void moveTo(int place) {
        line += Chars.count(text.substring(at, place), '\n');
        at = place;
    }
}
