package lightsout.additions.boards.fields;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Words;
import lightsout.additions.boards.typed.Kinds;

/** Finds the lines that name a table of TOML, such as "[[level]]", and tells them from lists such as "[0 1 0]". */
final class Tables {
    /** Any text between quotes. */
    private static final String QUOTED = "\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'[^'\n]*+'";

    /** One part of a name: "Mr. Big!" with its quotes as group 1, or else a few words. */
    private static final String PART = "(?: *+(" + QUOTED + ") *+(?![^.\\]])|[-\\w\\p{L} \"']{0,100}+)";

    /** One part of a name, with the dot before it. */
    private static final Pattern NEXT_PART = Pattern.compile("\\." + PART);

    /** A line such as "[[level]]" or "[pack.first]". The group "key" says that "par = 1" follows, comments aside. */
    private static final Pattern NAMING_LINE = Pattern.compile("(?<![^\n])[ \t]*+\\[(?<listed>\\[)?+"
            + "(?<name>" + PART + "(?:\\." + PART + "){0,50}+)]]?+[ \t]*+(?:#[^\n]*+)?+"
            + "(?=\n(?<key>(?:\\s*+#[^\n]*+)*+\\s*+" + Words.ASSIGNED_KEY + ")?)");

    /** A value in quotes, as in board = "010/111/010"; group 1 is its text. */
    private static final Pattern QUOTED_VALUE = Pattern.compile("= *+[\"']++([^\"']*+)");

    /** The parts of a table's name, whether it stands in double brackets, and whether "key = ..." follows it. */
    record Name(List<String> parts, boolean isListed, boolean hasKeys) {}

    /** Is never called: all methods are static. */
    private Tables() {}

    /** Returns whether a text has a line such as "[first]" or "[[level]]". */
    static boolean areIn(String text, Lamps lamps) {
        return hasTable(text, lamps, name -> true);
    }

    /** Returns whether a text is TOML: it has a table with "key = ..." under it. */
    static boolean haveKeysIn(String text, Lamps lamps) {
        return hasTable(text, lamps, Name::hasKeys);
    }

    /** Returns whether a text has a table whose name passes this test, and reads no further than that one. */
    private static boolean hasTable(String text, Lamps lamps, Predicate<Name> test) {
        Matcher line = NAMING_LINE.matcher(text);
        while (line.find()) {
            if (nameOn(line, lamps).filter(test).isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a text has a table and a board in quotes, so that "[Easy]" is more than a typed title. */
    static boolean holdQuotedBoard(String text, Lamps lamps) {
        return areIn(text, lamps)
                && QUOTED_VALUE
                        .matcher(text)
                        .results()
                        .anyMatch(value -> lamps.hasNineLampsOrWholeRows(value.group(1)));
    }

    /** Returns the name of the table on the line that starts at this place; none if the line is something else. */
    static Optional<Name> nameAt(String text, int start, Lamps lamps) {
        Matcher line = NAMING_LINE.matcher(text).region(start, text.length());
        return line.lookingAt() ? nameOn(line, lamps) : Optional.empty();
    }

    /** Returns the name on a line that was just found, if it has a word or is like "[7]" above "key = ...". */
    private static Optional<Name> nameOn(Matcher line, Lamps lamps) {
        String written = line.group("name").strip();
        Name name = new Name(partsOf(written), line.group("listed") != null, line.group("key") != null);
        String whole = String.join(".", name.parts());
        Kinds kinds = new Kinds(lamps);
        boolean isBoard = kinds.areEnoughForBoard(lamps.rows(whole, 0));
        if (kinds.hasWord(whole) && (name.hasKeys() || !isBoard)) { // ["Ann: 0110/1001/0110"] alone is a list
            return Optional.of(name);
        }
        boolean isEmpty = name.parts().stream().allMatch(String::isBlank);
        boolean isList = isBoard || written.replaceAll(QUOTED, "").contains(" ");
        return name.hasKeys() && !isEmpty && !isList ? Optional.of(name) : Optional.empty();
    }

    /** Returns the parts of a name, without their quotes. Only a dot outside quotes parts it. */
    private static List<String> partsOf(String name) {
        List<String> parts = new ArrayList<>();
        Matcher part = NEXT_PART.matcher("." + name);
        while (part.find()) {
            String quoted = part.group(1);
            if (quoted == null) {
                parts.add(part.group().replaceAll("[.\"']", "").strip());
            } else {
                String inside = quoted.substring(1, quoted.length() - 1);
                parts.add(quoted.startsWith("'") ? inside : Strings.unescaped(inside, false));
            }
        }
        return parts;
    }
}
