package lightsout.additions.arguments;

/** The flags that take no value. */
public enum Flag {
    HELP,
    VERSION,
    SOLVE,
    CHECK,
    TORUS,
    ALL_ON,
    JSON
}
