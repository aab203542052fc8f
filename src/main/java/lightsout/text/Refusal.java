package lightsout.text;

import java.util.ArrayList;
import java.util.List;

/** A command that is not carried out, with its reason. It is always thrown before anything has changed. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    /** A text, and the details for its gaps. */
    private record Sentence(Text text, Object[] details) {}

    /** The reason, and then any advice. */
    private final transient List<Sentence> sentences = new ArrayList<>();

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
        sentences.add(new Sentence(reason, details));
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

    /** Adds a sentence on what would help, and returns this refusal. */
    public Refusal advise(Text advice, Object... details) {
        sentences.add(new Sentence(advice, details));
        return this;
    }

    /** Returns why the command was refused. */
    public String reason(Language language) {
        List<String> said = new ArrayList<>();
        for (Sentence sentence : sentences) {
            said.add(language.say(sentence.text(), sentence.details()));
        }
        String why = String.join(" ", said);
        return line == 0 ? why : language.say(Text.ON_LINE, line, why);
    }

    /** Returns the whole message. That of an error starts with "Fout: ". */
    public String in(Language language) {
        return error ? language.say(Text.ERROR, reason(language)) : reason(language);
    }
}
