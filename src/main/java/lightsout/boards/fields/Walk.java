package lightsout.boards.fields;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import lightsout.boards.lamps.Advice;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Caption;
import lightsout.boards.lamps.Names;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Signs;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Finds the boards in a tree. Only a name excuses lamps: any other value of 9 lamps or more is a board, or a fault. */
final class Walk {
    /** A bracket that is being searched: what it states, whether it is one of a list, and its items still to come. */
    private record Scope(Stated stated, Caption caption, boolean listed, Iterator<Node> left) {
        /** Returns the caption of a board in it: the bracket's own, or else the board's variable or key. */
        Caption captionOf(Node board) {
            return caption.orNamed(FieldCaptions.holderOf(board));
        }
    }

    private final Reading reading;
    private final Signs signs;
    private final Deque<Scope> scopes = new ArrayDeque<>();
    private final List<Board> boards = new ArrayList<>();

    /** The number of outer brackets; JSON Lines has one for each level. */
    private final int outerLists;

    /** Whether all of those are small grids, such as [[0, 1], [1, 1]]. They count only in a text of nothing else. */
    private boolean onlySmall = true;

    private boolean anyNamed;
    private boolean anyUnnamed;

    /** The first board without a board's name that is no field of a list's object. */
    private Optional<Node> stray = Optional.empty();

    /** The first small grid without any name that was not read. */
    private Optional<Node> passedOver = Optional.empty();

    /** Starts at the root of a tree. */
    Walk(Node root, Reading reading) {
        this.reading = reading;
        signs = reading.signs();
        outerLists = root.lists();
        scopes.push(new Scope(
                Stated.NOTHING.with(root),
                captionOfItsBoard(root),
                false,
                root.items().iterator()));
        for (Node item : root.items()) {
            if (item.hasItems()) {
                onlySmall = onlySmall && isSmallGrid(new Value(item, signs));
            }
        }
    }

    /** Returns whether a value shows rows, but too few or too short to be plainly a board. */
    private static boolean isSmallGrid(Value value) {
        return value.hasRows() && !value.isPlain();
    }

    /** Returns all boards, in the order of the text. Words and solutions hold none. */
    List<Board> boards() throws Refusal {
        while (!scopes.isEmpty()) {
            Scope scope = scopes.peek();
            if (!scope.left().hasNext()) {
                scopes.pop();
                continue;
            }
            Node node = scope.left().next();
            if (!node.is(Node.Kind.WORD) && !Names.isSolution(node.name())) {
                visit(node, scope);
            }
        }
        if (anyNamed && stray.isPresent()) {
            throw new Refusal(Text.LEVEL_OR_OTHER_LAMPS).onLine(stray.get().line());
        }
        if (anyUnnamed && passedOver.isPresent()) {
            throw new Refusal(Text.BOARD_OR_PAIRS).onLine(passedOver.get().line());
        }
        return boards;
    }

    /** Reads a node as a level or as a board, or else goes on inside it. */
    private void visit(Node node, Scope scope) throws Refusal {
        boolean outer = scopes.size() == 1;
        boolean listed = !node.isNamed() && (!outer || outerLists > 1);
        Optional<Value> field = ownBoard(node, listed);
        if (field.isPresent()) {
            Caption caption = FieldCaptions.of(node).orNamed(FieldCaptions.holderOf(node));
            addNamed(field.get(), new Level(scope.stated().inside(node), caption, reading));
            return;
        }
        Value value = new Value(node, signs);
        boolean lampRows = value.hasRows() && value.weight() > 0;
        if (Names.isBoard(node.name()) && node.hasItems() && (lampRows || value.isPlain())) {
            addNamed(value, new Level(scope.stated().with(node), scope.captionOf(node), reading));
        } else if (value.isPlain() || outer && onlySmall && lampRows) {
            addUnnamed(value, scope, outer && outerLists == 1);
        } else {
            passOver(value, scope);
            Stated stated = scope.stated().inside(node);
            scopes.push(new Scope(
                    stated, captionOfItsBoard(node), listed, node.items().iterator()));
        }
    }

    /** Returns the caption of a bracket with one board, as Level(name="a", par=1, rows=[...]) is; a pack has none. */
    private Caption captionOfItsBoard(Node bracket) {
        Caption caption = FieldCaptions.of(bracket);
        if (caption.isEmpty() || plainFields(bracket) != 1) {
            return Caption.NONE;
        }
        return caption.orNamed(FieldCaptions.holderOf(bracket));
    }

    /** Returns the board's field if the node is an object that has one; its other fields are then excused. */
    private Optional<Value> ownBoard(Node node, boolean listed) throws Refusal {
        if (!isObject(node)) {
            return Optional.empty();
        }
        Optional<Value> field = Level.boardField(node, signs);
        if (field.isEmpty() || field.get().weight() < Board.PLAIN_LAMPS) {
            int plain = plainFields(node);
            if (plain > 1 && listed) {
                throw new Refusal(Text.WHICH_FIELD, plain).onLine(node.line());
            }
            if (field.isEmpty() || plain > 0) {
                return Optional.empty();
            }
        }
        for (Node item : node.items()) {
            if (isListOfLevels(item)) {
                throw new Refusal(Text.BOARD_OR_ITS_LEVELS, field.get().node().name(), item.name()).onLine(node.line());
            }
        }
        return field;
    }

    /** Returns whether a node has fields with keys, as {"id": 1} has; a solution does not count. */
    private static boolean isObject(Node node) {
        for (Node item : node.items()) {
            if (item.keyed() && !Names.isSolution(item.name())) {
                return true;
            }
        }
        return false;
    }

    /** Returns how many fields of an object are plainly a board, solutions aside. */
    private int plainFields(Node object) {
        int count = 0;
        for (Node item : object.items()) {
            count += !Names.isSolution(item.name()) && new Value(item, signs).isPlain() ? 1 : 0;
        }
        return count;
    }

    /** Returns whether a field holds two or more objects that each have a board. */
    private boolean isListOfLevels(Node field) throws Refusal {
        for (Node item : field.items()) {
            if (Level.boardField(item, signs).isEmpty()) {
                return false;
            }
        }
        return field.items().size() > 1 && !Names.isSolution(field.name());
    }

    /** Adds the board of a field or a variable with a board's name. */
    private void addNamed(Value value, Level level) throws Refusal {
        boards.add(level.board(value));
        anyNamed = true;
    }

    /** Adds the boards of any other value. Flat lamps such as [0, 1, 0, 1, 1, 1, 0, 1, 0] may as well be a row. */
    private void addUnnamed(Value value, Scope scope, boolean alone) throws Refusal {
        Level level = new Level(scope.stated().with(value.node()), scope.captionOf(value.node()), reading);
        int flat = value.cells().length();
        if (value.hasRows()) {
            addRows(value, level, alone);
        } else if (flat == 0
                || BoardMaker.isFlatBoard(flat)
                || reading.size().isPresent()
                || level.stated().hasSize()) {
            boards.add(level.board(value));
        } else {
            value.refuseOtherWords(reading);
            throw new Advice(reading)
                    .stateShape(new Refusal(Text.ROW_OR_BOARD, flat)
                            .onLine(value.node().line()));
        }
        anyUnnamed = true;
        if (stray.isEmpty() && !scope.listed()) {
            stray = Optional.of(value.node());
        }
    }

    /** Adds the boards of a list of rows. If it is the text's only list, it may also hide several squares. */
    private void addRows(Value value, Level level, boolean alone) throws Refusal {
        value.refuseOtherWords(reading);
        BoardMaker maker = new BoardMaker(reading);
        List<Board> found = maker.boards(value.rows());
        Optional<Refusal> pack = alone ? maker.hiddenPack(found.get(0)) : Optional.empty();
        if (pack.isPresent()) {
            throw new Advice(reading).stateShape(pack.get());
        }
        for (Board board : found) {
            Board completed = level.completed(board);
            boards.add(found.size() == 1 ? completed : completed.with(Caption.NONE)); // a pack's name is no level's
        }
    }

    /** Notes a value that is not read but may be a level: a small grid, or a level's "board": [3, 7, 12]. */
    private void passOver(Value value, Scope scope) {
        Node node = value.node();
        boolean grid = value.weight() > 0 && value.isGridOfLamps();
        if (grid && !node.isNamed() && passedOver.isEmpty()) {
            passedOver = Optional.of(node);
        }
        boolean values = value.hasRows() || !value.cells().isEmpty();
        if (node.isNamed() && (grid && !scope.listed() || scope.listed() && values && Names.isBoard(node.name()))) {
            reading.skipped().add(node.line(), node.name());
        }
    }
}
