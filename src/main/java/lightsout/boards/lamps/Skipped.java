package lightsout.boards.lamps;

import java.util.ArrayList;
import java.util.List;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Text;

/** The lines of a text that gave no board, so that none is passed over without a word. */
public final class Skipped {
    /** So many are named, and the rest are counted. */
    private static final int MAX_NAMED = 10;

    /** The number of a line, and what stood there. */
    private record Entry(int line, String text) {}

    private final List<Entry> named = new ArrayList<>();
    private int others;

    /** Notes one line. */
    public void add(int line, String text) {
        if (named.size() < MAX_NAMED) {
            named.add(new Entry(line, text));
        } else {
            others++;
        }
    }

    /** Notes all that was skipped inside a string, which stands on this line. */
    public void addAll(Skipped inString, int line) {
        for (Entry entry : inString.named) {
            add(line, entry.text());
        }
        others += inString.others;
    }

    /** Returns a sentence for each of the first lines, and one that counts the others. */
    public List<String> remarks(Language language) {
        List<String> remarks = new ArrayList<>();
        for (Entry entry : named) {
            remarks.add(language.say(Text.SKIPPED, entry.line(), Chars.quoted(Chars.trim(entry.text()))));
        }
        if (others > 0) {
            remarks.add(language.say(Text.MORE_SKIPPED, others));
        }
        return remarks;
    }
}
