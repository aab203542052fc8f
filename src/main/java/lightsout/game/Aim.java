package lightsout.game;

/** What a solution must reach. The game aims at all lamps off; only --solve and --check can ask for all on. */
public enum Aim {
    ALL_OFF,
    ALL_ON
}
