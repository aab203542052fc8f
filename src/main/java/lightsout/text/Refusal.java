package lightsout.text;

/** A command that is not carried out, with its reason. It is always thrown before anything has changed. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final Text reason;
    private final transient Object[] details;
    private final boolean error;

    /** The line of a text that it is about, or 0. */
    private int line;

    /** Makes a refusal whose details fill the gaps in its reason. */
    public Refusal(Text reason, Object... details) {
        this(true, reason, details);
    }

    /** Makes a refusal that is an error or only a notice. It has no stack trace, as nobody is shown one. */
    private Refusal(boolean error, Text reason, Object... details) {
        super(reason.name(), null, false, false);
        this.error = error;
        this.reason = reason;
        this.details = details;
    }

    /** Returns a refusal that is no error, for a command that has nothing to do. */
    public static Refusal notice(Text reason) {
        return new Refusal(false, reason);
    }

    /** Says which line of a text this refusal is about, and returns it. */
    public Refusal onLine(int number) {
        line = number;
        return this;
    }

    /** Returns the line that it is about, or 0. */
    public int line() {
        return line;
    }

    /** Returns why the command was refused. */
    public String reason(Language language) {
        String why = language.say(reason, details);
        return line == 0 ? why : language.say(Text.ON_LINE, line, why);
    }

    /** Returns the whole message. That of an error starts with "Fout: ". */
    public String in(Language language) {
        return error ? language.say(Text.ERROR, reason(language)) : reason(language);
    }
}
