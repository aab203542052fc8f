package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import lightsout.game.Geometry;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Text;

/** Words what the reader has skipped and what it doubts: ten of each at most. */
final class Remarks {
    private static final int MOST = 10;

    private final Language language;
    private final Text remedy;
    private final List<String> said = new ArrayList<>();
    private int skipped;
    private int doubts;
    int lineOfString; // while a string of JSON is read: the one line that all its rows stand on; else 0

    /** Makes remarks in this language; a doubt ends with the remedy. */
    Remarks(Language language, Text remedy) {
        this.language = language;
        this.remedy = remedy;
    }

    /** Returns other remarks, which nobody gets to see. */
    Remarks unheard() {
        return new Remarks(language, remedy);
    }

    /** Names a line that was skipped. */
    void skip(int line, String text) {
        if (++skipped <= MOST) {
            int number = lineOfString > 0 ? lineOfString : line;
            said.add(language.say(Text.SKIPPED, number, Chars.quoted(Chars.trim(text))));
        }
    }

    /** Says why a board may have been meant otherwise. */
    void doubt(Board board, Text reason) {
        if (++doubts <= MOST) {
            Geometry size = board.geometry(false);
            int line = lineOfString > 0 ? lineOfString : board.firstLine();
            said.add(language.say(Text.DOUBT, line, size.height(), size.width(), reason, remedy));
        }
    }

    /** Returns all remarks, after adding one that counts the skipped lines that were not named. */
    List<String> all() {
        if (skipped > MOST) {
            said.add(language.say(Text.MORE_SKIPPED, skipped - MOST));
        }
        return said;
    }
}
