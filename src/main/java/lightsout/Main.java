// Lights Out, by the Lights Out maintainers, 2026-12-25.
// Programmeermethoden 2022 (Leiden University), third assignment.
package lightsout;

import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import lightsout.console.Batch;
import lightsout.console.Dialogue;
import lightsout.console.Input;
import lightsout.console.SaveAndLoad;
import lightsout.console.Screen;
import lightsout.files.Disk;
import lightsout.game.Puzzle;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Flags, wiring and the loop: show, leesoptie, dispatch. */
public final class Main {
    static final String VERSION = "1.1.0";
    static final String MAKERS = "Lights Out maintainers";
    static final String DATE = "2026-12-25";
    static final String COMMAND = "java -jar lightsout.jar";

    private static final long SCRIPT_SEED = 42;
    private static final int FAILED = 1;
    private static final int BAD_FLAG = 2;

    /** Is never called: all methods are static. */
    private Main() {}

    /** Plays on standard input and output; --help explains the arguments. */
    public static void main(String[] args) {
        System.setProperty("jdk.console", "java.base"); // without it, JDK 22 to 24 have a console for pipes too
        Screen.Mode mode = System.console() == null ? Screen.Mode.SCRIPT : Screen.Mode.ofTerminal(System.getenv());
        int status = run(new Flags(args), new FileOutputStream(FileDescriptor.out), System.err, mode, new Disk());
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Runs the whole program with this output, and returns the exit code. */
    static int run(Flags flags, OutputStream out, OutputStream errors, Screen.Mode mode, Disk disk) {
        PrintStream err = new PrintStream(errors, true, StandardCharsets.UTF_8);
        Language language = flags.language;
        long seed = flags.seed.orElse(mode == Screen.Mode.SCRIPT ? SCRIPT_SEED : System.currentTimeMillis());
        Puzzle puzzle = new Puzzle(seed, flags.torus);
        try {
            flags.check();
            puzzle.setCharacters(flags.on, flags.off);
        } catch (Refusal refusal) {
            err.print(refusal.in(language) + "\n" + language.say(Text.USAGE, COMMAND, COMMAND) + "\n");
            return BAD_FLAG;
        }
        try {
            return start(flags, seed, puzzle, new Screen(out, mode, language, puzzle), err, disk);
        } catch (Refusal refusal) {
            err.print(refusal.in(language) + "\n");
        } catch (IOException failure) {
            Object cause = failure.getMessage() == null ? Text.NO_REASON : failure.getMessage();
            err.print(new Refusal(Text.STREAM_FAILED, cause).in(language) + "\n");
        }
        return FAILED;
    }

    /** Does what the flags ask for: help, version, --solve or else the game. Returns the exit code. */
    private static int start(Flags flags, long seed, Puzzle puzzle, Screen screen, PrintStream err, Disk disk)
            throws IOException, Refusal {
        if (flags.help) {
            screen.say(Text.USAGE, COMMAND, COMMAND);
        } else if (flags.version) {
            screen.say(Text.VERSION, VERSION);
        } else if (flags.solve) {
            Batch.Wishes wishes = new Batch.Wishes(flags.language, flags.torus, flags.allOn, flags.json);
            return new Batch(puzzle, screen, err, disk, wishes).run(flags.sources);
        } else {
            screen.say(Text.INFO, VERSION, DATE, MAKERS, seed);
            play(flags, puzzle, screen, disk);
        }
        screen.showMessages();
        screen.flush();
        return 0;
    }

    /** Plays until Stoppen or the end of input. A FILE that cannot be loaded is refused before any output. */
    private static void play(Flags flags, Puzzle puzzle, Screen screen, Disk disk) throws IOException, Refusal {
        Input input = new Input(puzzle, screen);
        SaveAndLoad saveAndLoad = new SaveAndLoad(puzzle, input, screen, disk);
        Dialogue dialogue = new Dialogue(puzzle, input, screen, saveAndLoad);
        screen.showMessages();
        for (String file : flags.sources) {
            saveAndLoad.loadArgument(file);
        }
        while (!dialogue.isStopped()) {
            screen.show(dialogue.menu());
            try {
                dialogue.run(input.leesoptie(dialogue.menu()));
            } catch (Refusal refusal) {
                screen.say(refusal.in(flags.language));
            } catch (EOFException end) {
                return;
            }
        }
    }
}
