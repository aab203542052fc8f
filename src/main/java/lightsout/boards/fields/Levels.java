package lightsout.boards.fields;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Lamps;
import lightsout.boards.lamps.Remarks;
import lightsout.boards.lamps.Words;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Finds the levels in a tree. Each board in it is a level, or its name says what else it is, or it is refused. */
public final class Levels {
    /** The start of a longer key: "best_" or the "best" of "bestSolution". */
    private static final String PREFIX = "(.*(_|\\p{Ll}(?=\\p{Lu})))?";

    /** The key of a solution: "solution" or "Oplossing_2". A longer one may say otherwise, as "no_solution" does. */
    private static final Pattern SOLUTION = Pattern.compile(Words.SOLUTION, Pattern.CASE_INSENSITIVE);

    /** The key of any lamps that are no level: "bestSolution", "target" or "first_hint", not "resolution". */
    private static final Pattern NO_LEVEL =
            Pattern.compile(PREFIX + "(?i:" + Words.SOLUTION + "|" + Words.OTHER_LAMPS + ")");

    private final Values values;
    private final Remarks remarks;

    /** The values that are boards even without a name, and their keys. */
    private final Set<Node> plainBoards = new HashSet<>();

    private final Set<String> boardKeys = new HashSet<>();

    /** Makes a finder for one tree, which notes what it skips. */
    public Levels(Lamps lamps, Remarks remarks) {
        this.values = new Values(lamps);
        this.remarks = remarks;
    }

    /** Returns the levels of a tree, in the order of the text. */
    public List<Board> in(Node root) throws Refusal {
        List<Node> all = root.walk(this::visit);
        Set<Node> onlyLists = plainBoards.isEmpty() ? onlyLists(root) : Set.of();
        List<Node> boards = new ArrayList<>();
        List<Node> others = new ArrayList<>();
        for (Node value : all) {
            if (value.isOutermost() && value.key().isEmpty() && values.isTypedLamps(value)) {
                throw new Refusal(Text.STRAY_LAMPS, Chars.quoted(value.text())).onLine(value.line());
            }
            if (plainBoards.contains(value) || isSmallBoard(value, onlyLists)) {
                boards.add(value);
            } else if (isNamedAsNoLevel(value)) {
                noteOtherLamps(value);
            } else {
                refuseIfMeantAsBoard(value);
                others.add(value);
            }
        }
        values.refuseLostZeros(boards);
        noteLeftOut(others, boards);
        List<Board> levels = new ArrayList<>();
        for (Node board : onePerRecord(boards)) {
            levels.add(values.level(board));
        }
        return levels;
    }

    /** Notes a value if it is a board, and returns whether levels may stand inside it. */
    private boolean visit(Node value) {
        if (isNamedAsNoLevel(value)) {
            return false;
        }
        if (values.isPlainBoard(value)) {
            plainBoards.add(value);
            boardKeys.add(value.key());
            return false;
        }
        return true;
    }

    /** Returns whether the key of a value says that it is no level. */
    private static boolean isNamedAsNoLevel(Node value) {
        return NO_LEVEL.matcher(value.key()).matches();
    }

    /** Returns each outermost list that has no other list beside it. */
    private static Set<Node> onlyLists(Node root) {
        Set<Node> only = new HashSet<>();
        for (Node object : root.items()) {
            List<Node> lists = new ArrayList<>(object.items());
            lists.removeIf(item -> item.items().isEmpty());
            only.addAll(lists.size() == 1 ? lists : List.of());
        }
        return only;
    }

    /** Returns whether few lamps, as in [[0, 1], [1, 1]], are a board: under the others' key, or if there are none. */
    private boolean isSmallBoard(Node value, Set<Node> onlyLists) {
        boolean mayBeFirst = plainBoards.isEmpty() && (Values.isNamed(value) || onlyLists.contains(value));
        return (hasKeyOfBoards(value) || mayBeFirst && !isNamedAsNoLevel(value)) && values.isLamps(value);
    }

    /** Returns whether a value stands under the same key as some board. */
    private boolean hasKeyOfBoards(Node value) {
        return !value.key().isEmpty() && boardKeys.contains(value.key());
    }

    /** Refuses a value that is no board where other levels have theirs, and nine lamps or more in one unnamed row. */
    private void refuseIfMeantAsBoard(Node value) throws Refusal {
        if (hasKeyOfBoards(value) && !value.isEmpty() && (value.parent().isRecord() || values.isGrid(value))) {
            throw new Refusal(Text.FIELD_IS_NO_BOARD, Chars.quoted(value.written()))
                    .onLine(value.line())
                    .advise(Text.WRITE_AS);
        }
        if (!plainBoards.isEmpty() && values.mayBeFlat(value)) {
            throw new Refusal(Text.ROW_OR_BOARD, Chars.quoted(value.written())).onLine(value.line());
        }
    }

    /** Notes a board under a key such as "target" as skipped; a solution needs no word. */
    private void noteOtherLamps(Node value) {
        if (!SOLUTION.matcher(value.key()).matches()
                && value.walk(inside -> true).stream().anyMatch(values::isPlainBoard)) {
            remarks.add(Text.SKIPPED, value.line(), value.written());
        }
    }

    /** Notes as skipped each level that has no board, and a list of a few lamps that stands beside boards. */
    private void noteLeftOut(List<Node> others, List<Node> boards) throws Refusal {
        Set<Node> holders = listsAround(boards);
        Set<Node> listsOfLevels = new HashSet<>();
        for (Node board : boards) {
            if (!board.key().isEmpty() && board.parent().isRecord()) {
                listsOfLevels.add(board.parent().parent());
            }
        }
        for (Node value : others) {
            Node parent = value.parent();
            if (holders.contains(value) || parent == null || parent.isRecord()) {
                continue;
            }
            if (value.isRecord() && !value.fields().isEmpty() && listsOfLevels.contains(parent)) {
                remarks.add(Text.SKIPPED_LEVEL, value.line(), value.written());
            } else if (hasKeyOfBoards(value) || holders.contains(parent) && values.isListOfLamps(value)) {
                skip(value);
            }
        }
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

    /** Returns the boards without those that share a record with a named one, and refuses any other mix. */
    private static List<Node> onePerRecord(List<Node> boards) throws Refusal {
        List<Node> levels = new ArrayList<>();
        for (Node board : boards) {
            Node last = levels.isEmpty() ? null : levels.get(levels.size() - 1);
            boolean isField = !board.key().isEmpty() && board.parent().isRecord();
            if (last == null || last.parent() != board.parent() || !isField) {
                levels.add(board);
            } else if (Values.rank(board) == Values.rank(last)) {
                throw levelOrOtherLamps(board);
            } else if (Values.rank(board) < Values.rank(last)) {
                levels.set(levels.size() - 1, board);
            }
        }
        for (Node level : levels) {
            Node first = levels.get(0);
            boolean areNamedRecords = Values.isNamed(level)
                    && Values.isNamed(first)
                    && level.parent().isRecord();
            if (!areNamedRecords && Values.rank(level) != Values.rank(first)) {
                throw levelOrOtherLamps(Values.isNamed(first) ? level : first);
            }
        }
        return levels;
    }

    /** Returns the refusal of lamps whose key does not say whether they are a level. */
    private static Refusal levelOrOtherLamps(Node value) {
        return new Refusal(Text.LEVEL_OR_OTHER_LAMPS, Chars.quoted(value.written())).onLine(value.line());
    }
}
