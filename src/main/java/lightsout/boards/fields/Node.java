package lightsout.boards.fields;

import java.util.List;
import java.util.Optional;

/**
 * One item of a tree: a word, a string, or a bracket with items. The text of a bracket is what stood before it, such as
 * "np.array". A name is what stood before its colon or equals sign; only a colon makes it the key of a field. An item
 * starts a row if it is the first after a semicolon or a line end.
 */
record Node(Kind kind, int line, String text, List<Node> items, String name, boolean keyed, boolean startsRow) {
    /** So many calls are looked through; "np.array(list([0, 1]))" has two around its list. */
    private static final int MAX_CALLS = 3;

    /** What a node can be. */
    enum Kind {
        WORD,
        STRING,
        BRACKET
    }

    /** Returns a bracket without a name around these items. */
    static Node around(List<Node> items, int line) {
        return new Node(Kind.BRACKET, line, "", items, "", false, false);
    }

    /** Returns the same node with these items. */
    Node with(List<Node> newItems) {
        return new Node(kind, line, text, newItems, name, keyed, startsRow);
    }

    /** Returns the same node with this name. */
    Node named(String newName) {
        return new Node(kind, line, text, items, newName, keyed, startsRow);
    }

    /** Returns how many of its items are brackets with something in them. */
    int lists() {
        int count = 0;
        for (Node item : items) {
            count += item.hasItems() ? 1 : 0;
        }
        return count;
    }

    /** Returns whether it is of this kind. */
    boolean is(Kind wanted) {
        return kind == wanted;
    }

    /** Returns whether it is a bracket with something in it. */
    boolean hasItems() {
        return !items.isEmpty();
    }

    /** Returns whether it has a name. */
    boolean isNamed() {
        return !name.isEmpty();
    }

    /** Returns its first item with this name, in any case. */
    Optional<Node> field(String wanted) {
        for (Node item : items) {
            if (item.name.equalsIgnoreCase(wanted)) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    /** Returns the list inside a call such as "np.array([...], dtype=int)", and any other node as it is. */
    Node unwrapped() {
        Node inner = this;
        for (int calls = 0; calls < MAX_CALLS && inner.isCallOnOneValue(); calls++) {
            inner = inner.items.get(0);
        }
        return inner;
    }

    /** Returns whether it is a call whose first argument is a list or a string, and whose others all have names. */
    private boolean isCallOnOneValue() {
        if (text.isEmpty() || !hasItems() || items.get(0).isNamed()) {
            return false;
        }
        for (int i = 1; i < items.size(); i++) {
            if (!items.get(i).isNamed()) {
                return false;
            }
        }
        return items.get(0).hasItems() || items.get(0).is(Kind.STRING);
    }
}
