package lightsout.game;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/**
 * The game: board, parameters and solution, with one method per menu option. It never reads or prints.
 *
 * <p>The grids are indexed [row][column] with A1 at [0][0]. They always have the largest size, and are false outside
 * the board. Every move also flips its cell in the solution, so a solution that was right stays right. Other classes
 * get and give a set of cells as a BitSet; see {@link Cell#bit}.
 */
public final class Puzzle {
    private static final int PEN_LIGHTS = 1;
    private static final int PEN_DARKENS = 2;
    private static final int FIRST_LEVEL = 3;

    public static final int USUAL_SIDE = 5;
    public static final char USUAL_ON = 'X';
    public static final char USUAL_OFF = '.';

    public static final Range HEIGHTS = new Range(Text.HEIGHT, 1, Cell.MAX_SIDE);
    public static final Range WIDTHS = new Range(Text.WIDTH, 1, Cell.MAX_SIDE);
    public static final Range PERCENTAGES = new Range(Text.PERCENTAGE, 0, 100);
    public static final Range PENS = new Range(Text.PEN, 0, PEN_DARKENS);

    // The board and its solution
    private final boolean[][] lamps = new boolean[Cell.MAX_SIDE][Cell.MAX_SIDE];
    private final boolean[][] solution = new boolean[Cell.MAX_SIDE][Cell.MAX_SIDE];
    private boolean hasSolution = true;
    private long counter;
    private Cell cursor = new Cell(0, 0);
    private final Lcg random;

    // The parameters; the geometry is height, width and torus
    private Geometry geometry;
    private int percentage = 50;
    private char on = USUAL_ON;
    private char off = USUAL_OFF;
    private int pen;

    // For the additions

    /** The cells played an odd number of times since the starting position. */
    private final BitSet played = new BitSet();

    /** Whether the starting position is only what a changed size or torus left behind. */
    private boolean leftOver;

    /** Which level of a pack the puzzle is, if it came as one. */
    private Optional<Origin> origin = Optional.empty();

    private final History history;
    private Solver solver;

    /** Makes a dark board of this size; the seed decides all random puzzles. */
    public Puzzle(long seed, Geometry geometry) {
        this.geometry = geometry;
        random = new Lcg(seed);
        history = new History(snapshot());
    }

    // ---- The assignment: Parameters ----

    /** Hoogte: sets the height; rows come and go at the top. */
    public void setHeight(int height) throws Refusal {
        reshape(new Geometry(HEIGHTS.check(height), geometry.width(), geometry.torus()));
    }

    /** Breedte: sets the width; columns come and go on the right. */
    public void setWidth(int width) throws Refusal {
        reshape(new Geometry(geometry.height(), WIDTHS.check(width), geometry.torus()));
    }

    /** Torus: sets whether opposite edges touch; the lamps stay. */
    public void setTorus(boolean torus) {
        reshape(new Geometry(geometry.height(), geometry.width(), torus));
    }

    /** Percentage: sets the chance that Random lights a lamp. */
    public void setPercentage(int percentage) throws Refusal {
        this.percentage = PERCENTAGES.check(percentage);
    }

    /** Aan: sets the character of a lit lamp. */
    public void setOn(String text) throws Refusal {
        setCharacters(text, String.valueOf(off));
    }

    /** Uit: sets the character of a dark lamp. */
    public void setOff(String text) throws Refusal {
        setCharacters(String.valueOf(on), text);
    }

    /** Sets both characters at once, so that they can trade places. */
    public void setCharacters(String onText, String offText) throws Refusal {
        if (lampCharacter(onText) == lampCharacter(offText)) {
            throw new Refusal(Text.SAME_CHARACTER, Chars.quoted(onText));
        }
        on = onText.charAt(0);
        off = offText.charAt(0);
    }

    /** Pen: sets what the cursor does to the cells that it moves onto. */
    public void setPen(int pen) throws Refusal {
        this.pen = PENS.check(pen);
    }

    // ---- The assignment: Tekenen ----

    /** Schoon: turns all lamps off, and remembers the empty solution. */
    public void clear() {
        startWith(new BitSet());
        remember(new BitSet());
    }

    /** Random: lights each lamp by chance, and returns whether the new board has a solution. */
    public boolean randomize() {
        BitSet lit = new BitSet();
        for (Cell cell : geometry.cells()) {
            lit.set(cell.bit(), random.below(100) < percentage);
        }
        startWith(lit);
        return solver().isSolvable(lit);
    }

    /** Toggle: flips only these lamps, which starts a new puzzle, and leaves the cursor on the last. */
    public void toggle(List<Cell> cells) throws Refusal {
        requireOnBoard(cells);
        for (Cell cell : cells) {
            cursor = cell;
            flipAtCursor();
        }
    }

    /** W, A, S and Z: moves the cursor for each of these capitals in turn, and toggles for each O between them. */
    public void moveCursor(String keys) {
        for (char key : keys.toCharArray()) {
            switch (key) {
                case 'W' -> shiftCursor(1, 0);
                case 'A' -> shiftCursor(0, -1);
                case 'S' -> shiftCursor(0, 1);
                case 'Z' -> shiftCursor(-1, 0);
                case 'O' -> flipAtCursor();
                default -> {} // a blank
            }
        }
    }

    /** Genereer: plays and remembers this many different cells, and returns the true fewest moves. */
    public int generate(int count) throws Refusal {
        Generator.Attempt attempt = Generator.generate(solver(), difficulties().check(count), random);
        startWith(geometry.flippedByAll(attempt.moves()));
        remember(attempt.moves());
        return attempt.fewest();
    }

    // ---- The assignment: Puzzel ----

    /** Is told of each automatic move just after it was made; the Screen is one, and shows that step. */
    public interface Watcher {
        /** Shows the board after a move, which is one of this many in all. */
        void moved(Cell cell, int movesInAll) throws IOException;

        /** Shows the case that Los op has found: the present bottom row calls for these moves in the top row. */
        void foundCase(List<Cell> topRow) throws IOException;
    }

    /** Doe zet: makes all these moves, or none if one is off the board. */
    public void move(List<Cell> cells) throws Refusal {
        requireOnBoard(cells);
        for (Cell cell : cells) {
            press(cell);
        }
    }

    /** Volg: moves under each lit lamp until only the bottom row is left, which a torus does not have. */
    public void chase(Watcher watcher) throws Refusal, IOException {
        requireLitLamp();
        if (geometry.torus()) {
            throw new Refusal(Text.CHASE_ON_TORUS);
        }
        List<Cell> moves = Chase.down(geometry, lamps());
        playAll(moves, moves.size(), watcher);
    }

    /** Los op: solves the flat 5 by 5 by the case table, and any other board by a shortest solution. */
    public Answer solve(Watcher watcher) throws Refusal, IOException {
        if (!geometry.equals(Chase.CLASSIC)) {
            Answer answer = shortest(); // which remembers it, for play
            return answer.solvable() ? play(watcher) : answer;
        }
        requireLitLamp();
        Answer answer = answer(Aim.ALL_OFF);
        if (answer.solvable()) {
            Chase.Plan plan = Chase.classic(lamps());
            playAll(plan.chase(), plan.size(), watcher);
            if (!isDark()) {
                watcher.foundCase(plan.topRow());
                playAll(plan.topRow(), plan.size(), watcher);
                playAll(plan.chaseAgain(), plan.size(), watcher);
            }
        }
        return answer;
    }

    /** Speel: plays the remembered solution, or a shortest one if there is none. */
    public Answer play(Watcher watcher) throws Refusal, IOException {
        requireLitLamp();
        Answer answer = hasSolution ? new Answer(setOf(solution), new BitSet(), solver().solutions()) : shortest();
        if (answer.solvable()) {
            playAll(geometry.cells(answer.moves()), answer.moves().cardinality(), watcher);
        }
        return answer;
    }

    // ---- What those options share ----

    /** Makes one move: flips the lamps around the cell, flips the cell in the solution, and counts. */
    private void press(Cell cell) {
        flipAll(lamps, geometry.flippedBy(cell));
        flip(solution, cell);
        played.flip(cell.bit());
        counter++;
    }

    /** Makes these moves and shows each one; the number of moves of the whole command sets the pace. */
    private void playAll(List<Cell> moves, int movesInAll, Watcher watcher) throws IOException {
        for (Cell cell : moves) {
            press(cell);
            watcher.moved(cell, movesInAll);
        }
    }

    /** Moves the cursor by one cell, and lets the pen work on the cell that it moves onto. */
    private void shiftCursor(int up, int right) {
        Cell from = cursor;
        cursor = geometry.neighbour(from, up, right);
        boolean lit = lamps[cursor.row()][cursor.column()];
        if (cursor.bit() != from.bit() && pen == (lit ? PEN_DARKENS : PEN_LIGHTS)) {
            flipAtCursor();
        }
    }

    /** Flips the lamp under the cursor, which starts a new puzzle. */
    private void flipAtCursor() {
        flip(lamps, cursor);
        startHere();
    }

    /** Starts a new puzzle with the lamps that still fit, unless size and torus stay the same. */
    private void reshape(Geometry wanted) {
        if (!wanted.equals(geometry)) {
            setGeometry(wanted);
            startWith(lamps());
            leftOver = true;
        }
    }

    /** Sets size and torus, and keeps the cursor on the board. */
    private void setGeometry(Geometry wanted) {
        geometry = wanted;
        cursor = new Cell(Math.min(cursor.row(), wanted.height() - 1), Math.min(cursor.column(), wanted.width() - 1));
    }

    /** Starts a new puzzle with these lamps. */
    private void startWith(BitSet lit) {
        copyInto(lit, lamps);
        startHere();
    }

    /** Makes the present lamps the starting position of a new puzzle, with no solution remembered. */
    private void startHere() {
        played.clear();
        hasSolution = false;
        leftOver = false;
        origin = Optional.empty();
        counter = 0;
    }

    /** Keeps these moves, which must clear the present lamps, as the solution. */
    private void remember(BitSet moves) {
        copyInto(moves, solution);
        hasSolution = true;
    }

    /** Refuses the cells if one of them is off the board. */
    private void requireOnBoard(List<Cell> cells) throws Refusal {
        for (Cell cell : cells) {
            if (!geometry.contains(cell)) {
                throw new Refusal(Text.OFF_THE_BOARD, cell, geometry.last());
            }
        }
    }

    /** Refuses a dark board, on which there is nothing to solve. */
    private void requireLitLamp() throws Refusal {
        if (isDark()) {
            throw Refusal.notice(Text.ALREADY_DARK);
        }
    }

    /** Returns the text's one character, or refuses a text that cannot be shown as a lamp. */
    private static char lampCharacter(String text) throws Refusal {
        if (text.length() != 1 || !Chars.canBeLamp(text.charAt(0))) {
            throw new Refusal(Text.BAD_CHARACTER, Chars.quoted(text));
        }
        return text.charAt(0);
    }

    /** Flips one cell of a grid, without its neighbours. */
    private static void flip(boolean[][] grid, Cell cell) {
        grid[cell.row()][cell.column()] ^= true;
    }

    /** Flips each cell of a set in a grid. */
    private static void flipAll(boolean[][] grid, BitSet set) {
        for (int bit = set.nextSetBit(0); bit >= 0; bit = set.nextSetBit(bit + 1)) {
            flip(grid, Cell.ofBit(bit));
        }
    }

    /** Returns the true cells of a grid that lie on the board. */
    private BitSet setOf(boolean[][] grid) {
        BitSet set = new BitSet();
        for (int row = 0; row < geometry.height(); row++) {
            for (int column = 0; column < geometry.width(); column++) {
                if (grid[row][column]) {
                    set.set(new Cell(row, column).bit());
                }
            }
        }
        return set;
    }

    /** Overwrites the whole grid with the set, outside the board too. */
    private static void copyInto(BitSet set, boolean[][] grid) {
        for (boolean[] row : grid) {
            Arrays.fill(row, false);
        }
        flipAll(grid, set);
    }

    // ---- What the screen shows ----

    /** Returns the height, the width and whether the board is a torus. */
    public Geometry geometry() {
        return geometry;
    }

    /** Returns the lit lamps, as a new set. */
    public BitSet lamps() {
        return setOf(lamps);
    }

    /** Returns the number of moves since the starting position, automatic ones too. */
    public long counter() {
        return counter;
    }

    /** Returns the cell that the cursor is on. */
    public Cell cursor() {
        return cursor;
    }

    /** Returns the chance that Random lights a lamp. */
    public int percentage() {
        return percentage;
    }

    /** Returns the character of a lit lamp. */
    public char on() {
        return on;
    }

    /** Returns the character of a dark lamp. */
    public char off() {
        return off;
    }

    /** Returns the pen: 0 for none, 1 if it lights and 2 if it darkens. */
    public int pen() {
        return pen;
    }

    /** Returns the numbers of moves that Genereer takes on this board. */
    public Range difficulties() {
        return new Range(Text.DIFFICULTY, 0, geometry.size());
    }

    /** Returns whether all lamps are off. */
    public boolean isDark() {
        return lamps().isEmpty();
    }

    // ---- Additions: the solver, levels, saving and undo ----

    /** Kortste: returns and remembers a shortest solution, or returns the proof; it makes no move. */
    public Answer shortest() throws Refusal {
        requireLitLamp();
        Answer answer = answer(Aim.ALL_OFF);
        if (answer.solvable()) {
            remember(answer.moves());
        }
        return answer;
    }

    /** Hint: returns a shortest solution, any move of which will do, or the proof; nothing changes. */
    public Answer hint() throws Refusal {
        requireLitLamp();
        return answer(Aim.ALL_OFF);
    }

    /** Returns a shortest way to reach the aim, or the proof that there is none. */
    public Answer answer(Aim aim) {
        return solver().solve(lampsToFlip(aim));
    }

    /** Returns a quick test of whether lamps on this board have a solution; it does not look for the shortest. */
    public static Predicate<BitSet> hasSolutionOn(Geometry board) {
        return new Solver(board)::isSolvable;
    }

    /** Returns the lamps that are not yet as they should be: the lit ones, or for all on the dark ones. */
    public BitSet lampsToFlip(Aim aim) {
        BitSet wrong = lamps();
        for (int row = 0; aim == Aim.ALL_ON && row < geometry.height(); row++) {
            wrong.flip(new Cell(row, 0).bit(), new Cell(row, geometry.width()).bit());
        }
        return wrong;
    }

    /** Returns the fewest moves that lead from the starting position to the present one. */
    public int fewestFromStart() {
        return solver().shorten(played).cardinality();
    }

    /** Returns the solver for the present size and torus; making a new one takes about a millisecond. */
    private Solver solver() {
        if (solver == null || !solver.geometry().equals(geometry)) {
            solver = new Solver(geometry);
        }
        return solver;
    }

    /** Begin: goes back to the starting position. A move that is made twice undoes itself. */
    public void restart() {
        for (Cell cell : geometry.cells(played)) {
            press(cell);
        }
        counter = 0;
    }

    /** Returns the fewest moves of the starting position; 0 if it has no solution, or is lit and only left over. */
    private int level() {
        if (leftOver && !isDark()) {
            return 0;
        }
        return solver().solve(snapshot().start()).moves().cardinality();
    }

    /** What Nieuw has started: the puzzle's minimum, and whether a win has brought no harder puzzle. */
    public record Started(int fewest, boolean topLevel) {}

    /** Nieuw: starts a puzzle as hard as this one was, or one move harder on a dark board. */
    public Started newPuzzle() {
        int level = level();
        boolean won = isDark();
        int aim = Math.max(FIRST_LEVEL, won ? level + 1 : level);
        BitSet moves = Generator.level(solver(), aim, level, random);
        startWith(geometry.flippedByAll(moves));
        remember(moves);
        return new Started(moves.cardinality(), won && moves.cardinality() <= level);
    }

    /** Invoer: starts a new puzzle on this board with these lamps. */
    public void enter(Geometry board, BitSet lit) {
        setGeometry(board);
        startWith(lit);
    }

    /** Returns which level of a pack the puzzle is, if any. */
    public Optional<Origin> origin() {
        return origin;
    }

    /** Marks the puzzle as this level of a pack, until a new puzzle begins. */
    public void setOrigin(Origin level) {
        origin = Optional.of(level);
    }

    /** Returns a copy of the game for Bewaar and undo, without cursor, percentage, characters and pen. */
    public Snapshot snapshot() {
        Optional<BitSet> remembered = hasSolution ? Optional.of(setOf(solution)) : Optional.empty();
        return new Snapshot(geometry, lamps(), (BitSet) played.clone(), remembered, counter, leftOver, origin);
    }

    /** Brings back a game from {@link #snapshot}; the cursor moves only if it would fall off the board. */
    public void restore(Snapshot state) {
        setGeometry(state.geometry());
        copyInto(state.lamps(), lamps);
        played.clear();
        played.or(state.played());
        copyInto(state.solution().orElse(new BitSet()), solution);
        hasSolution = state.solution().isPresent();
        counter = state.counter();
        leftOver = state.leftOver();
        origin = state.origin();
    }

    /** What undo or redo has brought back. */
    public enum Restored {
        NOTHING,
        SAME_PUZZLE,
        OTHER_PUZZLE
    }

    /** Makes all that has changed since the last call one step for undo. */
    public void endStep() {
        history.add(snapshot());
    }

    /** Takes the last step back, and returns what that has brought back. */
    public Restored undo() {
        return restoreStep(history.back());
    }

    /** Takes again the step that was undone last, and returns what that has brought back. */
    public Restored redo() {
        return restoreStep(history.forward());
    }

    /** Restores a state from the history, if there was one, and returns what that has brought back. */
    private Restored restoreStep(Optional<Snapshot> state) {
        if (state.isEmpty()) {
            return Restored.NOTHING;
        }
        boolean same = state.get().isSamePuzzle(snapshot());
        restore(state.get());
        return same ? Restored.SAME_PUZZLE : Restored.OTHER_PUZZLE;
    }
}
