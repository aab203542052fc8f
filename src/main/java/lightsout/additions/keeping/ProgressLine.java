package lightsout.additions.keeping;

import java.util.BitSet;
import lightsout.console.Screen;
import lightsout.text.Language;
import lightsout.text.Text;

/** The line "7 van 12 opgelost, 2 zonder oplossing; nog open: 9-11", made from the numbers of the open levels. */
record ProgressLine(BitSet open, int unsolvable, int total) {
    /** What ends a list that is cut short. */
    private static final String MORE = ", ...";

    /** Returns the line in this language. */
    String in(Language language) {
        String counts = language.say(Text.SOLVED_OF, total - open.cardinality() - unsolvable, total);
        if (unsolvable > 0) {
            counts = language.say(Text.WITHOUT_SOLUTION, counts, unsolvable);
        }
        if (open.isEmpty()) {
            return language.say(Text.NONE_OPEN, counts);
        }
        String start = language.say(Text.STILL_OPEN, counts);
        return start + list(Screen.COLUMNS - start.length() - MORE.length());
    }

    /** Returns the open levels as "2, 9-12", with dots in the place of those that do not fit in this many columns. */
    private String list(int room) {
        StringBuilder list = new StringBuilder();
        int first = open.nextSetBit(0);
        while (first >= 0) {
            int last = open.nextClearBit(first) - 1;
            String range = (list.isEmpty() ? "" : ", ") + first + (last > first ? "-" + last : "");
            if (!list.isEmpty() && list.length() + range.length() > room) {
                return list + MORE;
            }
            list.append(range);
            first = open.nextSetBit(last + 1);
        }
        return list.toString();
    }
}
