package lightsout.console;

import java.util.List;
import java.util.Locale;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Text;

/** One row of a menu. Its labels are the one source of its key and of its name. */
public record Option(String dutch, String english, Takes takes, Text help) {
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
    public static final char STOP_ANYWHERE = 's';

    /** Returns the label as it stands in the menu's line. */
    String label(Language language) {
        return language.pick(dutch, english);
    }

    /** Returns what stands between the brackets: one key, or several with slashes. */
    public String keys() {
        return dutch.substring(dutch.indexOf('[') + 1, dutch.indexOf(']'));
    }

    /** Returns the name without brackets: "Schoon" for "s[C]hoon", and "Save" for "[B] save". */
    String name(Language language) {
        String key = "[" + keys() + "]";
        String letter = keys().length() == 1 ? keys().toLowerCase(Locale.ROOT) : keys();
        String name = label(language).replace(key + " ", "").replace(key, letter);
        return Chars.upper(name.charAt(0)) + name.substring(1);
    }
}
