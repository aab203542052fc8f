package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import lightsout.text.Chars;

/** Cuts a text into rows of cells, one row at a time, as RFC 4180 has it: "a, ""b"" c" is one cell. */
final class Csv {
    /** A cell without its quotes, and the line where it starts. */
    record Entry(String value, int line) {}

    private final String text;
    private final char separator;
    private int at;
    private int line;
    private boolean wellQuoted = true;

    /** Makes a cutter that starts at an index of the text, which is the start of the line with this number. */
    Csv(String text, char separator, int start, int line) {
        this.text = text;
        this.separator = separator;
        this.at = start;
        this.line = line;
    }

    /** Returns whether a row is left. */
    boolean hasRow() {
        return at < text.length();
    }

    /** Returns whether every quoted cell so far has ended with its quote. If not, the text is no CSV. */
    boolean isWellQuoted() {
        return wellQuoted;
    }

    /** Returns the cells of the next row; there is at least one. */
    List<Entry> nextRow() {
        List<Entry> cells = new ArrayList<>();
        boolean more = true;
        while (more) {
            cells.add(nextCell());
            more = at < text.length() && text.charAt(at) == separator;
            at++;
        }
        line++;
        return cells;
    }

    /** Returns the next cell, and stops at the separator or the line end after it. */
    private Entry nextCell() {
        int firstLine = line;
        while (text.startsWith(" ", at)) {
            at++;
        }
        String value;
        if (text.startsWith("\"", at)) {
            value = quoted();
            String after = bare();
            wellQuoted &= after.isEmpty();
        } else {
            value = bare();
        }
        return new Entry(Strings.shared(value), firstLine);
    }

    /** Returns the text up to the next separator or line end, without blanks at its ends. */
    private String bare() {
        int start = at;
        while (at < text.length() && text.charAt(at) != separator && text.charAt(at) != '\n') {
            at++;
        }
        return Chars.trim(text.substring(start, at));
    }

    /** Returns the text between the quote here and its closing quote; two quotes in a row stand for one. */
    private String quoted() {
        int end = text.indexOf('"', at + 1);
        while (end >= 0 && text.startsWith("\"\"", end)) {
            end = text.indexOf('"', end + 2);
        }
        wellQuoted &= end >= 0;
        String value = text.substring(at + 1, end < 0 ? text.length() : end);
        at = end < 0 ? text.length() : end + 1;
        line += Strings.count(value, '\n');
        return Chars.trim(value.replace("\"\"", "\""));
    }
}
