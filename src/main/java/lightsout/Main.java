// Lights Out, by the Lights Out maintainers, 2027-01-02.
// Programmeermethoden 2022 (Leiden University), third assignment.
package lightsout;

import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import lightsout.additions.answers.Batch;
import lightsout.additions.arguments.Errors;
import lightsout.additions.arguments.Flag;
import lightsout.additions.arguments.Flags;
import lightsout.additions.files.Disk;
import lightsout.additions.keeping.Additions;
import lightsout.console.Input;
import lightsout.console.Screen;
import lightsout.game.Puzzle;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Starts the program, and runs the game's loop: show the board, read an option, carry it out. */
public final class Main {
    static final String VERSION = "7.0.0";
    static final String MAKERS = "Lights Out maintainers";
    static final String DATE = "2027-01-02";
    static final String COMMAND = "java -jar lightsout.jar";

    private static final long SCRIPT_SEED = 42;
    private static final int FAILED = 1;
    private static final int BAD_FLAG = 2;

    private final Flags flags;
    private final long seed;
    private final Puzzle puzzle;
    private final Screen screen;
    private final Errors errors;
    private final Disk disk;

    /** Plays on standard input and output; --help explains the arguments. */
    public static void main(String[] args) {
        OutputStream out = new FileOutputStream(FileDescriptor.out); // System.out would hide a write that fails
        int status = new Main(new Flags(args), out, System.err, Screen.Mode.ofThisRun(), new Disk()).run();
        if (status != 0) {
            System.exit(status);
        }
    }

    /** Makes the puzzle and the screen for one run of the program. */
    Main(Flags flags, OutputStream out, OutputStream err, Screen.Mode mode, Disk disk) {
        this.flags = flags;
        this.seed = flags.seed().orElse(mode == Screen.Mode.SCRIPT ? SCRIPT_SEED : System.currentTimeMillis());
        this.puzzle = new Puzzle(seed, flags.firstBoard());
        this.screen = new Screen(out, mode, flags.language(), puzzle);
        this.errors = new Errors(err, flags.language());
        this.disk = disk;
    }

    // ---- The assignment ----

    /** Shows the info block, and plays until Stoppen or the end of input. */
    private void play() throws IOException, Refusal {
        Input input = new Input(puzzle, screen);
        Additions additions = new Additions(puzzle, input, screen, disk, flags);
        Dialogue dialogue = new Dialogue(puzzle, input, screen, additions);
        Text howToPlay = flags.sources().isEmpty() ? Text.PLAY_NEW_PUZZLE : Text.PLAY_LOADED_PUZZLE;
        screen.say(Text.INFO, VERSION, DATE, MAKERS, howToPlay, seed);
        screen.showMessages();
        additions.start();
        while (!dialogue.isStopped()) {
            screen.show(dialogue.menu());
            try {
                dialogue.run(input.leesoptie(dialogue.menu()));
            } catch (Refusal refusal) {
                screen.say(refusal.in(flags.language()));
            } catch (EOFException end) {
                return;
            }
        }
    }

    // ---- Additions: flags and exit codes ----

    /** Runs the whole program, says on stderr what has gone wrong if anything, and returns the exit code. */
    int run() {
        try {
            flags.applyTo(puzzle);
        } catch (Refusal refusal) {
            errors.refused(refusal);
            errors.say(Text.USAGE, COMMAND, COMMAND, COMMAND);
            return BAD_FLAG;
        }
        try {
            return start();
        } catch (Refusal refusal) {
            errors.refused(refusal);
        } catch (IOException failure) {
            errors.failed(failure);
        }
        return FAILED;
    }

    /** Does what the flags ask for: help, version, answers or else the game. Returns the exit code. */
    private int start() throws IOException, Refusal {
        if (flags.has(Flag.HELP)) {
            screen.say(Text.USAGE, COMMAND, COMMAND, COMMAND);
        } else if (flags.has(Flag.VERSION)) {
            screen.say(Text.VERSION, VERSION);
        } else if (flags.asksForAnswers()) {
            return new Batch(flags, puzzle, screen, errors, disk).run();
        } else {
            play();
        }
        screen.flush();
        return 0;
    }
}
