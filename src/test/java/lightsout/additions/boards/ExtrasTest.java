package lightsout.additions.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lightsout.Session;
import lightsout.game.Geometry;
import lightsout.game.Naive;
import org.junit.jupiter.api.Test;

/** What stands beside a level changes nothing: seeded packs with another column, field or opening. */
class ExtrasTest {
    private static final List<String> HEADERS =
            List.of("3-star", "time (mm:ss)", "size [kB]", "2026", "a = b", "notes, long", "solutions", "preview", "");

    /** Each # is a random digit, mostly 0 or 1, so that the value looks like lamps. */
    private static final List<String> VALUES = List.of(
            "",
            "#",
            "##,#",
            "##/##",
            "20##-##-## ##:##",
            "rgb(#, ##, ##)",
            "(#,#) (#,#) (#,#)",
            "###/###/###",
            "#########################",
            "http://example.org/##/##",
            "say \"##\"; twice",
            "#\n##");

    private static final List<String> OPENINGS = List.of(
            "My pack\n-------\n",
            "* * *\n\n",
            "A note\n".repeat(14),
            "Have fun, and do not peek!\n\n",
            "Exported: 2026-01-10 (version 1.0)\n");

    private final Random random = new Random(2022);

    /** A pack with one more column or field, of any name, content and place, gives the same levels. */
    @Test
    void anotherColumnOrFieldChangesNoLevel() {
        List<Function<List<List<String>>, String>> forms = List.of(
                table -> sheet(table, ","),
                table -> sheet(table, ";"),
                table -> sheet(table, "\t"),
                ExtrasTest::markdown,
                ExtrasTest::json);
        for (int i = 0; i < 1500; i++) {
            List<List<String>> table = table();
            String wanted = wanted(table);
            int place = random.nextInt(table.get(0).size() + 1);
            String kind = pick(VALUES);
            for (List<String> row : table) {
                row.add(place, row == table.get(0) ? pick(HEADERS) : withDigits(kind));
            }
            String pack = pick(forms).apply(table);
            assertThat(levels(pack)).as(pack).isEqualTo(wanted);
        }
    }

    /** So does a sheet or a typed list under any opening. */
    @Test
    void anOpeningChangesNoLevel() {
        for (String opening : OPENINGS) {
            List<List<String>> table = table();
            String wanted = wanted(table);
            assertThat(levels(opening + "Columns: name, par, board\n" + sheet(table, ";")))
                    .as(opening)
                    .isEqualTo(wanted);
            assertThat(levels(opening + markdown(table))).as(opening).isEqualTo(wanted);
            String typed = table.stream()
                    .skip(1)
                    .map(row -> row.get(2) + ", par " + row.get(1) + "\n")
                    .collect(Collectors.joining());
            assertThat(levels(opening + typed).replaceAll("(?m)^.*\"board", "\"board"))
                    .as(opening)
                    .isEqualTo(wanted.replaceAll("(?m)^.*\"board", "\"board"));
        }
    }

    /** Returns a header and one to four random levels, each with its name, par and board. */
    private List<List<String>> table() {
        List<List<String>> table = new ArrayList<>();
        table.add(new ArrayList<>(List.of("name", "par", "board")));
        for (int level = random.nextInt(1, 5); level > 0; level--) {
            int side = random.nextInt(3, 7);
            String board = Naive.rows(side, side, Naive.some(new Geometry(side, side, false), 0.5, random));
            table.add(new ArrayList<>(List.of("Cross " + level, String.valueOf(random.nextInt(2, 15)), board)));
        }
        return table;
    }

    /** Returns what {@link #levels} must give for a table of name, par and board. */
    private static String wanted(List<List<String>> table) {
        return table.stream()
                .skip(1)
                .map(row ->
                        "{\"name\":\"%s\",\"board\":\"%3$s\",\"torus\":false,\"stated\":%s}\n".formatted(row.toArray()))
                .collect(Collectors.joining());
    }

    /** Returns the JSON of --check for a pack, without the lines and the true minima. */
    private static String levels(String pack) {
        return Session.of(pack, "--check", "--json").out().replaceAll(",\"(line|fewest)\":\\w+", "");
    }

    /** Returns a table as CSV, with quotes where a cell needs them. */
    private static String sheet(List<List<String>> table, String separator) {
        StringBuilder text = new StringBuilder();
        for (List<String> row : table) {
            text.append(row.stream()
                    .map(cell -> cell.matches("[^,;\"\n]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"')
                    .collect(Collectors.joining(separator, "", "\n")));
        }
        return text.toString();
    }

    /** Returns a table as Markdown. */
    private static String markdown(List<List<String>> table) {
        List<String> lines = new ArrayList<>();
        for (List<String> row : table) {
            lines.add("| " + String.join(" | ", row).replace('\n', ' ') + " |");
        }
        lines.add(1, "|" + "---|".repeat(table.get(0).size()));
        return String.join("\n", lines);
    }

    /** Returns a table as a list of JSON objects. */
    private static String json(List<List<String>> table) {
        List<String> keys =
                table.get(0).stream().map(key -> key.isEmpty() ? "x" : key).toList();
        return table.stream()
                .skip(1)
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> string(keys.get(i)) + ": " + string(row.get(i)))
                        .collect(Collectors.joining(", ", "{", "}")))
                .collect(Collectors.joining(",\n", "[", "]"));
    }

    /** Returns a text as a string of JSON. */
    private static String string(String text) {
        return '"' + text.replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    /** Returns a value with a random digit for each #. */
    private String withDigits(String kind) {
        StringBuilder value = new StringBuilder();
        for (char c : kind.toCharArray()) {
            value.append(c == '#' ? "00001111129".charAt(random.nextInt(11)) : c);
        }
        return value.toString();
    }

    /** Returns one of the choices at random. */
    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
