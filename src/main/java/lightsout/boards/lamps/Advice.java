package lightsout.boards.lamps;

import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Adds to a refusal what would settle it: a flag on the command line, and an option in the menus. */
public record Advice(Reading reading) {
    /** A board has a sign for on and one for off. */
    private static final int TWO_SIGNS = 2;

    /** Returns the refusal of a cell that is no lamp, in a text whose rows use these signs. */
    public Refusal noLamp(String cell, String used) {
        Refusal refusal = new Refusal(Text.NOT_A_LAMP, Chars.quoted(cell));
        if (cell.length() == 1 && Chars.canBeLamp(cell.charAt(0)) && areTwoSigns(used)) {
            return setSigns(refusal);
        }
        return refusal.advise(Strings.hasOnly(cell, "-0123456789") ? Text.NO_NUMBERS : Text.WRITE_AS);
    }

    /** Returns the refusal of two signs that mean the same, as # and O do, in a board that uses these signs. */
    Refusal sameMeaning(char one, char other, String used) {
        Text meaning = reading.signs().isLit(one) ? Text.ON : Text.OFF;
        Refusal refusal = new Refusal(Text.SAME_MEANING, Signs.written(one), Signs.written(other), meaning);
        boolean settable = Chars.canBeLamp(one) && Chars.canBeLamp(other) && areTwoSigns(used);
        return settable ? setSigns(refusal) : refusal.advise(Text.WRITE_AS);
    }

    /** Adds how the two signs of a board are set. */
    private Refusal setSigns(Refusal refusal) {
        return refusal.advise(inMenus() ? Text.SIGNS_IN_MENU : Text.SIGNS_BY_FLAGS);
    }

    /** Adds how 0 is made the sign of a lit lamp. */
    public Refusal swapSigns(Refusal refusal) {
        return refusal.advise(inMenus() ? Text.SWAP_IN_MENU : Text.SWAP_BY_FLAGS);
    }

    /** Adds how the torus is set. */
    public Refusal setTorus(Refusal refusal) {
        return refusal.advise(inMenus() ? Text.TORUS_IN_MENU : Text.TORUS_BY_FLAG);
    }

    /** Adds what ends a doubt about the shape of boards: slashes, and --size where that binds. */
    public Refusal stateShape(Refusal refusal) {
        boolean sizeHelps = reading.asker().takesPacks() && reading.size().isEmpty();
        return refusal.advise(sizeHelps ? Text.SLASHES_OR_SIZE : Text.USE_SLASHES);
    }

    /** Adds that a size line confirms a typed grid as it was read, and what settles any other shape. */
    public Refusal confirmGrid(Refusal refusal, Board read) {
        return stateShape(refusal.advise(Text.ADD_SIZE_LINE, read.height(), read.width()));
    }

    /** Returns whether the user is in the menus, where flags cannot be given. */
    private boolean inMenus() {
        return reading.asker() == Reading.Asker.MENUS;
    }

    /** Returns whether there are no more than two different signs, as in "212111212". */
    private static boolean areTwoSigns(String used) {
        return used.chars().distinct().limit(TWO_SIGNS + 1).count() <= TWO_SIGNS;
    }
}
