package lightsout.additions.boards.fields;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.text.Chars;

/** Builds a tree from the values, brackets and signs of a text, and decides which values are keys. */
final class TreeBuilder {
    private final Lamps lamps;
    private final Node root = Node.root();
    private final LooseHashes hashes = new LooseHashes();

    /** The latest table of TOML of each name. The name without parts is that of the keys above the first. */
    private final Map<List<String>, Node> tables = new HashMap<>();

    /** The keys so far of the present object without brackets. */
    private Set<String> outerKeys = new HashSet<>();

    // The list that gets the next value, and that value's key
    private Node list = root.addWithoutBrackets("", 1);
    private String key = "";

    /** Whether the list has a last value, and no comma, ":" or "=" has come since. */
    private boolean followsValue;

    /** Starts with an empty tree. */
    TreeBuilder(Lamps lamps) {
        this.lamps = lamps;
    }

    /** Returns the tree. */
    Node root() {
        return root;
    }

    // ---- Values and lists ----

    /** Adds a value under the key that waits for one, and returns it. */
    Node add(String value, int line) {
        Node added = list.add(key, value, line);
        hashes.noteValue(added);
        key = "";
        followsValue = true;
        return added;
    }

    /** Adds a list, which gets the next values. */
    void openList(int line) {
        list = add("", line);
        followsValue = false;
    }

    /** Ends the present list. */
    void closeList() {
        hashes.close(list);
        list = list.parent();
        key = "";
        followsValue = true;
    }

    /** Notes a word in the present list that starts with "#", and is no comment. */
    void noteHash(String word, int line) {
        hashes.noteHash(list, word, line);
    }

    /** Starts a table of TOML, in the place that it would have in JSON. */
    void startTable(Tables.Name name, int line) {
        tables.putIfAbsent(List.of(), list);
        String last = name.parts().get(name.parts().size() - 1);
        Node around = around(name.parts());
        list = name.isListed()
                ? around.add(last, "", line).addWithoutBrackets("", line)
                : around.addWithoutBrackets(last, line);
        tables.put(name.parts(), list);
        outerKeys = new HashSet<>();
        setKey("");
    }

    /** Returns the object around a table: for "world.level" the latest "world", and else the keys above the first. */
    private Node around(List<String> parts) {
        int length = parts.size() - 1;
        while (!tables.containsKey(parts.subList(0, length))) {
            length--;
        }
        return tables.get(parts.subList(0, length));
    }

    // ---- Keys ----

    /** Returns whether a key waits for its value. */
    boolean hasWaitingKey() {
        return !key.isEmpty();
    }

    /** Gives the next value this key, or none if it is empty. */
    void setKey(String nextKey) {
        key = nextKey;
        followsValue = false;
    }

    /** Takes a comma: the value before it can no longer become a key. */
    void takeComma() {
        followsValue = false;
    }

    /** Takes a ":" or "=" on this line, which makes a key of the value right before it if that can be one. */
    void takeKeySign(int line) {
        if (followsValue && canBeKey(lastValue(), line)) {
            makeKey(line);
        }
        followsValue = false;
    }

    /**
     * Returns whether a ":" or "=" on this line may make a key of a value. On an earlier line, lamps and a field's
     * value stay what they are, so "=====" erases nothing. On the same line only a field's board does.
     */
    private boolean canBeKey(Node value, int line) {
        boolean isField = !value.key().isEmpty();
        if (value.line() < line) {
            return !isField && lamps.count(value.text()) == 0;
        }
        return !isField || !lamps.hasNineLampsOrWholeRows(value.text()); // the b of "levels: b: [...]" is a key
    }

    /** Makes a key of the last word. Outside brackets, a name that comes again starts the next object. */
    private void makeKey(int line) {
        Node last = lastValue();
        key = last.text().isEmpty() ? last.key() : list.removeLast().text();
        hashes.noteKey(line);
        boolean isName = !key.isEmpty() && !Chars.isDigit(key.charAt(0)); // the parts of 11:00:00 are none
        if (list.lacksBrackets() && isName && !outerKeys.add(key)) {
            outerKeys = new HashSet<>(Set.of(key));
            list = list.parent().addWithoutBrackets(list.key(), line);
        }
    }

    /** Returns the last value of the present list. */
    private Node lastValue() {
        return list.items().get(list.items().size() - 1);
    }
}
