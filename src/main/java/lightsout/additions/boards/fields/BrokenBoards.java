package lightsout.additions.boards.fields;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Refuses a board that its spelling has broken: by a "#" that is no comment, or into strings that are not joined. */
record BrokenBoards(Values values) {
    /** Returns the "#", such as that of "#TODO", without which a value would be a list of rows; else none. */
    Optional<LooseHashes.Hash> hashThatBreaks(Node value) {
        Optional<LooseHashes.Reading> reading = Values.unwrapped(value).withoutHashes();
        if (reading.isEmpty() || values.isOnlyLamps(value)) {
            return Optional.empty();
        }
        Node rows = reading.get().list();
        boolean wouldBeBoard = rows.items().size() > 1 && values.isBoardOfOnlyLamps(rows);
        return wouldBeBoard ? Optional.of(reading.get().first()) : Optional.empty();
    }

    /** Refuses the first of these boards that is broken. */
    void refuse(List<Node> boards) throws Refusal {
        Set<Node> all = new HashSet<>(boards);
        Set<Node> searched = new HashSet<>();
        for (Node board : boards) {
            Optional<LooseHashes.Hash> hash = hashThatBreaks(board);
            if (hash.isPresent()) {
                throw new Refusal(Text.HASH_IN_ROWS, Chars.quoted(hash.get().word()))
                        .onLine(hash.get().line());
            }
            boolean isFieldInBrackets = !board.key().isEmpty() && !board.isOutermost();
            if (isFieldInBrackets && board.parent().hasItemsWithoutKey() && searched.add(board.parent())) {
                refuseLooseRows(board.parent(), all);
            }
        }
    }

    /** Refuses lamps without a key behind a board's string that may go on, as in {"board": "010" "111" "010"}. */
    private void refuseLooseRows(Node object, Set<Node> boards) throws Refusal {
        int width = 0; // of the last board, if it may go on
        for (Node item : object.items()) {
            if (!item.key().isEmpty() && boards.contains(item)) {
                width = values.widthAsPiece(item);
            } else if (Levels.isNamedAsNoLevel(item)) {
                width = 0; // what follows is the rest of a solution
            } else if (width > 0 && item.key().isEmpty() && !boards.contains(item) && mayBeNextRow(item, width)) {
                throw new Refusal(Text.LOOSE_ROW, Chars.quoted(item.written())).onLine(item.line());
            }
        }
    }

    /** Returns whether a value is lamps in quotes, or a row of this width; a bare "..." or 100 may be anything. */
    private boolean mayBeNextRow(Node value, int width) {
        return values.isOnlyLamps(value) && (value.isQuoted() || values.widthAsPiece(value) == width);
    }
}
