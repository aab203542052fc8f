package lightsout.additions.arguments;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Writes to stderr: what ends the program, and the remarks of --solve. */
public final class Errors {
    private final PrintStream err;
    private final Language language;

    /** Makes a writer on this stream, in UTF-8 whatever the locale. */
    public Errors(OutputStream err, Language language) {
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
        this.language = language;
    }

    /** Writes a text, with these details in its gaps and without control codes. */
    public void say(Text text, Object... details) {
        err.print(language.say(text, details) + "\n");
    }

    /** Writes why something was refused. */
    public void refused(Refusal refusal) {
        err.print(refusal.in(language) + "\n");
    }

    /** Writes why reading or writing has failed. */
    public void failed(IOException failure) {
        String cause = failure.getMessage() == null ? language.say(Text.NO_REASON) : failure.getMessage();
        refused(new Refusal(Text.STREAM_FAILED, cause));
    }
}
