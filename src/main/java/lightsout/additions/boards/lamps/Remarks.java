package lightsout.additions.boards.lamps;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Text;

/** Collects what a text holds besides its levels, so that nothing is passed over without a word. */
public final class Remarks {
    /** So many are said, and the rest are counted. */
    private static final int MAX_SAID = 10;

    /** A sentence with two gaps: the number of a line, and what stands there. */
    private record Remark(Text sentence, int line, String quoted) {}

    private final List<Remark> all = new ArrayList<>();

    /** The line of something skipped that states a minimum, if there is any. */
    private OptionalInt skippedMinimum = OptionalInt.empty();

    /** Notes a remark about what is written on a line. */
    public void add(Text sentence, int line, String written) {
        all.add(new Remark(sentence, line, Chars.quoted(Chars.trim(written))));
    }

    /** Notes a remark about a line or a level that is skipped, and with it the minimum that it may state. */
    public void skip(Text sentence, int line, String written, Minimum stated) {
        add(sentence, line, written);
        if (stated.isStated() && skippedMinimum.isEmpty()) {
            skippedMinimum = OptionalInt.of(line);
        }
    }

    /** Returns the line of a minimum that was skipped, and that --check can therefore not check. */
    public OptionalInt skippedMinimum() {
        return skippedMinimum;
    }

    /** Returns the first remarks in the order of the text, and a sentence that counts the others. */
    public List<String> in(Language language) {
        if (all.isEmpty()) {
            return List.of();
        }
        all.sort(Comparator.comparingInt(Remark::line));
        List<String> said = new ArrayList<>();
        for (Remark remark : all.subList(0, Math.min(all.size(), MAX_SAID))) {
            said.add(language.say(remark.sentence(), remark.line(), remark.quoted()));
        }
        if (all.size() > MAX_SAID) {
            said.add(language.say(Text.MORE_SKIPPED, all.size() - MAX_SAID));
        }
        return said;
    }
}
