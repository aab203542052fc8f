package lightsout.boards.fields;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lightsout.boards.lamps.Caption;
import lightsout.text.Chars;

/** Finds the name and the stated minimum among the fields of a level. Of each list, the first that fits counts. */
final class FieldCaptions {
    private static final List<String> NAME = List.of("NAME", "NAAM", "TITLE", "TITEL", "ID", "LEVEL");
    private static final List<String> MINIMUM =
            List.of("PAR", "MOVES", "ZETTEN", "MINIMUM", "MINMOVES", "OPTIMAL", "OPTIMALMOVES");

    /** These may also hold a stored solution, as in "moves": "B2 C3". */
    private static final List<String> MAY_LIST_MOVES = List.of("MOVES", "ZETTEN", "OPTIMAL", "OPTIMALMOVES");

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
            boolean noValue =
                    field.is(Node.Kind.BRACKET) || field.is(Node.Kind.WORD) && NO_VALUE.contains(field.text());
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

    /** Returns the first whole number among these values, or else a minimum such as "about 4", or an empty string. */
    private static String minimumIn(Map<String, String> values) {
        String unclear = "";
        for (String key : MINIMUM) {
            String value = Stated.withoutDecimals(values.getOrDefault(key, ""));
            if (Chars.isNumber(value)) {
                return value;
            }
            if (unclear.isEmpty() && !MAY_LIST_MOVES.contains(key)) {
                unclear = value;
            }
        }
        return unclear;
    }
}
