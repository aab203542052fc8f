package lightsout.files;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import lightsout.text.Refusal;

/** Makes Ctrl-C, and the game in another window, wait until a write has finished. */
public final class Turns {
    /** Every write holds this lock. A program that ends, by Ctrl-C too, takes it first and never gives it back. */
    private static final Lock WRITING = new ReentrantLock(true);

    // A marker that stays for two seconds was left by a run that was killed.
    private static final long PAUSE_NANOS = 2_000_000;
    private static final int MAX_PAUSES = 1000;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(WRITING::lock));
        } catch (IllegalStateException endingAlready) {
            while (!Thread.interrupted()) {
                LockSupport.park(); // it is too late to begin a write
            }
        }
    }

    /** Some writes that belong together, such as moving all kept games. */
    public interface Writes {
        /** Writes the files, or refuses. */
        void run() throws Refusal;
    }

    /** Is never called: all methods are static. */
    private Turns() {}

    /** Keeps the program from ending until {@link #end} is called. */
    static void begin() {
        WRITING.lock();
    }

    /** Lets the program end again. */
    static void end() {
        WRITING.unlock();
    }

    /** Does the writes while no other run does. Whoever has made the marker file has the turn. */
    static void take(Path marker, Writes writes) throws Refusal {
        begin();
        try {
            for (int pauses = 0; pauses < MAX_PAUSES && !claim(marker); pauses++) {
                LockSupport.parkNanos(PAUSE_NANOS);
            }
            writes.run();
        } finally {
            marker.toFile().delete();
            end();
        }
    }

    /** Tries to make the marker file, and returns false only if another run has made it already. */
    private static boolean claim(Path marker) {
        try {
            Files.createFile(marker);
            return true;
        } catch (IOException failure) {
            return !(failure instanceof FileAlreadyExistsException); // the writes will name any other cause
        }
    }
}
