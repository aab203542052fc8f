package lightsout.boards;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lightsout.text.Refusal;

/** Reads the levels among the objects of a text, such as {"id": 1, "board": "010/111/010"}, and names what is left. */
final class ObjectLevels {
    /** Fewer lamps than this among other words are a number or a name, as in "x = 0". */
    private static final int LEAST_STRAY_LAMPS = 3;

    /** How many characters of an object a remark quotes at most. */
    private static final int MOST_SHOWN = 50;

    private final String text;
    private final Legend legend;
    private final Remarks remarks;
    private final ObjectScanner scanner;

    /** The objects of the text. All that follows knows an object by its place in this list. */
    private final List<ObjectScanner.Found> objects;

    private final List<Settings> settings = new ArrayList<>();
    private final Map<Integer, List<Board>> levels = new TreeMap<>();

    /** The objects that have a level in them. */
    private final BitSet packs = new BitSet();

    /** The first object of each list that has a level. */
    private final BitSet listsWithLevels = new BitSet();

    /** Makes a reader for the objects of one text. */
    ObjectLevels(String text, Legend legend, Remarks remarks) {
        this.text = text;
        this.legend = legend;
        this.remarks = remarks;
        this.scanner = new ObjectScanner(text);
        this.objects = scanner.objects();
    }

    /** Returns the boards of all levels in order, or none if no object is a level. */
    List<Board> read() throws Refusal {
        for (int place = 0; place < objects.size(); place++) {
            ObjectScanner.Found object = objects.get(place);
            Settings around = object.around() == ObjectScanner.NONE ? Settings.NONE : settings.get(object.around());
            settings.add(around.with(object.fields(), remarks));
            addLevel(place, level(place).boards(Level.NAMES, remarks));
        }
        if (!levels.isEmpty()) {
            accountForOtherObjects();
            nameStrayLamps();
        }
        return levels.values().stream().flatMap(List::stream).toList();
    }

    /** Returns an object as a level. */
    private Level level(int place) {
        return new Level(objects.get(place).fields(), settings.get(place), legend);
    }

    /** Notes that an object is a level, if it has boards. */
    private void addLevel(int place, List<Board> boards) {
        if (boards.isEmpty()) {
            return;
        }
        levels.put(place, boards);
        listsWithLevels.set(objects.get(place).list());
        int pack = objects.get(place).around();
        while (pack != ObjectScanner.NONE && !packs.get(pack)) {
            packs.set(pack);
            pack = objects.get(pack).around();
        }
    }

    /** Reads or names each object that is no level, unless it is part of one, as its "meta": {...} is. */
    private void accountForOtherObjects() {
        BitSet inLevel = new BitSet();
        for (int place = 0; place < objects.size(); place++) {
            ObjectScanner.Found object = objects.get(place);
            boolean part = object.around() != ObjectScanner.NONE && inLevel.get(object.around());
            boolean amongLevels = listsWithLevels.get(object.list()) && !packs.get(place);
            if (!levels.containsKey(place) && amongLevels) {
                readOrName(place);
            } else if (!levels.containsKey(place) && !part) {
                nameFields(place);
            }
            inLevel.set(place, part || levels.containsKey(place));
        }
    }

    /** Reads an object in a list of levels whose board has another name, such as "baord", or else names it. */
    private void readOrName(int place) {
        addLevel(place, level(place).boardsUnderAnyName(remarks));
        if (!levels.containsKey(place)) {
            ObjectScanner.Found object = objects.get(place);
            String start = text.substring(object.start(), Math.min(text.length(), object.start() + MOST_SHOWN));
            int end = start.indexOf('}');
            remarks.skip(object.line(), end < 0 ? start + "..." : start.substring(0, end + 1));
        }
    }

    /** Names the fields of an object beside the levels that should have held a board, or that hold lamps. */
    private void nameFields(int place) {
        for (Field field : objects.get(place).fields()) {
            Value value = new Value(field, settings.get(place), legend);
            if (!value.isSizeOrColour() && (Level.NAMES.contains(field.name()) || value.holdsLamps())) {
                remarks.skip(field.line(), field.shown());
            }
        }
    }

    /** Names each line that has lamps in no field at all, such as a typed grid above the objects. */
    private void nameStrayLamps() {
        int number = 1;
        for (String line : Strings.lines(scanner.rest())) {
            if (hasLamps(line)) {
                remarks.skip(number, line);
            }
            number++;
        }
    }

    /** Returns whether a line is a row, or has several lamps among its words. The frame of a comment has none. */
    private boolean hasLamps(String line) {
        Words words = new Words(legend);
        int lamps = 0;
        boolean onlyLamps = true;
        for (String word : new WordCutter(words).cut(Literals.unescaped(line))) {
            lamps += words.lampsIn(word);
            onlyLamps &= legend.holdsOnlyLamps(word);
        }
        boolean frame = line.matches("[\\s/*#-]*+");
        return !frame && (lamps >= LEAST_STRAY_LAMPS || lamps > 0 && onlyLamps);
    }
}
