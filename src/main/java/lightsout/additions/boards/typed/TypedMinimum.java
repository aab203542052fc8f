package lightsout.additions.boards.typed;

import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Minimum;
import lightsout.additions.boards.lamps.Words;
import lightsout.text.Chars;

/** The minimum that a typed line states, and the other words of that line in capitals. */
public record TypedMinimum(Minimum minimum, String otherWords) {
    /** A whole number that is no part of "4.5", "3-5" or "-1". */
    private static final String NUMBER = "(?=\\d)(?<!\\d|\\d[-.]|[ :=]-)" + Words.WHOLE_NUMBER + "(?![-.]\\d)";

    /** A number after its name: "par 4" or "min_moves: 4". */
    private static final Pattern NAMED = Pattern.compile(
            "(?<![A-Z]|MAX.)(?<name>" + Words.MINIMUM + ")[^A-Z\\d]{0,4}" + NUMBER + "(?: ?MOVES| ?ZETTEN)?");

    /** A number of moves: "4 zetten" or "1 move". */
    private static final Pattern COUNTED =
            Pattern.compile(NUMBER + "(?: ?" + Words.MOVES + "|(?<=(?<!\\w)1) (?:MOVE|ZET)(?!\\w))");

    /** A number that ends the line of a board. Behind "#" or "//" it may be the level's own number. */
    private static final Pattern AT_END = Pattern.compile(Line.BOARD_MARK + "(?:(?!//)[^\\w#])*+" + NUMBER + "\\W*+$");

    /** Returns what these words state. A number after the board counts only if they have no other minimum. */
    public static TypedMinimum in(String words) {
        TypedMinimum typed = new TypedMinimum(Minimum.NONE, Chars.upper(words))
                .take(NAMED, TypedMinimum::withName)
                .take(COUNTED, TypedMinimum::withoutName);
        return typed.minimum.isStated() ? typed : typed.take(AT_END, TypedMinimum::withoutName);
    }

    /** Returns the minimum in "par 4", with the rank of its name. */
    private static Minimum withName(Matcher found) {
        return Minimum.named(found.group("name"), found.group("number"));
    }

    /** Returns the minimum in "4 zetten" or at the end of a line, which has the lowest rank. */
    private static Minimum withoutName(Matcher found) {
        return new Minimum(Minimum.Rank.VAGUE, found.group("number"));
    }

    /** Returns the same line, with each minimum of this form taken out of its words and ranked. */
    private TypedMinimum take(Pattern form, Function<Matcher, Minimum> reading) {
        Matcher found = form.matcher(otherWords);
        Minimum highest = minimum;
        StringBuilder rest = new StringBuilder();
        while (found.find()) {
            highest = highest.or(reading.apply(found));
            found.appendReplacement(rest, " ");
        }
        return new TypedMinimum(highest, found.appendTail(rest).toString());
    }
}
