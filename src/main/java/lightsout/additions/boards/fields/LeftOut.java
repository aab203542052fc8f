package lightsout.additions.boards.fields;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Minimum;
import lightsout.additions.boards.lamps.Remarks;
import lightsout.additions.boards.lamps.Words;
import lightsout.additions.boards.typed.Kinds;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/**
 * Reports what a tree holds besides its boards: other lamps, and levels without a board. The predicate tells whether a
 * value has the same key as one of the boards.
 */
record LeftOut(Values values, Remarks remarks, Predicate<Node> hasKeyOfBoards) {
    /** The key of a solution: "solution" or "Oplossing_2". A longer one may say otherwise, as "no_solution" does. */
    private static final Pattern SOLUTION = Pattern.compile(Words.SOLUTION, Pattern.CASE_INSENSITIVE);

    /** Notes a field such as "target" or "preview" as skipped if it holds a board; a solution needs no word. */
    void noteOtherField(Node field) {
        boolean hasBoard = false;
        Minimum stated = Minimum.NONE;
        for (Node value : field.walk(inside -> !inside.items().isEmpty() && !isSolution(inside))) {
            if (values.isBoardOfOnlyLamps(value) && !isSolution(value)) {
                hasBoard = true;
                stated = value == field ? stated : stated.or(values.minimum(value.parent()));
            }
        }
        if (hasBoard) {
            remarks.skip(Text.SKIPPED, field.line(), field.written(), stated);
        }
    }

    /** Notes a ruler or the "###" of a title as skipped, and refuses any other lamps outside the brackets. */
    void noteOutsideBrackets(Node lamps) throws Refusal {
        if (!Kinds.isOneMark(lamps.text())) {
            throw new Refusal(Text.STRAY_LAMPS, Chars.quoted(lamps.text())).onLine(lamps.line());
        }
        remarks.add(Text.SKIPPED, lamps.line(), lamps.text());
    }

    /** Returns whether the key of a value is that of a solution. */
    private static boolean isSolution(Node value) {
        return SOLUTION.matcher(value.key()).matches();
    }

    /** Notes as skipped each level that has no board, and other lamps that stand beside boards. */
    void noteBeside(List<Node> boards, List<Node> others) throws Refusal {
        Set<Node> holders = listsAround(boards);
        Set<Node> listsOfLevels = new HashSet<>();
        Set<String> keysOfLists = new HashSet<>();
        for (Node board : boards) {
            if (!board.key().isEmpty()) {
                listsOfLevels.add(board.parent().parent());
                keysOfLists.add(board.parent().parent().key());
            }
        }
        keysOfLists.remove("");
        for (Node value : others) {
            Node parent = value.parent();
            if (holders.contains(value) || parent == null || parent.isRecord()) {
                continue;
            }
            boolean amongLevels = listsOfLevels.contains(parent) || keysOfLists.contains(parent.key());
            if (amongLevels && isLevel(value)) {
                remarks.skip(Text.SKIPPED_LEVEL, value.line(), value.written(), values.minimum(value));
            } else if (hasKeyOfBoards.test(value)
                    || holders.contains(parent) && (values.isListOfLamps(value) || values.isBoardByShape(value))) {
                skip(value);
            }
        }
    }

    /** Returns whether a value that stands among levels is one too: an object in a list, or one with a minimum. */
    private boolean isLevel(Node value) {
        return !value.fields().isEmpty()
                && (value.isRecord() || values.minimum(value).isStated());
    }

    /** Returns every list or object that has one of these boards somewhere inside it. */
    private static Set<Node> listsAround(List<Node> boards) {
        Set<Node> lists = new HashSet<>();
        for (Node board : boards) {
            Node around = board.parent();
            while (around != null && !lists.contains(around)) {
                lists.add(around);
                around = around.parent();
            }
        }
        return lists;
    }

    /** Notes a value as skipped, and refuses it if no key says what else it is. */
    private void skip(Node value) throws Refusal {
        if (value.key().isEmpty()) {
            throw new Refusal(Text.STRAY_LAMPS, Chars.quoted(value.written())).onLine(value.line());
        }
        remarks.add(Text.SKIPPED, value.line(), value.written());
    }
}
