package lightsout.boards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lightsout.game.Geometry;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Text;

/** Words what the reader has skipped and what it doubts: ten of each at most. */
final class Remarks {
    private static final int MOST = 10;
    private static final int OWN_LINE = 0;

    /** A remark in words, and the line by which it is sorted. */
    private record Remark(int line, String words) implements Comparable<Remark> {
        /** Returns the order of two remarks, which is that of their lines. */
        @Override
        public int compareTo(Remark other) {
            return Integer.compare(line, other.line);
        }
    }

    private final Language language;
    private final Text remedy;
    private final List<Remark> skips = new ArrayList<>();
    private final List<Remark> doubts = new ArrayList<>();

    /** The line that every remark names, or OWN_LINE if each names its own. */
    private final int fixedLine;

    /** How many lines were skipped, the unnamed ones too. */
    private int skipped;

    /** Makes remarks in this language; a doubt ends with the remedy. */
    Remarks(Language language, Text remedy) {
        this(language, remedy, OWN_LINE);
    }

    /** Makes remarks that all name one line. */
    private Remarks(Language language, Text remedy, int fixedLine) {
        this.language = language;
        this.remedy = remedy;
        this.fixedLine = fixedLine;
    }

    /** Returns empty remarks for a reading that may be dropped. They count only once they are added. */
    Remarks draft() {
        return onLine(OWN_LINE);
    }

    /** Returns a draft whose remarks all name this line, as the rows of the string "01\n11" stand on one. */
    Remarks onLine(int line) {
        return new Remarks(language, remedy, line);
    }

    /** Takes over the remarks of a draft. */
    void add(Remarks draft) {
        skips.addAll(draft.skips.subList(0, Math.min(draft.skips.size(), MOST - skips.size())));
        doubts.addAll(draft.doubts.subList(0, Math.min(draft.doubts.size(), MOST - doubts.size())));
        skipped += draft.skipped;
    }

    /** Names a line, or a part of one, that was skipped. */
    void skip(int line, String text) {
        skipped++;
        if (skips.size() < MOST) {
            String shown = Chars.quoted(Chars.trim(text).replaceAll("[ \n]++", " "));
            skips.add(new Remark(named(line), language.say(Text.SKIPPED, named(line), shown)));
        }
    }

    /** Says why a board may have been meant otherwise, with the usual remedy. */
    void doubt(Board board, Text reason) {
        doubt(board, reason, remedy);
    }

    /** Says why a board may have been meant otherwise, and what would settle that. */
    void doubt(Board board, Text reason, Text advice) {
        Geometry size = board.geometry(false);
        int line = named(board.firstLine());
        addDoubt(line, Text.DOUBT, line, size.height(), size.width(), reason, advice);
    }

    /** Says that a level's board was taken from a field with another name than usual. */
    void otherName(Field field) {
        int line = named(field.line());
        addDoubt(line, Text.OTHER_FIELD, line, Chars.quoted(field.name()));
    }

    /** Adds a doubt about a line, with these details in the gaps of its text, unless there are ten already. */
    private void addDoubt(int line, Text text, Object... details) {
        if (doubts.size() < MOST) {
            doubts.add(new Remark(line, language.say(text, details)));
        }
    }

    /** Returns all remarks in the order of their lines, and then one that counts the skipped lines that are unnamed. */
    List<String> all() {
        List<Remark> sorted = new ArrayList<>(skips);
        sorted.addAll(doubts);
        Collections.sort(sorted);
        List<String> all = new ArrayList<>();
        for (Remark remark : sorted) {
            all.add(remark.words());
        }
        if (skipped > skips.size()) {
            all.add(language.say(Text.MORE_SKIPPED, skipped - skips.size()));
        }
        return all;
    }

    /** Returns the line that a remark on this line names. */
    private int named(int line) {
        return fixedLine == OWN_LINE ? line : fixedLine;
    }
}
