package lightsout.additions.boards.fields;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Words;
import lightsout.additions.boards.typed.Kinds;

/** Makes an object of each table of TOML, in the place that it would have in JSON. */
final class Tables {
    /** A line such as "[[level]]" or "[pack.first]". The group "key" says that a line like "par = 1" comes next. */
    private static final Pattern NAMING_LINE = Pattern.compile("(?<![^\n])[ \t]*+\\[(?<listed>\\[)?+"
            + "(?<name>[-\\w\\p{L}. \"']{1,100}+)]]?+[ \t]*+(?:#[^\n]*+)?+(?=\n(?<key>\\s*+" + Words.ASSIGNED_KEY
            + ")?)");

    /** A value in quotes, as in board = "010/111/010"; group 1 is its text. */
    private static final Pattern QUOTED_VALUE = Pattern.compile("= *+[\"']++([^\"']*+)");

    private final Matcher naming;
    private final Kinds kinds;

    /** The latest table of each name. The empty name is that of the keys above the first. */
    private final Map<String, Node> byName = new HashMap<>();

    /** Starts without a table in this text. */
    Tables(String text, Kinds kinds) {
        this.naming = NAMING_LINE.matcher(text);
        this.kinds = kinds;
    }

    /** Returns whether a text has a line such as "[first]" or "[[level]]". */
    static boolean areIn(String text, Kinds kinds) {
        Tables tables = new Tables(text, kinds);
        while (tables.naming.find()) {
            if (tables.foundTable()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a text has a table and a board in quotes, so that "[Easy]" is more than a typed title. */
    static boolean holdQuotedBoard(String text, Lamps lamps) {
        return areIn(text, new Kinds(lamps))
                && QUOTED_VALUE
                        .matcher(text)
                        .results()
                        .anyMatch(value -> lamps.hasNineLampsOrWholeRows(value.group(1)));
    }

    /** Returns whether the line that starts at this place names a table. */
    boolean isNamedAt(int start) {
        return naming.region(start, naming.regionEnd()).lookingAt() && foundTable();
    }

    /** Returns whether the line just found names a table: it has a word, or is like "[a]" above "key = ...". */
    private boolean foundTable() {
        String name = naming.group("name");
        return kinds.hasWord(name)
                || naming.group("key") != null && !name.strip().contains(" ");
    }

    /** Adds the table that was just named, and returns it. The object before the first table stands around them all. */
    Node start(Node present, int line) {
        byName.putIfAbsent("", present);
        String name = naming.group("name").replaceAll("[\"']", "").strip();
        String key = name.substring(name.lastIndexOf('.') + 1).strip();
        Node table = naming.group("listed") == null
                ? around(name).addWithoutBrackets(key, line)
                : around(name).add(key, "", line).addWithoutBrackets("", line);
        byName.put(name, table);
        return table;
    }

    /** Returns the object around a table: for "world.level" the latest "world", and else the keys above the first. */
    private Node around(String name) {
        String outer = name;
        do {
            outer = outer.substring(0, Math.max(0, outer.lastIndexOf('.')));
        } while (!byName.containsKey(outer));
        return byName.get(outer);
    }
}
