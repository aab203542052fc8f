package lightsout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lightsout.additions.arguments.Flags;
import lightsout.additions.files.Disk;
import lightsout.console.Screen;

/** One whole run of the program inside the test's own JVM. */
public record Session(int status, String out, String err) {
    public static final Path RESOURCES = Path.of("src/test/resources");
    private static final Pattern PROMPT = Pattern.compile("[A-Z][\\w ]+( \\(.*?\\))?> ");

    /** Runs the program on this input, with the folder as both working folder and home. */
    public static Session run(InputStream in, Screen.Mode mode, Path folder, String... args) {
        return run(in, mode, folder, "", args);
    }

    /** Runs the program likewise, with this value of XDG_STATE_HOME. */
    public static Session run(InputStream in, Screen.Mode mode, Path folder, String stateHome, String[] args) {
        assertThat(mode == Screen.Mode.SCRIPT || folder.isAbsolute())
                .as("a terminal has a temporary home, as the game writes there")
                .isTrue();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Disk disk = new Disk(folder.toString(), Map.of("HOME", folder.toString(), "XDG_STATE_HOME", stateHome));
        System.setIn(in);
        int status = new Main(new Flags(args), out, err, mode, disk).run();
        return new Session(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a script that may use the files in this folder. */
    public static Session in(Path folder, String script, String... args) {
        return run(stream(script), Screen.Mode.SCRIPT, folder, args);
    }

    /** Runs the program as if a person typed this, with the folder as both working folder and home. */
    public static Session atTerminal(Path folder, String typed, String... args) {
        return run(stream(typed), Screen.Mode.TERMINAL, folder, args);
    }

    /** What happens while the program waits for input. It may run the program too, as another window. */
    public interface Pause {
        /** Does it. */
        void pass() throws IOException;
    }

    /** Runs the program at a terminal. Each part is a text that is typed, or a pause. */
    public static Session withPauses(Path folder, Object... parts) {
        List<InputStream> inputs = Stream.of(parts)
                .map(part -> part instanceof Pause pause ? during(pause) : stream((String) part))
                .toList();
        return run(new SequenceInputStream(Collections.enumeration(inputs)), Screen.Mode.TERMINAL, folder);
    }

    /** Returns an empty input that lets a pause pass when it is read. */
    private static InputStream during(Pause pause) {
        return new InputStream() {
            /** Lets the pause pass, and gives no input. */
            @Override
            public int read() throws IOException {
                InputStream ours = System.in;
                pause.pass();
                System.setIn(ours);
                return -1;
            }
        };
    }

    /** Runs a script that uses no files: its folder does not exist. */
    public static Session of(String script, String... args) {
        return of(script.getBytes(UTF_8), args);
    }

    /** Runs a script in any encoding that uses no files. */
    public static Session of(byte[] script, String... args) {
        return run(new ByteArrayInputStream(script), Screen.Mode.SCRIPT, Path.of("target/nowhere"), args);
    }

    /** Returns the script as a stream of UTF-8. */
    public static InputStream stream(String script) {
        return new ByteArrayInputStream(script.getBytes(UTF_8));
    }

    /** Returns the paths under a folder that have this ending, sorted. */
    public static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(ending)).sorted().toList();
        }
    }

    /** Returns the output from the top row of the last board on. */
    public String lastScreen() {
        return out.substring(out.lastIndexOf("\n\n") + 2);
    }

    /** Asserts that there is no control code and that, prompts aside, no line passes 80 columns or ends in a space. */
    public static void assertClean(String transcript) {
        assertThat(transcript).doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]");
        assertThat(transcript.lines().filter(line -> !PROMPT.matcher(line).lookingAt()))
                .allMatch(line -> line.length() <= 80 && !line.endsWith(" "));
    }
}
