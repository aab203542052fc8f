package lightsout.boards.fields;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lightsout.boards.fields.Node.Kind;
import lightsout.boards.lamps.Caption;
import lightsout.text.Chars;

/** Finds the name and the stated minimum among the fields of a level. Of each list, the first that fits counts. */
final class FieldCaptions {
    private static final List<String> NAME = List.of("NAME", "NAAM", "TITLE", "TITEL", "ID", "LEVEL");
    private static final List<String> MINIMUM =
            List.of("PAR", "MOVES", "ZETTEN", "MINIMUM", "MINMOVES", "OPTIMAL", "OPTIMALMOVES");

    /** The words with which code says that a field has no value. */
    private static final List<String> NO_VALUE = List.of("null", "None", "undefined");

    /** Is never called: all methods are static. */
    private FieldCaptions() {}

    /** Returns what the fields of an object or of a sheet's row say. */
    static Caption of(Node level) {
        Map<String, String> values = valuesOf(level);
        return values.isEmpty() ? Caption.NONE : new Caption(nameIn(values), minimumIn(values));
    }

    /** Returns the variable or the key that holds a node, or an empty string. */
    static String holderOf(Node node) {
        return node.name().equals(Tree.UNKNOWN_NAME) ? "" : node.name();
    }

    /** Returns the word or string in each field that is on a list; "min_moves" is found as MINMOVES. */
    private static Map<String, String> valuesOf(Node level) {
        Map<String, String> values = new HashMap<>();
        for (Node field : level.items()) {
            boolean noValue = field.is(Kind.BRACKET) || field.is(Kind.WORD) && NO_VALUE.contains(field.text());
            String key = Chars.upper(field.name()).replace("_", "").replace(" ", "");
            if (!noValue && !field.text().isBlank() && (NAME.contains(key) || MINIMUM.contains(key))) {
                values.putIfAbsent(key, field.text().strip());
            }
        }
        return values;
    }

    /** Returns the name among these values, or an empty string. */
    private static String nameIn(Map<String, String> values) {
        for (String key : NAME) {
            if (values.containsKey(key)) {
                return values.get(key);
            }
        }
        return "";
    }

    /** Returns the minimum among these values, or an empty string. It is a whole number, so not "moves": "B2". */
    private static String minimumIn(Map<String, String> values) {
        for (String key : MINIMUM) {
            String number = Stated.withoutDecimals(values.getOrDefault(key, ""));
            if (Chars.isNumber(number)) {
                return number;
            }
        }
        return "";
    }
}
