package lightsout.additions.boards.lamps;

import lightsout.text.Refusal;
import lightsout.text.Text;

/** The part of the program that asks for boards. It decides the advice after a refusal: an option, or a flag. */
public enum Asker {
    MENUS,
    FILE_ARGUMENT,
    SOLVE,
    CHECK;

    /** Returns whether it takes several boards, and --size for all of them. */
    public boolean takesPacks() {
        return this == SOLVE || this == CHECK;
    }

    /** Returns the advice on how to set the two characters of a board. */
    Text howToSetSigns() {
        return this == MENUS ? Text.SIGNS_IN_MENU : Text.SIGNS_BY_FLAGS;
    }

    /** Returns the advice on how to make 0 the character of a lit lamp. */
    public Text howToSwapSigns() {
        return this == MENUS ? Text.SWAP_IN_MENU : Text.SWAP_BY_FLAGS;
    }

    /** Returns the advice on how to make every board a torus. */
    public Text howToSetTorus() {
        return this == MENUS ? Text.TORUS_IN_MENU : Text.TORUS_BY_FLAG;
    }

    /** Returns the refusal with the advice to give --size, if that flag binds here and one size fits all boards. */
    public Refusal adviseSize(Refusal refusal, boolean oneSizeFits) {
        return takesPacks() && oneSizeFits ? refusal.advise(Text.GIVE_SIZE) : refusal;
    }
}
