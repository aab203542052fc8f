package lightsout.additions.keeping;

import java.io.EOFException;
import java.io.IOException;
import lightsout.additions.boards.lamps.Asker;
import lightsout.additions.files.Disk;
import lightsout.console.Input;
import lightsout.console.Screen;
import lightsout.console.TypedLine;
import lightsout.game.Puzzle;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Invoer: a board that is typed or pasted. */
record TypedBoard(Puzzle puzzle, Input input, Screen screen) {
    /** Reads a board from the rest of the line, or else from the lines after it, and makes it the puzzle. */
    void enter() throws IOException, Refusal {
        String text = input.hasValue() ? input.value(Text.ASK_ROW) : rows();
        Loader loader = new Loader(puzzle, screen);
        loader.loadOnlyBoard(loader.reader(Asker.MENUS).read(text));
    }

    /** Returns all lines up to an empty one. It refuses only after the last, so that no row runs as a command. */
    private String rows() throws IOException, Refusal {
        StringBuilder rows = new StringBuilder();
        TypedLine row = firstRow();
        TypedLine above = row;
        while (!row.isBlank() || isSheetRow(row, above)) {
            if (rows.length() <= Disk.MAX_TEXT) {
                rows.append(row.typed()).append('\n');
            }
            above = row;
            row = nextRow();
        }
        if (rows.length() > Disk.MAX_TEXT) {
            throw new Refusal(Text.TOO_MUCH_TEXT);
        }
        String text = rows.toString();
        for (String line : text.split("\n")) {
            new TypedLine(line).check(screen.isTerminal());
        }
        return text;
    }

    /** Skips the Enters, and returns the first row. */
    private TypedLine firstRow() throws IOException {
        if (screen.isTerminal()) {
            screen.say(Text.HOW_TO_ENTER);
        }
        TypedLine row = input.ask(Text.ASK_ROW);
        while (row.isBlank() && !isSheetRow(row, row)) {
            row = input.askAgain();
        }
        input.echo(row);
        return row;
    }

    /** Returns one more row; the end of input gives an empty one. */
    private TypedLine nextRow() throws IOException {
        try {
            TypedLine row = input.ask(Text.ASK_ROW);
            input.echo(row);
            return row;
        } catch (EOFException end) {
            return new TypedLine("");
        }
    }

    /** Returns whether a line is the empty row of a pasted spreadsheet: two or more tabs, as many as the row above. */
    private static boolean isSheetRow(TypedLine row, TypedLine above) {
        return row.typed().length() > 1 && row.typed().equals(above.typed().replaceAll("[^\t]", ""));
    }
}
