package lightsout.additions.boards.fields;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Follows each "#" in a list that was not read as a comment, such as that of "[0, 1, 0], #TODO: check", and works out
 * what the list would hold if it had been.
 */
final class LooseHashes {
    /** A word that starts with "#", and its line. */
    record Hash(String word, int line) {}

    /** The first such word in a list, and the list as it would be without them and the rest of their lines. */
    record Reading(Hash first, Node list) {}

    /** The first hash in each list that has one, at any depth. */
    private final Map<Node, Hash> firstIn = new HashMap<>();

    // The values that stand behind a hash on its line, and those of which only the key does, as under "#row 2:"
    private final Set<Node> behindHash = new HashSet<>();
    private final Set<Node> keyedBehindHash = new HashSet<>();

    /** The line of the latest hash, and whether the key that waits for a value stands behind it. */
    private int hashLine;

    private boolean keyIsBehindHash;

    /** Notes a word in this list that starts with "#". */
    void noteHash(Node list, String word, int line) {
        firstIn.putIfAbsent(list, new Hash(word, line));
        hashLine = line;
    }

    /** Notes that a key was made on this line. */
    void noteKey(int line) {
        keyIsBehindHash = line == hashLine;
    }

    /** Notes a value that was just added. */
    void noteValue(Node value) {
        if (value.line() == hashLine) {
            behindHash.add(value);
        } else if (keyIsBehindHash) {
            keyedBehindHash.add(value);
        }
        keyIsBehindHash = false;
    }

    /** Stores in a list that has just ended what it would hold without its hashes, if it has any. */
    void close(Node list) {
        Hash first = firstIn.remove(list);
        if (first == null) {
            return;
        }
        List<Node> rest = new ArrayList<>();
        for (Node item : list.items()) {
            if (!behindHash.contains(item)) {
                Node read = item.withoutHashes().map(Reading::list).orElse(item);
                rest.add(read.copy(keyedBehindHash.contains(item) ? "" : item.key(), read.items()));
            }
        }
        list.setWithoutHashes(new Reading(first, list.copy(list.key(), rest)));
        firstIn.putIfAbsent(list.parent(), first);
    }
}
