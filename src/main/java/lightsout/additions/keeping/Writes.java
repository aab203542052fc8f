package lightsout.additions.keeping;

import java.util.HashSet;
import java.util.Set;
import lightsout.console.Screen;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Makes the writes that the player has not asked for. One that fails stops nothing, and is said only once. */
final class Writes {
    /** What the game writes by itself. */
    enum Kind {
        SOLVED_BOARD,
        GAME,
        PLACE
    }

    /** One write to the disk. */
    interface Write {
        /** Writes, or refuses with the reason why it cannot. */
        void run() throws Refusal;
    }

    private final Screen screen;

    /** The kinds of write that failed at their last try. */
    private final Set<Kind> failing = new HashSet<>();

    /** Whether the player was warned and no write has worked since; a full disk then needs no second warning. */
    private boolean warned;

    /** Starts without a failure. */
    Writes(Screen screen) {
        this.screen = screen;
    }

    /** Makes a write, warns if this kind of write has just begun to fail, and returns whether it has worked. */
    boolean attempt(Kind kind, Write write) {
        try {
            write.run();
            failing.remove(kind);
            warned = false;
            return true;
        } catch (Refusal failure) {
            if (!failing.contains(kind) && !warned) {
                screen.say(Text.NOT_KEPT, failure.reason(screen.language()));
                warned = true;
            }
            failing.add(kind);
            return false;
        }
    }
}
