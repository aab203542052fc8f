package lightsout.game;

/**
 * Says which level a puzzle is: the index of its pack among those that this run has opened, and its number there. It
 * is a replay if there was nothing left to win when it came, as when it was solved already.
 */
public record Origin(int packIndex, int number, boolean isReplay) {}
