package lightsout.boards.typed;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Strings;
import lightsout.game.Cell;
import lightsout.text.Chars;

/** Knows what a table has around its lamps: a header over the columns, and an index before each row. */
final class Margins {
    /** What starts "3 0 1 0", "row 3: 010", "[3,] 0 1 0" or "C,0,1,0", but not "1 = on". Group 1 is the index. */
    private static final Pattern INDEX = Pattern.compile("(?i)[ |\u2502\\[\"]*+(?:(?:row|rij) ?)?(\\d\\d?|[A-T])"
            + "(?:\"|,]|[.):]| ?=(?! (?:on|off|aan|uit)$))?(?: *+[\t,;]| ++)");

    /** The dash of a list in YAML or Markdown, as in "- 010"; in "- x -" it is a lamp. */
    private static final Pattern BULLET = Pattern.compile(" *+- ++(?=[\\[\"']|\\S{3})");

    /** Is never called: all methods are static. */
    private Margins() {}

    /** Returns the line without its bullet, if it has one. */
    static String withoutBullet(String line) {
        if (!line.contains("- ")) {
            return line;
        }
        Matcher bullet = BULLET.matcher(line);
        return bullet.lookingAt() ? line.substring(bullet.end()) : line;
    }

    /** Returns what follows the index of a line, or an empty string if it starts with none. */
    static String afterIndex(String line) {
        Matcher index = INDEX.matcher(line);
        return index.lookingAt() ? line.substring(index.end()) : "";
    }

    /** Returns the index of a line that has one, as it is written: "3" or "C". */
    static String index(Line line) {
        Matcher index = INDEX.matcher(withoutBullet(line.text()));
        return index.lookingAt() ? index.group(1) : "";
    }

    /** Returns whether each row has an index, and these count up or down, from or to 0, 1 or A. */
    static boolean areIndexed(List<Line> rows) {
        int[] places = new int[rows.size()];
        for (int i = 0; i < places.length; i++) {
            if (rows.get(i).indexed().isEmpty()) {
                return false;
            }
            String index = index(rows.get(i));
            places[i] = Chars.isNumber(index) ? Integer.parseInt(index) : Chars.upper(index.charAt(0)) - 'A' + 1;
        }
        int last = places[places.length - 1];
        int step = places[0] < last ? 1 : -1;
        for (int i = 1; i < places.length; i++) {
            if (places[i] != places[i - 1] + step) {
                return false;
            }
        }
        return Math.min(places[0], last) <= 1;
    }

    /** Returns the labels of a header; R writes them as "[,1] [,2]". */
    static List<String> labels(String line) {
        List<String> labels = Rows.cells(line.replace("[,", " "));
        labels.removeIf(String::isEmpty);
        return labels;
    }

    /** Returns whether a line counts the columns, as "A B C" does. In "row;V1;V2" the first label heads the index. */
    static boolean isHeader(String line) {
        if (!Strings.hasAny(line, "Bb") && Strings.count(line, "012") < 2) {
            return false; // it lacks the first two labels
        }
        List<String> labels = labels(line);
        int size = labels.size();
        boolean cornered = size > 2
                && !Chars.isNumber(labels.get(0))
                && !labels.get(size - 1).equals("1");
        return size > 1 && (areInOrder(labels) || cornered && areInOrder(labels.subList(1, size)));
    }

    /** Returns the number of columns that a header names, without that of the index. */
    static int columns(Line header) {
        List<String> labels = labels(header.text());
        return areInOrder(labels) ? labels.size() : labels.size() - 1;
    }

    /** Returns whether the labels count from A, from 0 or from 1. */
    private static boolean areInOrder(List<String> labels) {
        return areLettersInOrder(labels) || areNumberedFrom(0, labels) || areNumberedFrom(1, labels);
    }

    /** Returns whether the labels are A, B, C and so on, in either case. */
    private static boolean areLettersInOrder(List<String> labels) {
        for (int i = 0; i < labels.size(); i++) {
            if (labels.get(i).length() != 1 || Chars.upper(labels.get(i).charAt(0)) != 'A' + i) {
                return false;
            }
        }
        return labels.size() <= Cell.MAX_SIDE;
    }

    /** Returns whether the labels count up from this number, perhaps after letters: "V1 V2 V3" counts from 1. */
    private static boolean areNumberedFrom(int first, List<String> labels) {
        for (int i = 0; i < labels.size(); i++) {
            String label = labels.get(i);
            int letters = 0;
            while (letters < label.length() && Chars.isLetter(label.charAt(letters))) {
                letters++;
            }
            if (!label.substring(letters).equals(Integer.toString(first + i))) {
                return false;
            }
        }
        return true;
    }
}
