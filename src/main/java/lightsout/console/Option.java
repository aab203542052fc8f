package lightsout.console;

import java.util.List;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Text;

/** One row of a menu. Its labels are the one source of its key and of its name. */
record Option(String dutch, String english, Takes takes, Text help) {
    /** The row that opens every submenu. */
    static final Option BACK = new Option("[T]erug", "re[T]urn", Takes.NOTHING, Text.HELP_BACK);

    /** The rows that close every menu. */
    static final List<Option> EVERYWHERE = List.of(
            new Option("[<]", "[<]", Takes.NOTHING, Text.HELP_UNDO),
            new Option("[>]", "[>]", Takes.NOTHING, Text.HELP_REDO),
            new Option("[?]", "[?]", Takes.NOTHING, Text.HELP_HELP));

    /** What a word such as "quit" chooses in any menu. */
    static final Option STOP = new Option("[stop]", "[stop]", Takes.NOTHING, Text.HELP_STOP);

    /** The key of {@link #STOP}. All other keys are capitals, so it cannot be mistaken for the S of Speel. */
    static final char STOP_ANYWHERE = 's';

    /** Returns the label as it stands in the menu's line. */
    String label(Language language) {
        return language.pick(dutch, english);
    }

    /** Returns what stands between the brackets: one key, or several with slashes. */
    String keys() {
        return dutch.substring(dutch.indexOf('[') + 1, dutch.indexOf(']'));
    }

    /** Returns the name that a user can type, in capitals: "LOS OP" for "[L]os op", and "SAVE" for "[B] save". */
    String name(Language language) {
        String label = Chars.upper(label(language));
        return label.replace("[" + keys() + "] ", "").replace("[", "").replace("]", "");
    }
}
