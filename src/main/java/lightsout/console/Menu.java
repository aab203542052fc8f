package lightsout.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Text;

/** The four menus as tables, with one row per option. */
public enum Menu {
    MAIN(
            Text.ASK_MAIN,
            new Option("[P]arameters", "[P]arameters", Takes.NOTHING, Text.HELP_PARAMETERS),
            new Option("p[U]zzelmenu", "p[U]zzle", Takes.NOTHING, Text.HELP_PUZZLE),
            new Option("[T]ekenen", "edi[T]", Takes.NOTHING, Text.HELP_DRAW),
            new Option("[B]ewaar", "[B] save", Takes.FILE_NAME, Text.HELP_SAVE),
            new Option("[L]aad", "[L]oad", Takes.FILE_NAME, Text.HELP_LOAD),
            new Option("[V]erder", "[V] resume", Takes.NOTHING, Text.HELP_RESUME),
            new Option("[S]toppen", "[S]top", Takes.NOTHING, Text.HELP_STOP)),
    PARAMETERS(
            Text.ASK_PARAMETERS,
            Option.BACK,
            new Option("[H]oogte", "[H]eight", Takes.VALUE, Text.HELP_HEIGHT),
            new Option("[B]reedte", "[B]readth", Takes.VALUE, Text.HELP_WIDTH),
            new Option("[P]ercentage", "[P]ercent", Takes.VALUE, Text.HELP_PERCENTAGE),
            new Option("[A]an", "[A] on", Takes.VALUE, Text.HELP_ON),
            new Option("[U]it", "[U] off", Takes.VALUE, Text.HELP_OFF),
            new Option("t[O]rus", "t[O]rus", Takes.VALUE, Text.HELP_TORUS),
            new Option("pe[N]", "pe[N]", Takes.VALUE, Text.HELP_PEN)),
    PUZZLE(
            Text.ASK_PUZZLE,
            Option.BACK,
            new Option("[V]olg", "[V] chase", Takes.NOTHING, Text.HELP_CHASE),
            new Option("[L]os op", "so[L]ve", Takes.NOTHING, Text.HELP_SOLVE),
            new Option("[S]peel", "[S]how", Takes.NOTHING, Text.HELP_PLAY),
            new Option("[D]oe zet", "[D]o move", Takes.CELLS, Text.HELP_MOVE),
            new Option("[H]int", "[H]int", Takes.NOTHING, Text.HELP_HINT),
            new Option("[K]ortste", "[K] best", Takes.NOTHING, Text.HELP_SHORTEST),
            new Option("[B]egin", "[B]egin", Takes.NOTHING, Text.HELP_RESTART),
            new Option("[N]ieuw", "[N]ew", Takes.NOTHING, Text.HELP_NEW)),
    DRAW(
            Text.ASK_DRAW,
            Option.BACK,
            new Option("s[C]hoon", "[C]lear", Takes.NOTHING, Text.HELP_CLEAR),
            new Option("[R]andom", "[R]andom", Takes.NOTHING, Text.HELP_RANDOM),
            new Option("t[O]ggle", "t[O]ggle", Takes.CELLS, Text.HELP_TOGGLE),
            new Option("[G]enereer", "[G]enerate", Takes.VALUE, Text.HELP_GENERATE),
            new Option("[I]nvoer", "[I]nput", Takes.VALUE, Text.HELP_ENTER),
            new Option("[W/A/S/Z]", "[W/A/S/Z]", Takes.NOTHING, Text.HELP_CURSOR));

    private final Text prompt;
    private final List<Option> options = new ArrayList<>();

    /** Makes a menu of its own rows, followed by undo, redo and help. */
    Menu(Text prompt, Option... own) {
        this.prompt = prompt;
        options.addAll(List.of(own));
        options.addAll(Option.EVERYWHERE);
    }

    /** Returns the prompt, which names the menu. */
    Text prompt() {
        return prompt;
    }

    /** Returns the rows, in the order of the menu's line. */
    public List<Option> options() {
        return List.copyOf(options);
    }

    /** Returns the whole menu as one line. */
    String line(Language language) {
        StringBuilder line = new StringBuilder();
        for (Option option : options.subList(0, options.size() - Option.EVERYWHERE.size())) {
            line.append(option.label(language)).append(' ');
        }
        return line.append("[<>?]").toString();
    }

    /** Returns the option that has this key, in either case. */
    Optional<Option> byKey(char key) {
        for (Option option : options) {
            if (key != '/' && option.keys().indexOf(Chars.upper(key)) >= 0) {
                return Optional.of(option);
            }
        }
        return Optional.empty();
    }

    /** Returns the options whose name begins with this word, in either case. */
    List<Option> byName(String word, Language language) {
        List<Option> named = new ArrayList<>();
        for (Option option : options) {
            if (Chars.upper(option.name(language)).replace(" ", "").startsWith(Chars.upper(word))) {
                named.add(option);
            }
        }
        return named;
    }

    /** Returns the keys of this menu, with blanks between them. */
    String allKeys() {
        List<String> keys = new ArrayList<>();
        for (Option option : options) {
            keys.add(option.keys().replace('/', ' '));
        }
        return String.join(" ", keys);
    }
}
