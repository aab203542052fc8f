package lightsout.console;

/** The flags that take no value. */
public enum Flag {
    HELP,
    VERSION,
    SOLVE,
    TORUS,
    ALL_ON,
    JSON
}
