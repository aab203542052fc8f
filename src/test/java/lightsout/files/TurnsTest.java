package lightsout.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import lightsout.text.Refusal;
import lightsout.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs that write the same files take turns. */
class TurnsTest {
    @TempDir
    private Path folder;

    /** A run writes only after the other has taken its marker away. */
    @Test
    void waitsForAnotherRun() throws Exception {
        Path marker = Files.writeString(folder.resolve("turn"), "theirs");
        FutureTask<Void> ours = new FutureTask<>(() -> {
            Turns.take(marker, () -> assertThat(marker).isEmptyFile());
            return null;
        });
        Thread run = new Thread(ours);
        run.start();
        while (run.isAlive() && run.getState() != Thread.State.TIMED_WAITING) {
            Thread.yield();
        }
        Files.deleteIfExists(marker);
        ours.get();
        assertThat(marker).doesNotExist();
    }

    /** The marker of a killed run does not stop the writes, and it goes even if they fail. */
    @Test
    void takesOverFromAKilledRun() throws IOException {
        Path marker = Files.createFile(folder.resolve("turn"));
        Refusal failure = new Refusal(Text.NO_PERMISSION);
        assertThatThrownBy(() -> Turns.take(marker, () -> {
                    throw failure;
                }))
                .isSameAs(failure);
        assertThat(marker).doesNotExist();
    }
}
