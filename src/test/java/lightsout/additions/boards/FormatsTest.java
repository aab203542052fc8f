package lightsout.additions.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lightsout.Session;
import lightsout.game.Geometry;
import lightsout.game.Naive;
import org.junit.jupiter.api.Test;

/** Seeded packs: TOML means what TOML says, and no level drops out beside another form. */
class FormatsTest {
    /** The ways to write a board in TOML. */
    private static final List<UnaryOperator<String>> TOML_BOARDS = List.of(
            board -> '"' + board + '"',
            board -> "'" + board + "'",
            board -> "'''\n" + board.replace('/', '\n') + "\n'''",
            board -> "\"\"\"\\\n" + board.replace('/', '\n') + "\"\"\"",
            board -> "[\n\"" + board.replace("/", "\",\n\"") + "\",\n]",
            Packs::lists);

    /** One level in each form of the manual, after the line that a sheet has above all its levels. */
    private static final List<Form> FORMS = List.of(
            new Form("", board -> "Cross: " + board + ", par 3\n"),
            new Form("", board -> "Cross (par 3)\n" + board.replace('/', '\n') + "\n\n"),
            new Form("", board -> "Cross (par 3)\n" + spaced(board) + "\n\n"),
            new Form("", board -> "Cross\n" + spaced(board).replace('1', 'X').replace('0', '.') + "\n\n"),
            new Form("", board -> "{\"name\": \"A\", \"par\": 3, \"board\": \"" + board + "\"}\n"),
            new Form("", board -> "{\"name\":\"A\",\"board\":" + Packs.lists(board) + ",\"par\":3}\n"),
            new Form("", board -> "[[level]]\nname = \"A\"\nboard = \"" + board + "\"\n"),
            new Form("", board -> "[cross]\nboard = " + Packs.lists(board) + "\n"),
            new Form("name,par,board\n", board -> "Cross,3," + board + "\n"),
            new Form("name;par;board\n", board -> "Cross;3;" + board + "\n"),
            new Form("name\tpar\tboard\n", board -> "Cross\t3\t" + board + "\n"),
            new Form("| name | par | board |\n|---|---|---|\n", board -> "| Cross | 3 | " + board + " |\n"));

    /** A way to write levels: what stands above them, and each level. */
    private record Form(String header, Function<String, String> level) {
        /** Returns these boards in this form. */
        String of(List<String> boards) {
            return header + boards.stream().map(level).collect(Collectors.joining());
        }
    }

    private final Random random = new Random(2022);

    /** Each table gives its own name, minimum and torus, in any order of keys; a torus above them counts for all. */
    @Test
    void aTomlPackGivesItsOwnLevels() {
        for (int i = 0; i < 500; i++) {
            String torusOfAll = pick(List.of("", "true", "false"));
            List<String> lines = new ArrayList<>(List.of("title = \"My pack\"", field("torus", torusOfAll)));
            List<String> expected = new ArrayList<>();
            boolean isListed = random.nextBoolean();
            for (String board : boards(random.nextInt(1, 5))) {
                String name = "\"" + pick(List.of("level", "Go! ", "Level 1.", "[a] = ")) + expected.size() + "\"";
                String torus = pick(List.of("", "", "true", "false"));
                String par = pick(List.of("", "1", "7"));
                lines.add(isListed ? "[[level]]" : "[" + pick(List.of("", "levels.")) + name + "]");
                lines.addAll(shuffled(
                        field("name", isListed ? name : ""),
                        field("board", pick(TOML_BOARDS).apply(board)),
                        field("torus", torus),
                        field("par", par),
                        pick(List.of("", "# to do", "#board = \"010/111/010\"", "#par=2")),
                        pick(List.of("", "#=== Hard ===", "### par = 3", "#----------"))));
                boolean isTorus = (torus.isEmpty() ? torusOfAll : torus).equals("true");
                expected.add(name + ",\"" + board + "\"," + isTorus + "," + (par.isEmpty() ? "null" : par));
            }
            String text = String.join("\n", lines);
            assertThat(checked(text)).as(text).isEqualTo(expected);
        }
    }

    /** Tables without a name do not nest, so the torus of one does not count for those after it. */
    @Test
    void aTableWithoutANameHoldsNoOthers() {
        String level = "[[\"\"]]\nboard = \"010/111/010\"\n";
        List<String> levels = checked(level + "torus = true\n" + level.repeat(15_999));
        assertThat(levels)
                .hasSize(16_000)
                .filteredOn(line -> line.contains("true"))
                .hasSize(1);
    }

    /** Any two forms in one text give all their levels, or a refusal. */
    @Test
    void twoFormsDropNoLevel() {
        int accepted = 0;
        for (int i = 0; i < 2000; i++) {
            List<String> boards = boards(random.nextInt(2, 5));
            int split = random.nextInt(1, boards.size());
            String text = pick(FORMS).of(boards.subList(0, split))
                    + pick(List.of("", "\n"))
                    + pick(FORMS).of(boards.subList(split, boards.size()));
            String outcome = BoardReaderTest.outcome(text);
            if (!outcome.startsWith("!line ")) {
                assertThat(outcome).as(text).isEqualTo(String.join(" ", boards));
                accepted++;
            }
        }
        assertThat(accepted).as("texts that were not refused").isBetween(200, 1800);
    }

    /** Returns the name, board, torus and stated minimum that --check finds for each level, with commas between. */
    private static List<String> checked(String text) {
        return Session.of(text, "--check", "--json")
                .out()
                .lines()
                .map(line -> line.replaceAll("\\{\"name\":|\"line\":\\d+,|,\"fewest\".*|\"\\w+\":", ""))
                .toList();
    }

    /** Returns a line of TOML; it is empty if the value is left out. */
    private static String field(String key, String value) {
        return value.isEmpty() ? "" : key + " = " + value;
    }

    /** Returns a board as a grid with blanks between its lamps. */
    private static String spaced(String board) {
        return String.join(" ", board.split("")).replace(" / ", "\n");
    }

    /** Returns this many random square boards of one size. */
    private List<String> boards(int count) {
        int side = random.nextInt(3, 6);
        return Stream.generate(() -> Naive.rows(side, side, Naive.some(new Geometry(side, side, false), 0.5, random)))
                .limit(count)
                .toList();
    }

    /** Returns the lines in a random order. */
    private List<String> shuffled(String... lines) {
        List<String> shuffled = new ArrayList<>(List.of(lines));
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    /** Returns one of the choices at random. */
    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
