package lightsout.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.BitSet;
import java.util.zip.CRC32;
import lightsout.text.Refusal;
import org.junit.jupiter.api.Test;

/** The puzzle of a seed is a promise to scripts. No command renews these values, and they must never change. */
class SeedTest {
    private final Puzzle puzzle = new Puzzle(2022, Chase.CLASSIC);

    /** Random and Genereer give the released boards, on the flat 5 by 5 and on tori with many solutions. */
    @Test
    void aSeedGivesTheReleasedPuzzles() throws Refusal {
        puzzle.randomize();
        assertThat(rows()).isEqualTo("01011/01010/11111/01001/10011");
        puzzle.generate(12);
        assertThat(rows()).isEqualTo("10111/10111/00111/00100/01100");
        puzzle.generate(20);
        assertThat(rows()).isEqualTo("10101/00011/01110/00001/00011");
        puzzle.enter(new Geometry(10, 10, true), new BitSet());
        puzzle.generate(32);
        assertThat(checksum()).isEqualTo(966187838L);
        puzzle.enter(new Geometry(20, 20, true), new BitSet());
        puzzle.generate(200);
        assertThat(checksum()).isEqualTo(1459123917L);
        puzzle.randomize();
        assertThat(checksum()).isEqualTo(1463436480L);
    }

    /** Nieuw gives the same first levels in every version. */
    @Test
    void aSeedGivesTheSameLevels() throws Refusal, IOException {
        puzzle.newPuzzle();
        assertThat(rows()).isEqualTo("11000/10100/00110/11000/01000");
        puzzle.play((MovesWatcher) (cell, movesInAll) -> {});
        puzzle.newPuzzle();
        assertThat(rows()).isEqualTo("01011/10001/01111/00001/00000");
    }

    /** Returns the board as rows such as 010/111. */
    private String rows() {
        return Naive.rows(puzzle.geometry().height(), puzzle.geometry().width(), puzzle.lamps());
    }

    /** Returns the CRC-32 of the rows, for a board that is too large to spell out. */
    private long checksum() {
        CRC32 crc = new CRC32();
        crc.update(rows().getBytes(UTF_8));
        return crc.getValue();
    }
}
