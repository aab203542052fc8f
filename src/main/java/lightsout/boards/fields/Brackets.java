package lightsout.boards.fields;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.BoardMaker;
import lightsout.boards.lamps.Names;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.boards.typed.Rows;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads JSON, and the lists and objects of programming languages. */
public record Brackets(Reading reading) {
    /** A call that puts lamps in other places than where they stand; group 1 is its name. */
    private static final String REARRANGING = "(?U)\\b(cbind|structure|reshape|matrix(?=\\(\\s*+c\\())\\(";

    /** Returns the boards of a text; none if its brackets hold no more than a row each, as that is typed text. */
    public List<Board> read(String text) throws Refusal {
        if (!Strings.hasAny(text, "[({")) {
            return List.of();
        }
        Tree tree = new Tree(text, 1);
        Node root = tree.root().lists() > 1 ? LabelLines.applyTo(tree.root(), text) : tree.root();
        List<Board> boards = holdsMoreThanRows(root) ? new Walk(root, reading).boards() : List.of();
        if (boards.isEmpty()) {
            return boards;
        }
        if (tree.unpaired().isPresent()) {
            throw new Refusal(Text.UNPAIRED_BRACKET).onLine(tree.unpaired().getAsInt());
        }
        refuseRearranging(text);
        refuseLampsOutside(root);
        return boards;
    }

    /** Returns whether any outer bracket is more than a row such as [0, 1, 0]. */
    private boolean holdsMoreThanRows(Node root) {
        for (Node item : root.items()) {
            if (item.hasItems()) {
                Value value = new Value(item, reading.signs());
                boolean namedBoard =
                        item.isNamed() && BoardMaker.isFlatBoard(value.cells().length());
                if (value.cells().isEmpty() || value.weight() > 0 && (value.hasRows() || namedBoard)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Refuses code such as R's "matrix(c(0, 1, ...", which fills a board column by column. */
    private static void refuseRearranging(String text) throws Refusal {
        if (text.contains("(")) {
            Matcher call = Pattern.compile(REARRANGING).matcher(text);
            if (call.find()) {
                int line = 1 + Strings.count(text.substring(0, call.start()), "\n");
                throw new Refusal(Text.REARRANGED, call.group(1)).onLine(line);
            }
        }
    }

    /** Refuses a typed row or board beside the brackets, as a text is in one form. */
    private void refuseLampsOutside(Node root) throws Refusal {
        StringBuilder cells = new StringBuilder();
        int line = 0;
        for (Node item : root.items()) {
            String loose = looseCells(item);
            if (!loose.isEmpty() && item.line() != line) {
                refuseIfLamps(cells.toString(), line);
                cells.setLength(0);
                line = item.line();
            }
            if (loose.length() > Board.PLAIN_LAMPS && loose.contains("/")) {
                refuseIfLamps(loose, line); // the board of "easy 010/111/010"
            }
            cells.append(loose);
        }
        refuseIfLamps(cells.toString(), line);
    }

    /** Returns the signs of an outer word, or of a row such as [0, 1, 0] that has no name and is in no list. */
    private String looseCells(Node item) {
        if (item.is(Node.Kind.STRING) || Names.isSolution(item.name())) {
            return "";
        }
        if (item.is(Node.Kind.WORD)) {
            return Signs.ofWord(item.text());
        }
        if (item.isNamed() || !item.text().isEmpty()) {
            return "";
        }
        Value value = new Value(item, reading.signs());
        return value.hasRows() ? "" : value.cells();
    }

    /** Refuses these signs outside the brackets if they are lamps. */
    private void refuseIfLamps(String cells, int line) throws Refusal {
        if (new Rows(reading.signs()).areSurelyLamps(cells)) {
            throw new Refusal(Text.LAMPS_OUTSIDE_BRACKETS).onLine(line);
        }
    }
}
