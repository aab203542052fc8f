package lightsout.boards.lamps;

import java.util.Optional;
import lightsout.game.Geometry;

/** One reading of one text: what the user has given with it, and the lines that were skipped. */
public final class Reading {
    /** What asks for the boards, which decides what can be advised after a refusal. */
    public enum Asker {
        MENUS,
        FILE_ARGUMENT,
        SOLVE,
        CHECK;

        /** Returns whether it takes a pack of boards, and --size with that. */
        boolean takesPacks() {
            return this == SOLVE || this == CHECK;
        }
    }

    private final Signs signs;
    private final boolean torus;
    private final Optional<Geometry> size;
    private final Asker asker;
    private final Skipped skipped = new Skipped();
    private boolean several;

    /** Starts a reading with these signs, with or without a torus set, and with the size of --size if given. */
    public Reading(Signs signs, boolean torus, Optional<Geometry> size, Asker asker) {
        this.signs = signs;
        this.torus = torus;
        this.size = size;
        this.asker = asker;
        this.several = asker.takesPacks();
    }

    /** Returns a new reading for a string that holds one board, such as the value of a level's field. */
    public Reading ofOneBoard() {
        Reading inner = new Reading(signs, torus, size, asker);
        inner.several = false;
        return inner;
    }

    /** Returns how lamps are written. */
    public Signs signs() {
        return signs;
    }

    /** Returns whether the user has set the torus. */
    public boolean torus() {
        return torus;
    }

    /** Returns the height and the width that every board must have, if --size was given. */
    public Optional<Geometry> size() {
        return size;
    }

    /** Returns whether --size was given, and this many lamps fill exactly one such board. */
    public boolean fillsGivenSize(int lamps) {
        return size.isPresent() && lamps == size.get().height() * size.get().width();
    }

    /** Returns whether the text may hold several boards. */
    public boolean takesSeveral() {
        return several;
    }

    /** Returns what asks for the boards. */
    Asker asker() {
        return asker;
    }

    /** Notes a title as skipped, except for --check, to which titles are the names of levels. */
    public void skipTitle(int line, String title) {
        if (asker != Asker.CHECK) {
            skipped.add(line, title);
        }
    }

    /** Returns the lines that have given no board so far. */
    public Skipped skipped() {
        return skipped;
    }
}
