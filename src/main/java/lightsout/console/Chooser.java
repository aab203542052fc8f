package lightsout.console;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/**
 * Finds the option of a line that is more than one key: a word (stop), a value (h 7), cells (c3) or a run (wwso). It
 * takes the line whole or refuses it, and neither reads nor prints.
 */
record Chooser(Menu menu, Language language, Geometry geometry) {
    /** The key that stands for a whole run. The four cursor keys share one case, which plays every key of the run. */
    private static final char CURSOR_RUN = 'W';

    /** The key of Doe zet, which a line of cells may leave out. */
    private static final char MOVE = 'D';

    /** The key of an option, and what the line has left for it. */
    record Choice(char key, String value) {}

    /** Returns what a line chooses in this menu, or refuses it. */
    Choice choose(String line) throws Refusal {
        if (menu == Menu.DRAW && isCursorRun(line)) {
            return new Choice(CURSOR_RUN, Chars.upper(withoutComment(line)));
        }
        if (!meansCell(line)) {
            return keyOrWord(line);
        }
        if (menu != Menu.PUZZLE) {
            String cell = CellNames.first(line).get().toString();
            throw new Refusal(Text.CELL_IS_NO_OPTION, cell, cell.toLowerCase(Locale.ROOT));
        }
        return new Choice(MOVE, withoutComment(line));
    }

    /** Returns whether a line is only cursor keys, O and blanks, as "wwso" is. A lone O is Toggle itself. */
    static boolean isCursorRun(String line) {
        String keys = Chars.upper(withoutComment(line));
        for (char key : keys.toCharArray()) {
            if ("WASZO".indexOf(key) < 0 && !Chars.isBlank(key)) {
                return false;
            }
        }
        return !keys.isEmpty() && !keys.equals("O");
    }

    /** Returns whether the line starts with a cell (b2 in Puzzel), not with a key and its number (b2 in Parameters). */
    private boolean meansCell(String line) {
        Optional<Cell> cell = CellNames.first(line);
        if (cell.isEmpty() || menu == Menu.PUZZLE) {
            return cell.isPresent();
        }
        Optional<Option> option = menu.byKey(line.charAt(0));
        boolean takesTheNumber = option.isPresent() && option.get().takes().isAnyText();
        return !takesTheNumber && geometry.contains(cell.get());
    }

    /** Returns the choice of a line that starts with a key or a name, and refuses text that its option cannot take. */
    private Choice keyOrWord(String line) throws Refusal {
        String word = firstWord(line);
        Option option = option(word);
        String value = withoutFirstWord(line);
        String twoWords = Chars.upper(word + " " + firstWord(value));
        if (CellNames.first(value).isEmpty()
                && Chars.upper(option.name(language)).startsWith(twoWords)) {
            value = withoutFirstWord(value); // the "op" of "los op"
        }
        if (!option.takes().isAnyText()) {
            value = withoutComment(value);
        }
        if (option.takes() == Takes.NOTHING && !value.isEmpty()) {
            boolean mayMeanFile = option.keys().equals("L") || option.keys().equals("B"); // as in "l spel" in Puzzel
            throw new Refusal(Text.TAKES_NOTHING, option.name(language), Chars.quoted(value))
                    .advise(mayMeanFile ? Text.FILES_IN_MAIN_MENU : Text.LEAVE_IT_OUT);
        }
        if (option.takes() == Takes.FILE_NAME && runsIntoName(line, word)) {
            throw new Refusal(Text.NAME_WITHOUT_BLANK, Chars.quoted(line), option.name(language), word);
        }
        char key =
                word.length() == 1 ? Chars.upper(word.charAt(0)) : option.keys().charAt(0);
        return new Choice(key, value);
    }

    /** Returns whether the first word may be the start of a file name itself, as the b of "b.txt" may. */
    private static boolean runsIntoName(String line, String word) {
        char next = line.length() > word.length() ? line.charAt(word.length()) : ' ';
        return !Chars.isBlank(next) && !Chars.isDigit(next);
    }

    /** Returns the option that a key or a word chooses, or refuses it and names the other menus that know the word. */
    private Option option(String word) throws Refusal {
        if (word.isEmpty()) {
            throw new Refusal(Text.SPECIAL_KEY, menu.allKeys());
        }
        Optional<Option> option = word.length() == 1 ? menu.byKey(word.charAt(0)) : byWord(word);
        if (option.isPresent()) {
            return option.get();
        }
        StringJoiner homes = new StringJoiner(", ");
        for (Menu other : Menu.values()) {
            if (word.length() > 1 && !other.byName(word, language).isEmpty()) {
                homes.add(language.say(other.prompt()));
            }
        }
        if (homes.length() > 0) {
            throw new Refusal(Text.IN_OTHER_MENU, Chars.quoted(word), homes, menu.allKeys());
        }
        Refusal unknown = new Refusal(Text.UNKNOWN_OPTION, Chars.quoted(word), menu.allKeys());
        throw menu == Menu.PUZZLE && Chars.isNumber(word) ? unknown.advise(Text.HOW_TO_MOVE) : unknown;
    }

    /** Returns the one option whose name begins with this word, or else that of a word for both languages. */
    private Optional<Option> byWord(String word) throws Refusal {
        List<Option> named = menu.byName(word, language);
        if (named.size() > 1) {
            String first = named.get(0).label(language);
            String second = named.get(1).label(language);
            throw new Refusal(Text.AMBIGUOUS_WORD, Chars.quoted(word), first, second);
        }
        if (named.size() == 1) {
            return Optional.of(named.get(0));
        }
        return switch (Chars.upper(word)) {
            case "STOP", "STOPPEN", "QUIT", "EXIT" -> Optional.of(Option.STOP);
            case "HELP", "HULP" -> menu.byKey('?');
            case "UNDO" -> menu.byKey('<');
            case "REDO" -> menu.byKey('>');
            case "TERUG", "BACK" -> menu == Menu.MAIN ? Optional.empty() : Optional.of(Option.BACK);
            case "WIDTH" -> menu == Menu.PARAMETERS ? menu.byKey('B') : Optional.empty();
            default -> Optional.empty();
        };
    }

    /** Returns the letters at the start of the text, or else its first character. */
    private static String firstWord(String text) {
        int end = 0;
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
            end++;
        }
        return text.substring(0, end > 0 || text.isEmpty() ? end : text.offsetByCodePoints(0, 1));
    }

    /** Returns what follows the first word of the text. */
    private static String withoutFirstWord(String text) {
        return Chars.trim(text.substring(firstWord(text).length()));
    }

    /** Returns what stands before the first # of the text. */
    private static String withoutComment(String text) {
        int hash = text.indexOf('#');
        return Chars.trim(hash < 0 ? text : text.substring(0, hash));
    }
}
