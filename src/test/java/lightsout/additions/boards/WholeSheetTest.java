package lightsout.additions.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import lightsout.game.Geometry;
import lightsout.game.Naive;
import org.junit.jupiter.api.Test;

/** A sheet gives all its levels or is refused: seeded sheets with one more line among their rows. */
class WholeSheetTest {
    private static final String BONUS = "011/001/000";

    /** Lines that hold no board. A tilde stands for the sheet's separator. */
    private static final List<String> WITHOUT_BOARD = List.of(
            "name~by~par~board",
            "board~par~by~name",
            "Start~minimal~7~",
            "Columns: name, par, board",
            "World 2~~~",
            "Have fun!",
            "Total par: 12",
            "101~~~",
            "~~12~",
            "**********",
            "",
            "\"",
            "~\"~~",
            "\"Quote~me~3~",
            "5\"~me~3~",
            "a \\| b");

    /** Lines that hold the board {@link #BONUS}, or one of its rows. */
    private static final List<String> WITH_BOARD = List.of(
            "Bonus: 011/001/000 par 5",
            "Bonus 011001000",
            "Bonus: 011 001 000~~~",
            "The extra one is 011/001/000~hard",
            "~011/001/000~~",
            "Start~minimal~7~011001000",
            "Level~best~7~011/001/000",
            "B~\"~7~011/001/000",
            "\"~me~7~011/001/000",
            "011/001/000",
            "011");

    private final Random random = new Random(2022);

    /** Whatever single line is put among the rows, the result is every level, that line's too, or a refusal. */
    @Test
    void oneMoreLineCostsNoLevel() {
        int accepted = 0;
        for (int i = 0; i < 3000; i++) {
            String separator = pick(List.of(",", ";", "\t", "|"));
            List<String> boards = someBoards();
            List<String> lines = lines(boards, separator);
            int place = random.nextInt(boards.size() + 1);
            boolean withBoard = random.nextBoolean();
            lines.add(place + 1, pick(withBoard ? WITH_BOARD : WITHOUT_BOARD));
            if (withBoard) {
                boards.add(place, BONUS);
            }
            String sheet = String.join("\n", lines).replace("~", separator);
            String outcome = BoardReaderTest.outcome(sheet);
            if (!outcome.startsWith("!line ")) {
                assertThat(outcome).as(sheet).isEqualTo(String.join(" ", boards));
                accepted++;
            }
        }
        assertThat(accepted).as("sheets that were not refused").isGreaterThan(1000);
    }

    /** Returns one to four random boards of one size. */
    private List<String> someBoards() {
        int side = random.nextInt(3, 6);
        List<String> boards = new ArrayList<>();
        for (int level = random.nextInt(1, 5); level > 0; level--) {
            boards.add(Naive.rows(side, side, Naive.some(new Geometry(side, side, false), 0.5, random)));
        }
        return boards;
    }

    /** Returns a header and a row for each board: with slashes, flat, or in CSV over several lines. */
    private List<String> lines(List<String> boards, String separator) {
        String between = pick(separator.equals("|") ? List.of("/", "") : List.of("/", "", "\n"));
        String quote = between.equals("\n") ? "\"" : "";
        List<String> lines = new ArrayList<>(List.of("name~by~par~board"));
        for (String board : boards) {
            String maker = random.nextInt(8) == 0 ? "\"" : "me";
            lines.add("Cross~" + maker + "~4~" + quote + board.replace("/", between) + quote);
        }
        return lines;
    }

    /** Returns one of the choices at random. */
    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
