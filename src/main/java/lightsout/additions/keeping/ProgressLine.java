package lightsout.additions.keeping;

import java.util.BitSet;
import lightsout.text.Language;
import lightsout.text.Text;

/** The line "7 van 12 opgelost; nog open: 2, 9-12", made from the numbers of the open levels and the total. */
record ProgressLine(BitSet open, int total) {
    /** The list of open levels is cut short at this many characters, so that the line fits on the screen. */
    private static final int MAX_LIST = 36;

    /** Returns the line in this language. */
    String in(Language language) {
        int solved = total - open.cardinality();
        return open.isEmpty()
                ? language.say(Text.ALL_SOLVED, solved, total)
                : language.say(Text.SOME_SOLVED, solved, total, list());
    }

    /** Returns the open levels as "2, 9-12", with dots in the place of those that do not fit. */
    private String list() {
        StringBuilder list = new StringBuilder();
        int first = open.nextSetBit(0);
        while (first >= 0) {
            int last = open.nextClearBit(first) - 1;
            String range = (list.isEmpty() ? "" : ", ") + first + (last > first ? "-" + last : "");
            if (list.length() + range.length() > MAX_LIST) {
                return list + ", ...";
            }
            list.append(range);
            first = open.nextSetBit(last + 1);
        }
        return list.toString();
    }
}
