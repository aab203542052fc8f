package lightsout.additions.boards.fields;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import lightsout.text.Chars;

/** A value in brackets or in a sheet: a text, or a list of values. Its key is its field's name, or empty. */
public final class Node {
    /** The key of a cell whose column has no name. No message shows it. */
    static final String NO_NAME = "?";

    /** A key is cut here, as one column's name is the key of many values. */
    private static final int MAX_KEY = 100;

    /** A list starts with room for this many items. Java's own ten would waste most of it on short rows. */
    private static final int FIRST_ROOM = 4;

    private final Node parent;
    private final String key;
    private final String text;
    private final int line;

    /** Its items. This list and the map below are made only when an item comes, which saves memory for each cell. */
    private List<Node> items = List.of();

    /** The items that have a key, by that key in capitals. */
    private Map<String, Node> fields = Map.of();

    private int itemsWithoutKey;

    /** Whether it is an object that has no brackets around its fields: the whole text, or a table of TOML. */
    private boolean lacksBrackets;

    private boolean isQuoted;

    /** How it would read if each "#" in it were a comment; none if all of them are comments already. */
    private Optional<LooseHashes.Reading> withoutHashes = Optional.empty();

    /** Makes a value in a list; the root stands in none, and has null for that. */
    private Node(Node parent, String key, String text, int line) {
        this.parent = parent;
        this.key = Chars.start(key, MAX_KEY);
        this.text = text;
        this.line = line;
    }

    /** Returns an empty tree. The items of its root are objects without brackets. */
    static Node root() {
        return new Node(null, "", "", 1);
    }

    /** Adds a value to this list, and returns it. */
    Node add(String itemKey, String itemText, int itemLine) {
        Node item = new Node(this, itemKey, itemText, itemLine);
        if (items.isEmpty() && fields.isEmpty()) {
            items = new ArrayList<>(FIRST_ROOM);
            fields = new HashMap<>(FIRST_ROOM);
        }
        items.add(item);
        if (itemKey.isEmpty()) {
            itemsWithoutKey++;
        } else {
            fields.putIfAbsent(Chars.upper(item.key), item);
        }
        return item;
    }

    /** Adds an object that has no brackets around its fields, and returns it. */
    Node addWithoutBrackets(String objectKey, int objectLine) {
        Node object = add(objectKey, "", objectLine);
        object.lacksBrackets = true;
        return object;
    }

    /** Takes the last value out of this list, and returns it. */
    Node removeLast() {
        Node last = items.remove(items.size() - 1);
        itemsWithoutKey -= last.key.isEmpty() ? 1 : 0;
        return last;
    }

    /** Returns the same value with another key and other items. The tree itself does not change. */
    Node copy(String newKey, List<Node> newItems) {
        Node copy = new Node(parent, newKey, text, line);
        copy.items = newItems;
        return copy;
    }

    /** Notes that its text stands between quotes. */
    void markAsQuoted() {
        isQuoted = true;
    }

    /** Notes how it would read if each "#" in it were a comment. */
    void setWithoutHashes(LooseHashes.Reading reading) {
        withoutHashes = Optional.of(reading);
    }

    /** Returns how it would read if each "#" in it were a comment; none if that would change nothing. */
    Optional<LooseHashes.Reading> withoutHashes() {
        return withoutHashes;
    }

    /** Returns whether its text stands between quotes. */
    boolean isQuoted() {
        return isQuoted;
    }

    /** Returns whether it is an object without brackets around its fields. */
    boolean lacksBrackets() {
        return lacksBrackets;
    }

    /** Returns whether any value in it has no key. */
    boolean hasItemsWithoutKey() {
        return itemsWithoutKey > 0;
    }

    /** Returns the list that it stands in. */
    Node parent() {
        return parent;
    }

    /** Returns the name of its field, or an empty string. */
    String key() {
        return key;
    }

    /** Returns its text; that of a list is empty. */
    String text() {
        return text;
    }

    /** Returns the line on which it starts. */
    int line() {
        return line;
    }

    /** Returns the values in it. */
    List<Node> items() {
        return items;
    }

    /** Returns its fields, by their keys in capitals. */
    Map<String, Node> fields() {
        return fields;
    }

    /** Returns whether it holds nothing. */
    boolean isEmpty() {
        return text.isEmpty() && items.isEmpty();
    }

    /** Returns whether no bracket stands around it. */
    boolean isOutermost() {
        return parent != null && parent.lacksBrackets;
    }

    /** Returns whether it is one of a list of objects, as a row of a sheet or a line of JSON Lines is; code is none. */
    boolean isRecord() {
        boolean inList = parent != null && parent.parent != null;
        boolean listed = inList && key.isEmpty() && (!isOutermost() || parent.items.size() > 1);
        return listed && itemsWithoutKey == 0;
    }

    /** Returns whether it is a field of one of a list of objects, as a cell of a sheet is. */
    boolean isFieldOfRecord() {
        return !key.isEmpty() && parent.isRecord();
    }

    /** Returns the first of these fields that it has, even if that is empty. */
    Optional<Node> first(List<String> names) {
        for (String name : names) {
            if (fields.containsKey(name)) {
                return Optional.of(fields.get(name));
            }
        }
        return Optional.empty();
    }

    /** Returns the text of the first of these fields that it has, or an empty string. */
    String field(List<String> names) {
        for (String name : names) {
            Node field = fields.get(name);
            if (field != null && !field.text.isEmpty()) {
                return field.text;
            }
        }
        return "";
    }

    /** Returns the text of the first of these fields in it, or else in the nearest object around it that has one. */
    String inherited(List<String> names) {
        String found = "";
        for (Node node = this; node != null && found.isEmpty(); node = node.parent) {
            found = node.field(names);
        }
        return found;
    }

    /** Returns it and the values in it, in the order of the text. It looks inside only those that pass the test. */
    List<Node> walk(Predicate<Node> lookInside) {
        List<Node> found = new ArrayList<>();
        Deque<Node> todo = new ArrayDeque<>(List.of(this));
        while (!todo.isEmpty()) {
            Node node = todo.pop();
            found.add(node);
            if (lookInside.test(node)) {
                for (int i = node.items.size() - 1; i >= 0; i--) {
                    todo.push(node.items.get(i));
                }
            }
        }
        return found;
    }

    /** Returns its keys and texts for a message, as in "board: 0 1 0 1". */
    String written() {
        StringBuilder written = new StringBuilder();
        for (Node node : walk(inside -> true)) {
            written.append(node.key.isEmpty() || node.key.equals(NO_NAME) ? "" : node.key + ": ");
            written.append(node.text.isEmpty() ? "" : node.text.replace('\n', '/') + " ");
        }
        return written.toString().strip();
    }
}
