package lightsout.boards.fields;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** The brackets of a text as a tree, built with a stack. What stands before ":" or "=" names the next item. */
final class Tree {
    /** The name after a colon or an equals sign that has no word before it. */
    static final String UNKNOWN_NAME = "?";

    private static final int MAX_DEPTH = 100;

    /** A word with this in it counts as a string whose quotes were forgotten, as in "{board: 010/111/010}". */
    private static final Pattern BARE_BOARD = Pattern.compile("[01]{3}/[01]{3}|[01]{25}");

    private static final int SHORTEST_BARE_BOARD = "010/111".length();

    private static final List<String> DENIALS = List.of("NO", "GEEN");

    /** A bracket that is still open, and the items and the phrase of the bracket around it. */
    private record Open(Node bracket, List<Node> outerItems, int outerPhrase) {}

    private final Deque<Open> open = new ArrayDeque<>();

    /** The items so far of the innermost open bracket. */
    private List<Node> items = new ArrayList<>();

    /** The index of the first of those since the last comma, semicolon or line end. */
    private int phrase;

    // What the next item gets.
    private String name = "";
    private boolean keyed;
    private boolean startsRow;

    private OptionalInt unpaired = OptionalInt.empty();

    /** Builds the tree of a text that begins on this line. */
    Tree(String text, int firstLine) throws Refusal {
        Tokens tokens = new Tokens(text, firstLine);
        while (tokens.hasNext()) {
            Tokens.Kind kind = tokens.next();
            switch (kind) {
                case STRING -> items.add(item(Node.Kind.STRING, tokens.string(), tokens.line()));
                case WORD -> addWord(tokens.word(), tokens.line());
                case OPEN -> openBracket(tokens.line());
                case CLOSE -> closeBracket(tokens.line());
                case COLON, EQUALS -> takeName(kind == Tokens.Kind.COLON);
                case COMMA, SEMICOLON, LINE_END -> endPhrase(kind);
                case NOTHING -> {}
            }
        }
        if (!open.isEmpty()) {
            unpaired = OptionalInt.of(open.peek().bracket().line());
        }
        while (!open.isEmpty()) {
            closeBracket(tokens.line());
        }
    }

    /** Returns a bracket around all that the text holds. */
    Node root() {
        return Node.around(items, 1);
    }

    /** Returns the line of a bracket that does not pair, if there is one. */
    OptionalInt unpaired() {
        return unpaired;
    }

    /** Returns a new item with the name that was waiting for it. */
    private Node item(Node.Kind kind, String text, int line) {
        Node item = new Node(kind, line, text, List.of(), name, keyed, startsRow);
        forgetName();
        startsRow = false;
        return item;
    }

    /** Leaves the next item without a name. */
    private void forgetName() {
        name = "";
        keyed = false;
    }

    /** Adds a word. */
    private void addWord(String word, int line) {
        boolean board = !open.isEmpty()
                && word.length() >= SHORTEST_BARE_BOARD
                && BARE_BOARD.matcher(word).find();
        items.add(item(board ? Node.Kind.STRING : Node.Kind.WORD, word, line));
    }

    /** Opens a bracket. It takes the place and the name of the words before it, as in "b = new int[][] {". */
    private void openBracket(int line) throws Refusal {
        String call = "";
        while (items.size() > phrase && isCallee(items.get(items.size() - 1))) {
            Node callee = items.remove(items.size() - 1);
            call = call.isEmpty() ? callee.text() : call;
            name = callee.isNamed() ? callee.name() : name;
            keyed |= callee.keyed();
        }
        open.push(new Open(item(Node.Kind.BRACKET, call, line), items, phrase));
        items = new ArrayList<>();
        phrase = 0;
        if (open.size() > MAX_DEPTH) {
            throw new Refusal(Text.TOO_DEEP, MAX_DEPTH).onLine(line);
        }
    }

    /** Returns whether an item means nothing before a bracket, as "np.array", "new" and "[]" do. */
    private static boolean isCallee(Node item) {
        return item.is(Node.Kind.BRACKET)
                ? !item.hasItems()
                : item.is(Node.Kind.WORD) && Character.isLetter(item.text().charAt(0));
    }

    /** Closes the innermost bracket, which becomes an item of the one around it. */
    private void closeBracket(int line) {
        if (open.isEmpty()) {
            unpaired = OptionalInt.of(unpaired.orElse(line));
            return;
        }
        Open closed = open.pop();
        closed.outerItems().add(closed.bracket().with(List.copyOf(items)));
        items = closed.outerItems();
        phrase = closed.outerPhrase();
        forgetName();
        startsRow = false;
    }

    /** Makes the phrase so far the name of the next item: "const levels =" gives levels, and "b: int[] =" gives b. */
    private void takeName(boolean byColon) {
        List<Node> words = items.subList(phrase, items.size());
        name = UNKNOWN_NAME;
        for (Node word : words) {
            if (word.isNamed()) {
                name = word.name();
                break;
            }
            name = word.text().isEmpty() ? name : word.text();
        }
        if (words.size() > 1
                && DENIALS.contains(Chars.upper(words.get(words.size() - 2).text()))) {
            name = UNKNOWN_NAME; // "This one has no solution:" is a title
        }
        words.clear();
        keyed = byColon;
        startsRow = false;
    }

    /** Ends a phrase. A name waits past a line end, for a value on the next line. */
    private void endPhrase(Tokens.Kind kind) {
        phrase = items.size();
        startsRow |= kind != Tokens.Kind.COMMA;
        if (kind != Tokens.Kind.LINE_END) {
            forgetName();
        }
    }
}
