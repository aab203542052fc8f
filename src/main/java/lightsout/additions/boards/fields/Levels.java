package lightsout.additions.boards.fields;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.additions.boards.lamps.Remarks;
import lightsout.additions.boards.lamps.Words;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Finds the levels in a tree. Each board in it is a level, or its name says what else it is, or it is refused. */
public final class Levels {
    /** The start of a longer key: "best_" or the "best" of "bestSolution". */
    private static final String PREFIX = "(.*(_|\\p{Ll}(?=\\p{Lu})))?";

    /** The key of any lamps that are no level: "bestSolution", "target" or "first_hint", not "resolution". */
    private static final Pattern NO_LEVEL =
            Pattern.compile(PREFIX + "(?i:" + Words.SOLUTION + "|" + Words.OTHER_LAMPS + ")");

    private final Values values;
    private final LeftOut leftOut;
    private final BrokenBoards broken;

    /** The values that are boards even without a name, and their keys. */
    private final Set<Node> boardsByShape = new HashSet<>();

    private final Set<String> boardKeys = new HashSet<>();

    /** The objects in a list that have their board. Their other fields are no levels. */
    private final Set<Node> recordsWithBoard = new HashSet<>();

    /** Makes a finder for one tree, which notes what it skips. */
    public Levels(Lamps lamps, Remarks remarks) {
        this.values = new Values(lamps);
        this.leftOut = new LeftOut(values, remarks, this::hasKeyOfBoards);
        this.broken = new BrokenBoards(values);
    }

    /** Returns the levels of a tree, in the order of the text. */
    public List<Board> in(Node root) throws Refusal {
        List<Node> all = root.walk(this::visit);
        Set<Node> onlyLists = boardsByShape.isEmpty() ? onlyLists(root) : Set.of();
        List<Node> boards = new ArrayList<>();
        List<Node> others = new ArrayList<>();
        for (Node value : all) {
            if (value.isOutermost() && value.key().isEmpty() && values.isTextOfLamps(value)) {
                leftOut.noteOutsideBrackets(value);
            } else if (boardsByShape.contains(value)) {
                boards.add(value);
            } else if (standsBesideBoard(value) || isNamedAsNoLevel(value)) {
                leftOut.noteOtherField(value);
            } else if (isBoardByPosition(value, onlyLists)) {
                boards.add(value);
            } else {
                refuseBadOrUnclearBoard(value);
                others.add(value);
            }
        }
        broken.refuse(boards);
        values.refuseLostZeros(boards);
        leftOut.noteBeside(boards, others);
        refuseMixedBoards(boards);
        List<Board> levels = new ArrayList<>();
        for (Node board : boards) {
            levels.add(values.level(board));
        }
        return levels;
    }

    /** Notes a value if it is a board, or the board of a level in a list, and returns whether to look inside it. */
    private boolean visit(Node value) {
        if (recordsWithBoard.contains(value.parent()) || isNamedAsNoLevel(value)) {
            return false;
        }
        if (isMeantAsBoard(value) && !isOtherText(value)) {
            addBoardByShape(value);
            return false;
        }
        if (value.isRecord()) {
            for (Node board : boardsOf(value)) {
                addBoardByShape(board);
                recordsWithBoard.add(value);
            }
        }
        return true;
    }

    /** Returns whether a value has the shape of a board, or would have it if a "#" in it were a comment. */
    private boolean isMeantAsBoard(Node value) {
        return values.isBoardByShape(value) || broken.hashThatBreaks(value).isPresent();
    }

    /** Notes a value as a board, and its key as one under which boards stand. */
    private void addBoardByShape(Node board) {
        boardsByShape.add(board);
        boardKeys.add(board.key());
    }

    /** Returns a record's board under the first name that has one, or else its boards of nothing but lamps. */
    private List<Node> boardsOf(Node record) {
        List<Node> boards = new ArrayList<>(record.items());
        boards.removeIf(field -> !Values.hasBoardName(field) || !isMeantAsBoard(field));
        if (boards.isEmpty()) {
            boards.addAll(record.items());
            boards.removeIf(field -> !values.isBoardOfOnlyLamps(field) || isNamedAsNoLevel(field));
        } else if (boards.size() > 1) {
            int first = Values.rank(Collections.min(boards, Comparator.comparingInt(Values::rank)));
            boards.removeIf(field -> Values.rank(field) > first);
        }
        return boards;
    }

    /** Returns whether a value is a text such as "2026-01-10 11:00": not all lamps, and beside a field "board". */
    private boolean isOtherText(Node value) {
        boolean isOtherField = !value.key().isEmpty() && !value.text().isEmpty() && !Values.hasBoardName(value);
        return isOtherField && hasBoardField(value.parent()) && !values.isOnlyLamps(value);
    }

    /**
     * Returns whether a value is one of the other fields of a level that has its board. If boards stand under a name
     * such as "pattern", a field of that name is never one of those: it is a mistyped board.
     */
    private boolean standsBesideBoard(Node value) {
        return recordsWithBoard.contains(value.parent()) && (hasBoardField(value.parent()) || !hasKeyOfBoards(value));
    }

    /** Returns whether an object has a field with a board's name, whatever is in it. */
    private static boolean hasBoardField(Node object) {
        return object.first(Words.BOARD).isPresent();
    }

    /** Returns whether the key of a value says that it is no level. */
    static boolean isNamedAsNoLevel(Node value) {
        return !value.key().isEmpty() && NO_LEVEL.matcher(value.key()).matches();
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

    /**
     * Returns whether a few lamps, as in [[0, 1], [1, 1]], are a board by where they stand: under the key of the other
     * boards or, in a text without those, under a board's name or as the only list.
     */
    private boolean isBoardByPosition(Node value, Set<Node> onlyLists) {
        boolean mayBeFirst = boardsByShape.isEmpty() && (Values.hasBoardName(value) || onlyLists.contains(value));
        return (hasKeyOfBoards(value) || mayBeFirst) && values.isOnlyLamps(value);
    }

    /** Returns whether a value stands under the same key as some board. */
    private boolean hasKeyOfBoards(Node value) {
        return !value.key().isEmpty() && boardKeys.contains(value.key());
    }

    /** Refuses a value that is no board under the key of the boards, and a long row that may be a whole board. */
    private void refuseBadOrUnclearBoard(Node value) throws Refusal {
        if (hasKeyOfBoards(value) && !value.isEmpty() && (value.isFieldOfRecord() || values.hasRowsOfOneWidth(value))) {
            throw new Refusal(Text.FIELD_IS_NO_BOARD, Chars.quoted(value.written()))
                    .onLine(value.line())
                    .advise(Text.WRITE_AS);
        }
        if (!boardsByShape.isEmpty() && values.isOneRowOfNineOrMore(value) && !isOtherText(value)) {
            throw new Refusal(Text.ROW_OR_BOARD, Chars.quoted(value.written())).onLine(value.line());
        }
    }

    /** Refuses two boards in one record, and a text that has boards both with and without a board's name. */
    private static void refuseMixedBoards(List<Node> boards) throws Refusal {
        Set<Node> records = new HashSet<>();
        for (Node board : boards) {
            Node first = boards.get(0);
            boolean inRecord = board.isFieldOfRecord();
            if (inRecord && !records.add(board.parent())) {
                throw levelOrOtherLamps(board);
            }
            boolean areNamedRecords = inRecord && Values.hasBoardName(board) && Values.hasBoardName(first);
            if (!areNamedRecords && Values.rank(board) != Values.rank(first)) {
                throw levelOrOtherLamps(Values.hasBoardName(first) ? board : first);
            }
        }
    }

    /** Returns the refusal of lamps whose key does not say whether they are a level. */
    private static Refusal levelOrOtherLamps(Node value) {
        return new Refusal(Text.LEVEL_OR_OTHER_LAMPS, Chars.quoted(value.written())).onLine(value.line());
    }
}
