package lightsout.additions.boards.lamps;

import java.util.regex.Pattern;
import lightsout.text.Chars;

/** A stated minimum, and the rank of its name. Its number is empty if it is not one whole number. */
public record Minimum(Rank rank, String number) {
    public static final Minimum NONE = new Minimum(Rank.ABSENT, "");

    private static final Pattern NAME = Pattern.compile(Words.MINIMUM, Pattern.CASE_INSENSITIVE);

    /** The start of a name that may be a player's record: "best", "bestMoves" or a bare "moves". */
    private static final Pattern MAY_BE_RECORD = Pattern.compile("BEST|" + Words.MOVES);

    /** How clearly a name says that its number is the least. Each yields to those after it. */
    public enum Rank {
        ABSENT,
        VAGUE, // best, moves, or no name at all
        PAR,
        CLEAR // min, optimalMoves and the other names
    }

    /** Returns whether a key is the name of a minimum, such as "par" or "min_moves". */
    public static boolean isName(String key) {
        return NAME.matcher(key).matches();
    }

    /** Returns the minimum that stands under one of those names. */
    public static Minimum named(String name, String number) {
        String capitals = Chars.upper(name);
        if (MAY_BE_RECORD.matcher(capitals).lookingAt()) {
            return new Minimum(Rank.VAGUE, number);
        }
        return new Minimum(capitals.startsWith("PAR") ? Rank.PAR : Rank.CLEAR, number);
    }

    /** Returns whether anything was stated. */
    public boolean isStated() {
        return rank != Rank.ABSENT;
    }

    /** Returns the one of two that has the higher rank. Two of one rank that differ leave no number. */
    public Minimum or(Minimum other) {
        if (rank != other.rank) {
            return rank.compareTo(other.rank) > 0 ? this : other;
        }
        return number.equals(other.number) ? this : new Minimum(rank, "");
    }
}
