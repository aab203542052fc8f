package lightsout.additions.files;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import lightsout.game.Cell;
import lightsout.game.Geometry;
import lightsout.game.Snapshot;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Turns a game into text and back. The format is in docs/storage.md; every version of it must open for ever. */
public final class SaveFormat {
    private static final String NAME = "lightsout-save ";
    private static final int FORMAT = 1;
    private static final String CHECKSUM = "crc32 ";

    /** All lines of a save above its checksum. With 18 digits, the counter has room to go on without overflowing. */
    private static final String BODY = NAME + FORMAT + "\n"
            + "height (?<height>[1-9]\\d?)\nwidth (?<width>[1-9]\\d?)\n"
            + "torus (?<torus>yes|no)\nmoves (?<moves>\\d{1,18})\n"
            + "lamps\n(?<lamps>[X.\n]++)played\n(?<played>[X.\n]++)"
            + "solution(?: none\n|\n(?<solution>[X.\n]++))";

    /** Is never called: all methods are static. */
    private SaveFormat() {}

    /** Returns the text of a save, with X and a dot whatever the screen shows. */
    static String format(Snapshot game) {
        Geometry geometry = game.geometry();
        String body = NAME + FORMAT + "\n"
                + "height " + geometry.height() + "\n"
                + "width " + geometry.width() + "\n"
                + "torus " + (geometry.torus() ? "yes" : "no") + "\n"
                + "moves " + game.counter() + "\n"
                + picture("lamps", geometry, game.lamps())
                + picture("played", geometry, game.played())
                + game.solution()
                        .map(cells -> picture("solution", geometry, cells))
                        .orElse("solution none\n");
        return body + checksum(body) + "\n";
    }

    /** Returns whether the text is a save or a piece of one, which must never be read as a plain board. */
    public static boolean resembles(String text) {
        String bare = Chars.trimWithLineEnds(text);
        String firstLine = Chars.trim(bare.substring(0, (bare + "\n").indexOf('\n')));
        String lastLine = Chars.trim(bare.substring(bare.lastIndexOf('\n') + 1));
        boolean cutInName = !bare.isEmpty() && NAME.startsWith(bare);
        return firstLine.startsWith(NAME) || lastLine.startsWith(CHECKSUM) || cutInName;
    }

    /** Returns whether the first line is that of a save, and refuses that of a later version. */
    private static boolean hasKnownHeader(String text) throws Refusal {
        Matcher header = Pattern.compile(NAME + "(\\d{1,18})(\n|\\z)").matcher(tidy(text));
        if (header.lookingAt() && Long.parseLong(header.group(1)) > FORMAT) {
            throw new Refusal(Text.LATER_SAVE, Long.parseLong(header.group(1)), FORMAT);
        }
        return header.lookingAt();
    }

    /** Returns the game in a save. The version is checked first, as a later one may end in another way. */
    public static Snapshot parse(String text) throws Refusal {
        String save = tidy(text);
        String body = save.substring(0, save.lastIndexOf('\n') + 1);
        require(hasKnownHeader(save) && save.startsWith(CHECKSUM, body.length()), Text.SAVE_CUT_OFF);
        require(save.equals(body + checksum(body)), Text.SAVE_CHECKSUM);
        Matcher part = Pattern.compile(BODY).matcher(body);
        require(part.matches(), Text.SAVE_INVALID);
        int height = Integer.parseInt(part.group("height"));
        int width = Integer.parseInt(part.group("width"));
        require(height <= Cell.MAX_SIDE && width <= Cell.MAX_SIDE, Text.SAVE_INVALID);
        Geometry geometry = new Geometry(height, width, part.group("torus").equals("yes"));
        BitSet lamps = cells(part.group("lamps"), geometry);
        BitSet played = cells(part.group("played"), geometry);
        String remembered = part.group("solution");
        Optional<BitSet> solution = remembered == null ? Optional.empty() : Optional.of(cells(remembered, geometry));
        long counter = Long.parseLong(part.group("moves"));
        Snapshot game = new Snapshot(geometry, lamps, played, solution, counter, false, Optional.empty());
        require(isPossible(game), Text.SAVE_INVALID);
        return game;
    }

    /** Returns the text with its lines trimmed and without the empty ones, which forgives what editors and mail do. */
    private static String tidy(String text) {
        StringJoiner lines = new StringJoiner("\n");
        for (String line : text.split("[\r\n]")) {
            if (!Chars.trim(line).isEmpty()) {
                lines.add(Chars.trim(line));
            }
        }
        return lines.toString();
    }

    /** Returns whether the solution clears the lamps, and the counter fits the cells played. */
    private static boolean isPossible(Snapshot game) {
        long repeated = game.counter() - game.played().cardinality();
        BitSet solved = game.solution().map(game.geometry()::flippedByAll).orElse(game.lamps());
        return repeated >= 0 && repeated % 2 == 0 && solved.equals(game.lamps());
    }

    /** Returns the cells that have an X in a picture, and refuses a picture of another size. */
    private static BitSet cells(String picture, Geometry geometry) throws Refusal {
        require(picture.matches("([X.]{" + geometry.width() + "}\n){" + geometry.height() + "}"), Text.SAVE_INVALID);
        return geometry.cellsIn(picture, 'X');
    }

    /** Returns a title and then the rows from the top, with an X for each of these cells. */
    private static String picture(String title, Geometry geometry, BitSet cells) {
        return title + "\n" + geometry.picture(cells, 'X', '.', '\n') + "\n";
    }

    /** Returns the last line of a save with this body, without its line end. */
    private static String checksum(String body) {
        CRC32 crc = new CRC32();
        crc.update(body.getBytes(StandardCharsets.UTF_8));
        return CHECKSUM + HexFormat.of().toHexDigits((int) crc.getValue());
    }

    /** Refuses the save as damaged unless the condition holds. */
    private static void require(boolean sound, Text damage) throws Refusal {
        if (!sound) {
            throw new Refusal(Text.DAMAGED_SAVE, damage);
        }
    }
}
