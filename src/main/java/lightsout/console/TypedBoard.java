package lightsout.console;

import java.io.EOFException;
import java.io.IOException;
import lightsout.boards.lamps.Asker;
import lightsout.files.Disk;
import lightsout.game.Puzzle;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Invoer: a board that is typed or pasted. */
record TypedBoard(Puzzle puzzle, Input input, Screen screen) {
    /** Reads a board from the rest of the line, or else from the lines after it, and makes it the puzzle. */
    void enter() throws IOException, Refusal {
        String text = input.hasValue() ? input.value(Text.ASK_ROW) : rows();
        Loader loader = new Loader(puzzle, screen);
        loader.load(loader.reader(Asker.MENUS).read(text));
    }

    /** Returns all lines up to an empty one. It refuses only after the last, so that no row runs as a command. */
    private String rows() throws IOException, Refusal {
        StringBuilder rows = new StringBuilder();
        String row = firstRow();
        String above = row;
        while (!Input.isEmpty(row) || isSheetRow(row, above)) {
            if (rows.length() <= Disk.MAX_TEXT) {
                rows.append(row).append('\n');
            }
            above = row;
            row = nextRow();
        }
        if (rows.length() > Disk.MAX_TEXT) {
            throw new Refusal(Text.TOO_MUCH_TEXT);
        }
        String text = rows.toString();
        for (String line : text.split("\n")) {
            input.check(line);
        }
        return text;
    }

    /** Skips the Enters, and returns the first row. */
    private String firstRow() throws IOException {
        if (screen.isTerminal()) {
            screen.say(Text.HOW_TO_ENTER);
        }
        String row = input.ask(Text.ASK_ROW);
        while (Input.isEmpty(row) && !isSheetRow(row, row)) {
            row = input.askAgain();
        }
        input.echo(row);
        return row;
    }

    /** Returns one more row; the end of input gives an empty one. */
    private String nextRow() throws IOException {
        try {
            String row = input.ask(Text.ASK_ROW);
            input.echo(row);
            return row;
        } catch (EOFException end) {
            return "";
        }
    }

    /** Returns whether a line is the empty row of a pasted spreadsheet: two or more tabs, as many as the row above. */
    private static boolean isSheetRow(String row, String above) {
        return row.length() > 1 && row.equals(above.replaceAll("[^\t]", ""));
    }
}
