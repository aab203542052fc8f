package lightsout.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Undo and redo in bounded memory: whole states, and the index of the present one. */
final class History {
    static final int MAX_STEPS = 1000;

    private final List<Snapshot> states = new ArrayList<>();
    private int present;

    /** Starts with one state and no steps. */
    History(Snapshot first) {
        states.add(first);
    }

    /** Adds a state as a new step, unless it is the same game as the present one. What could be redone is dropped. */
    void add(Snapshot state) {
        if (state.isSameGame(states.get(present))) {
            states.set(present, state); // only leftOver and origin can differ, which is no step of its own
            return;
        }
        states.subList(present + 1, states.size()).clear();
        states.add(state);
        if (states.size() > MAX_STEPS + 1) {
            states.remove(0);
        }
        present = states.size() - 1;
    }

    /** Goes one step back and returns the state there, or nothing if this is the first. */
    Optional<Snapshot> back() {
        if (present == 0) {
            return Optional.empty();
        }
        present--;
        return Optional.of(states.get(present));
    }

    /** Goes one step forward and returns the state there, or nothing if this is the last. */
    Optional<Snapshot> forward() {
        if (present == states.size() - 1) {
            return Optional.empty();
        }
        present++;
        return Optional.of(states.get(present));
    }
}
