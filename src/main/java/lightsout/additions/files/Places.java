package lightsout.additions.files;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import lightsout.text.Refusal;

/** The folder with the place of each pack. The format is in docs/storage.md; every version of it must open for ever. */
public final class Places {
    private static final String FORMAT = "1";

    // What the values in a file must look like
    private static final String BOOLEAN = "true|false";
    private static final String NUMBER = "[1-9]\\d{0,8}";
    private static final String BOARD = "[01/]++( torus)?";
    private static final String ANY_TEXT = "(?s).++";

    private final Disk disk;
    private final String folder;

    /** Makes the places of this disk; nothing is read or made yet. */
    public Places(Disk disk) {
        this.disk = disk;
        this.folder = disk.stateFolder() + "/packs";
    }

    /** Returns all places, the one that was written last first. */
    public List<Place> newestFirst() {
        List<Place> places = new ArrayList<>();
        for (String name : disk.namesIn(folder)) {
            read(name).ifPresent(places::add);
        }
        places.sort(Comparator.comparing(Place::written).reversed());
        return places;
    }

    /** Makes this the place of its pack. */
    public void write(Place place) throws Refusal {
        try {
            WholeFile.createPrivateFolder(disk.path(folder));
            WholeFile.replace(disk.path(folder).resolve(nameOf(place)), format(place));
        } catch (IOException failure) {
            throw Disk.folderRefusal(folder, failure);
        }
    }

    /** Returns the place in a file; nothing if it is damaged, or has another name than its pack's, as a draft has. */
    private Optional<Place> read(String name) {
        try {
            Place place = parse(disk.read(folder + "/" + name));
            return name.equals(nameOf(place)) ? Optional.of(place) : Optional.empty();
        } catch (Refusal | IOException | IllegalArgumentException | DateTimeException damaged) {
            return Optional.empty();
        }
    }

    /** Returns the name of a place's file, which depends only on the pack's path and on --torus. */
    private static String nameOf(Place place) {
        String key = place.torus() + " " + place.packPath();
        return UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)).toString();
    }

    /** Returns the text of a place's file. */
    private static String format(Place place) throws IOException {
        Properties fields = new Properties();
        fields.setProperty("format", FORMAT);
        fields.setProperty("pack", place.packPath());
        fields.setProperty("torus", String.valueOf(place.torus()));
        fields.setProperty("level", String.valueOf(place.number()));
        fields.setProperty("board", place.board());
        fields.setProperty("solved", String.valueOf(place.isPastLevel()));
        fields.setProperty("written", place.written().toString());
        StringWriter text = new StringWriter();
        fields.store(text, null);
        return text.toString();
    }

    /** Returns the place in the text of a file, and throws if that is damaged or has another format. */
    private static Place parse(String text) throws IOException {
        Properties fields = new Properties();
        fields.load(new StringReader(text));
        require(fields, "format", FORMAT);
        return new Place(
                require(fields, "pack", ANY_TEXT),
                Boolean.parseBoolean(require(fields, "torus", BOOLEAN)),
                Integer.parseInt(require(fields, "level", NUMBER)),
                require(fields, "board", BOARD),
                Boolean.parseBoolean(require(fields, "solved", BOOLEAN)),
                Instant.parse(require(fields, "written", ANY_TEXT)));
    }

    /** Returns the value of a field, and throws if it is missing or does not match the pattern. */
    private static String require(Properties fields, String key, String pattern) {
        String value = fields.getProperty(key, "");
        if (!value.matches(pattern)) {
            throw new IllegalArgumentException(key);
        }
        return value;
    }
}
