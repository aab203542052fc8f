package lightsout.game;

import lightsout.text.Refusal;
import lightsout.text.Text;

/** The least and the most that a number may be, for its prompt and for its check. */
public record Range(Text name, int least, int most) {
    /** Returns whether a value lies in the range. */
    public boolean contains(int value) {
        return value >= least && value <= most;
    }

    /** Returns the value if it lies in the range, and refuses it otherwise. */
    int check(int value) throws Refusal {
        if (!contains(value)) {
            throw new Refusal(Text.OUT_OF_RANGE, name, value, least, most);
        }
        return value;
    }
}
