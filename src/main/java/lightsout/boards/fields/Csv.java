package lightsout.boards.fields;

import java.util.ArrayList;
import java.util.List;
import lightsout.boards.lamps.Strings;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Cuts a text into rows of cells, as RFC 4180 has them: a cell in quotes may hold separators and line ends. */
final class Csv {
    private final String text;

    /** The separator and the line end. */
    private final String cellEnds;

    private int at;
    private int line;

    /** Starts at an index of a text that ends in a line end; that place is on this line. */
    Csv(String text, char separator, int start, int firstLine) {
        this.text = text;
        cellEnds = separator + "\n";
        at = start;
        line = firstLine;
    }

    /** Returns whether any row is left. */
    boolean hasNext() {
        return at < text.length();
    }

    /** Returns the line on which the next row starts. */
    int line() {
        return line;
    }

    /** Returns the cells of the next row, without the blanks and Markdown's backticks around them. */
    List<String> next() throws Refusal {
        int start = at;
        List<String> cells = new ArrayList<>();
        do {
            skipSpaces();
            String cell = text.charAt(at) == '"' ? quotedCell() : plainCell();
            cells.add(Strings.shared(Strings.strip(cell.strip(), "`")));
            at++;
        } while (text.charAt(at - 1) != '\n');
        line += Strings.count(text.substring(start, at), "\n");
        return cells;
    }

    /** Returns the cell that starts here, and stops at its separator or line end. */
    private String plainCell() {
        int start = at;
        at = Strings.next(text, cellEnds, start);
        return text.substring(start, at);
    }

    /** Returns the cell whose quote opens here; two quotes in it are one. It stops at its separator or line end. */
    private String quotedCell() throws Refusal {
        int start = at + 1;
        int close = text.indexOf('"', start);
        while (close >= 0 && text.charAt(close + 1) == '"') {
            close = text.indexOf('"', close + 2);
        }
        if (close >= 0) {
            at = close + 1;
            skipSpaces();
        }
        if (close < 0 || cellEnds.indexOf(text.charAt(at)) < 0) {
            throw new Refusal(Text.UNPAIRED_QUOTE).onLine(line);
        }
        return text.substring(start, close).replace("\"\"", "\"");
    }

    /** Goes on to the first character that is no space. */
    private void skipSpaces() {
        while (text.charAt(at) == ' ') {
            at++;
        }
    }
}
