package lightsout.game;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The way to solve by hand: chase the lamps down to the bottom row, and on 5 by 5 look that row up. */
final class Chase {
    /** The one board that the case table is for. */
    static final Geometry CLASSIC = new Geometry(5, 5, false);

    /** The three series of moves of the 5 by 5 method. */
    record Plan(List<Cell> chase, List<Cell> topRow, List<Cell> chaseAgain) {
        /** Returns the number of moves in all. */
        int size() {
            return chase.size() + topRow.size() + chaseAgain.size();
        }
    }

    /** Is never called: all methods are static. */
    private Chase() {}

    /** Returns the moves of Volg on a flat board, under each lit lamp in reading order, and makes them on the set. */
    static List<Cell> down(Geometry geometry, BitSet lamps) {
        List<Cell> moves = new ArrayList<>();
        for (Cell cell : geometry.cells()) {
            if (cell.row() > 0 && lamps.get(cell.bit())) {
                Cell below = geometry.neighbour(cell, -1, 0);
                moves.add(below);
                lamps.xor(geometry.flippedBy(below));
            }
        }
        return moves;
    }

    /** Returns the moves that solve a solvable 5 by 5, and makes them on the set. */
    static Plan classic(BitSet lamps) {
        List<Cell> chase = down(CLASSIC, lamps);
        List<Cell> topRow = new ArrayList<>();
        for (char letter : topRowFor(lamps).toCharArray()) {
            Cell move = new Cell(CLASSIC.height() - 1, letter - 'A');
            topRow.add(move);
            lamps.xor(CLASSIC.flippedBy(move));
        }
        return new Plan(chase, topRow, down(CLASSIC, lamps));
    }

    /** Returns the columns to play in the top row, for the lit columns of the bottom row. */
    private static String topRowFor(BitSet lamps) {
        StringBuilder lit = new StringBuilder();
        for (Cell cell : CLASSIC.cells(lamps)) {
            lit.append(cell.letter());
        }
        return switch (lit.toString()) {
            case "" -> "";
            case "AE" -> "AB";
            case "BD" -> "AD";
            case "ABC" -> "B";
            case "CDE" -> "D";
            case "ACD" -> "E";
            case "BCE" -> "A";
            case "ABDE" -> "C";
            default -> throw new IllegalArgumentException("no solution for bottom row " + lit);
        };
    }
}
