package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import lightsout.text.Refusal;

/** Makes the boards of one set of named fields: those of an object, or of a row in a sheet. */
record Level(List<Field> fields, Settings settings, Legend legend) {
    /** The names of a board's field, in the order in which they are tried. */
    static final List<String> NAMES = List.of("board", "bord", "grid", "cells", "lights");

    /** The names of a board's column in a sheet, which are more. */
    static final List<String> COLUMNS =
            List.of("board", "bord", "grid", "cells", "lights", "puzzle", "puzzel", "layout");

    /** Returns the boards under the first of these names that gives any. A tiny one yields to a larger. */
    List<Board> boards(List<String> names, Remarks remarks) throws Refusal {
        List<Board> best = List.of();
        Remarks onBest = remarks.draft();
        for (int i = 0; i < names.size() && Board.cells(best) < Board.SURE_CELLS; i++) {
            Remarks draft = remarks.draft();
            List<Board> boards = boardsNamed(names.get(i), draft);
            if (Board.cells(boards) > Board.cells(best)) {
                best = boards;
                onBest = draft;
            }
        }
        remarks.add(onBest);
        return best;
    }

    /** Returns the boards of the first field, whatever its name, that holds one of 3 by 3 or more, and says so. */
    List<Board> boardsUnderAnyName(Remarks remarks) {
        for (Field field : fields) {
            List<Board> boards = boardsIfAny(field, remarks.draft());
            if (!boards.isEmpty() && boards.get(0).isSure()) {
                remarks.otherName(field);
                return boards;
            }
        }
        return List.of();
    }

    /** Returns the boards of a field whose name does not promise one, and so none where others would be refused. */
    private List<Board> boardsIfAny(Field field, Remarks remarks) {
        try {
            return new Value(field, settings, legend).boards(remarks);
        } catch (Refusal refusal) {
            return List.of();
        }
    }

    /** Returns the boards of all fields with this name; there are two where the "},{" between levels was lost. */
    private List<Board> boardsNamed(String name, Remarks remarks) throws Refusal {
        List<Board> boards = new ArrayList<>();
        for (Field field : fields) {
            if (field.name().equals(name)) {
                boards.addAll(new Value(field, settings, legend).boards(remarks));
            }
        }
        return boards;
    }
}
