package lightsout.boards.fields;

import java.util.ArrayList;
import java.util.List;
import lightsout.boards.lamps.Strings;
import lightsout.boards.typed.Solutions;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Lets a line such as "# Solution 2" name the list under it, as a colon or an equals sign would. */
final class LabelLines {
    /** Is never called: all methods are static. */
    private LabelLines() {}

    /** Returns the root of this text with those names. A list right after one of "Solutions" may be a level or not. */
    static Node applyTo(Node root, String text) throws Refusal {
        List<String> lines = Strings.split(text, '\n');
        List<Node> items = new ArrayList<>();
        String lastName = "";
        int lastLine = 0;
        for (Node item : root.items()) {
            boolean nameless = item.hasItems() && !item.isNamed();
            String above = nameless ? lineAbove(item.line(), lastLine, lines) : "";
            boolean labelled = Solutions.isBareLabel(above);
            if (nameless && !labelled && Solutions.isPlural(lastName)) {
                throw new Refusal(Text.SOLUTIONS_OR_LEVELS, Chars.quoted(lastName)).onLine(lastLine);
            }
            items.add(labelled ? item.named("solution") : item);
            if (item.hasItems()) {
                lastName = labelled ? above : item.name();
                lastLine = item.line();
            }
        }
        return root.with(items);
    }

    /** Returns the nearest line above this one that says something, but none at or above the last list's line. */
    private static String lineAbove(int line, int lastLine, List<String> lines) {
        for (int number = line - 1; number > lastLine; number--) {
            String text = lines.get(number - 1);
            if (!text.isBlank() && !text.startsWith("```")) {
                return text;
            }
        }
        return "";
    }
}
