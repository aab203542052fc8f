package lightsout.console;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import lightsout.game.Cell;
import lightsout.game.Puzzle;
import lightsout.text.Chars;
import lightsout.text.Escapes;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Finds the option of a line that is more than one key: a word (stop), a value (h 7), cells (c3) or a run (wwso). */
record Chooser(Menu menu, Puzzle puzzle, Screen screen) {
    /** The key of an option, and what the line has left for it. */
    record Choice(char key, String value) {}

    /** Returns what a line chooses in this menu, or refuses it. */
    Choice choose(String line) throws Refusal {
        String keys = Chars.upper(Chars.trim(Escapes.arrowsAsKeys(line)));
        if (menu == Menu.DRAW && isCursorRun(keys)) {
            return new Choice('W', keys); // the four cursor keys share one case, which plays the whole run
        }
        String text = Input.withoutSpecialKeys(line);
        if (menu == Menu.PUZZLE && meansSaveOrLoad(text)) {
            throw new Refusal(Text.FILE_IN_PUZZLE, Chars.quoted(withoutFirstWord(text)));
        }
        if (!meansCell(text)) {
            return keyOrWord(text);
        }
        if (menu != Menu.PUZZLE) {
            String cell = CellNames.first(text).get().toString();
            throw new Refusal(Text.CELL_IS_NO_OPTION, cell, cell.toLowerCase(Locale.ROOT));
        }
        return new Choice('D', text);
    }

    /** Returns whether these capitals are only cursor keys, O and blanks, as "WWSO" is. A lone O is Toggle itself. */
    private static boolean isCursorRun(String keys) {
        for (char key : keys.toCharArray()) {
            if ("WASZO".indexOf(key) < 0 && !Chars.isBlank(key)) {
                return false;
            }
        }
        return !keys.isEmpty() && !keys.equals("O");
    }

    /** Returns whether the text is B or L with a file name: one word with a dot or a slash inside it, as spel.txt. */
    private static boolean meansSaveOrLoad(String text) {
        String key = Chars.upper(firstWord(text));
        if (!key.equals("B") && !key.equals("L")) {
            return false;
        }
        String name = withoutFirstWord(text);
        return name.matches("\\H+") && name.matches(".+[./].+");
    }

    /** Returns whether the text starts with a cell (b2 in Puzzel), not with a key and its number (b2 in Parameters). */
    private boolean meansCell(String text) {
        Optional<Cell> cell = CellNames.first(text);
        if (cell.isEmpty()) {
            return false;
        }
        Optional<Option> option = menu.byKey(text.charAt(0));
        if (option.isPresent() && option.get().takes() == Takes.VALUE) {
            return false;
        }
        boolean moveOffTheBoard = menu == Menu.PUZZLE && (option.isEmpty() || Chars.isDigit(text.charAt(1)));
        return puzzle.geometry().contains(cell.get()) || moveOffTheBoard;
    }

    /** Returns the choice of a text that starts with a key or a name, and says so if it drops what follows. */
    private Choice keyOrWord(String text) throws Refusal {
        String word = firstWord(text);
        Option option = option(word);
        String value = withoutFirstWord(text);
        String twoWords = Chars.upper(word + " " + firstWord(value));
        if (CellNames.first(value).isEmpty() && option.name(screen.language()).startsWith(twoWords)) {
            value = withoutFirstWord(value); // the "op" of "los op"
        }
        String key = word.length() == 1 ? Chars.upper(word) : option.keys();
        boolean noCells = option.takes() == Takes.CELLS_IF_ANY && !value.matches("(?s).*\\d.*"); // "o nu", not "o 3c"
        boolean unwanted = option.takes() == Takes.NOTHING || noCells;
        if (unwanted && !value.isEmpty()) {
            screen.say(Text.READ_AS, key);
        }
        return new Choice(key.charAt(0), unwanted ? "" : value);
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
            if (word.length() > 1 && !other.byName(word, screen.language()).isEmpty()) {
                homes.add(screen.language().say(other.prompt()));
            }
        }
        throw homes.length() == 0
                ? new Refusal(Text.UNKNOWN_OPTION, Chars.quoted(word), menu.allKeys())
                : new Refusal(Text.IN_OTHER_MENU, Chars.quoted(word), homes, menu.allKeys());
    }

    /** Returns the one option whose name begins with this word, or else that of a word for both languages. */
    private Optional<Option> byWord(String word) throws Refusal {
        List<Option> named = menu.byName(word, screen.language());
        if (named.size() > 1) {
            String first = named.get(0).label(screen.language());
            String second = named.get(1).label(screen.language());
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
}
