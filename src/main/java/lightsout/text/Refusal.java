package lightsout.text;

/** A command that is not carried out, with its reason. It is always thrown before anything has changed. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final Text reason;
    private final transient Object[] details;
    private boolean error = true;
    private int line; // the line of a text that it is about, or 0

    /** Makes a refusal whose details fill the gaps in its reason. */
    public Refusal(Text reason, Object... details) {
        super(reason.name(), null, false, false); // without a stack trace, which nobody is shown
        this.reason = reason;
        this.details = details;
    }

    /** Returns a refusal that is no error, for a command that has nothing to do. */
    public static Refusal notice(Text reason) {
        Refusal notice = new Refusal(reason);
        notice.error = false;
        return notice;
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
