package lightsout.boards;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.text.Chars;
import lightsout.text.Refusal;

/** Reads the board of each JSON object by its field, at any depth: {"id": 1, "board": "010/111/010"}. */
record JsonObjects(Legend legend, Remarks remarks) {
    private static final List<String> NAMES = List.of("board", "bord", "grid", "cells", "lights"); // the first counts
    private static final String STRING = "\"(?:[^\"\\\\\n]++|\\\\.)*+\"?+"; // "a \" b"
    private static final String LIST = "\\[(?:" + Code.COMMENT + "|" + STRING + "(?!\\s*+:)|[^{}\"])*+"; // [[0], [1]],
    private static final String SIZE = "\"\\d++ ?[xX] ?\\d++\""; // "10x10", which only looks like lamps
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|.)"); // \/, \n or a code in hex

    /** A field that matters, with its name (group 1) and value (group 2); or else a string, a brace or a comment. */
    private static final Pattern TOKEN = Pattern.compile("(?m)\"(?i:(" + String.join("|", NAMES) + "|width|torus))\""
            + "\\s*+:\\s*+(" + STRING + "|" + LIST + "|\\w*+)|" + STRING + "|[{}]|" + Code.COMMENT);

    /** A field, with its name in small letters, its value as it is written, and the line where that starts. */
    private record Field(String name, String value, int line) {}

    /** Returns the boards of all objects, and names a field that gives none while others of its name do. */
    List<Board> read(String text) throws Refusal {
        List<Board> boards = new ArrayList<>();
        Set<String> namesWithBoards = new HashSet<>();
        List<Field> withoutBoard = new ArrayList<>();
        for (Map<String, Field> object : objects(text)) {
            List<Board> own = List.of();
            for (int i = 0; i < NAMES.size() && own.isEmpty(); i++) {
                own = object.containsKey(NAMES.get(i)) ? boardsOf(object.get(NAMES.get(i)), object) : own;
                if (boards.addAll(own)) {
                    namesWithBoards.add(NAMES.get(i));
                }
            }
            withoutBoard.addAll(own.isEmpty() ? object.values() : List.of());
        }
        for (Field field : withoutBoard) {
            if (namesWithBoards.contains(field.name)) {
                remarks.skip(field.line, field.name + ": " + field.value.replaceAll("\\s+", " "));
            }
        }
        return boards;
    }

    /** Returns the fields that matter, object by object. An object is known by the index of its opening brace. */
    private static Iterable<Map<String, Field>> objects(String text) {
        Map<Integer, Map<String, Field>> objects = new TreeMap<>();
        Deque<Integer> open = new ArrayDeque<>();
        int line = 1;
        int counted = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            if (text.charAt(token.start()) == '{') {
                open.push(token.start());
            } else if (text.charAt(token.start()) == '}') {
                open.poll();
            } else if (token.group(1) != null && !open.isEmpty()) {
                line += Line.count(text.substring(counted, token.start(2)), '\n');
                counted = token.start(2);
                Field field = new Field(token.group(1).toLowerCase(Locale.ROOT).intern(), token.group(2), line);
                boolean repeated = objects.getOrDefault(open.peek(), Map.of()).containsKey(field.name); // a lost "},{"
                objects.computeIfAbsent(repeated ? counted : open.peek(), start -> new TreeMap<>())
                        .put(field.name, field);
            }
        }
        return objects.values();
    }

    /** Returns what a field of an object gives: nothing for "5x5" or "not yet", but a refusal for "010/1?1/010". */
    private List<Board> boardsOf(Field field, Map<String, Field> object) throws Refusal {
        boolean list = field.value.startsWith("[");
        boolean torus = setting(object, "torus").matches("(?i)true|1");
        int width = setting(object, "width").matches("\\d{1,4}") ? Integer.parseInt(setting(object, "width")) : 0;
        Line value = new Cutter(legend).cut(1, content(field.value), list ? Origin.NAMED : Origin.TYPED);
        List<Board> boards = new ArrayList<>();
        remarks.lineOfString = field.line;
        try {
            for (Board board : readValue(value, list, width)) {
                boards.add(new Board(board.rows(), torus || board.torus(), field.line, field.line));
            }
        } catch (Refusal refusal) {
            boolean mistyped = value.lamps() > 2 * value.foreign() && !field.value.matches(SIZE);
            if (mistyped || value.width() >= 9 && Legend.hasTwoSigns(value)) { // or "ABA/BBB/ABA"
                throw refusal.onLine(list ? field.line + Math.max(0, refusal.line() - 1) : field.line);
            }
        }
        remarks.lineOfString = 0;
        return boards;
    }

    /** Returns the board of a value: a flat list is cut, and the stages of free form read any other. */
    private List<Board> readValue(Line value, boolean list, int width) throws Refusal {
        int strings = Line.count(value.text(), '"') / 2;
        boolean cellsOnly = strings == 0 || value.separate() && strings == value.width(); // not ["0 1", "1 1"]
        if (list && cellsOnly && value.text().lastIndexOf('[') == 0) {
            return value.separate() ? readFlat(value, width) : List.of(); // [10, 10] is a size
        }
        if (width > 0 && Chars.isNumber(value.text())) {
            return readFlat(value, width); // "010111"
        }
        if (list && value.foreign() > 0) {
            throw legend.notALamp(value);
        }
        boolean plainRows = list || value.foreign() == 0 && value.text().contains("\n"); // these leave no doubt
        return new FreeForm(legend, plainRows ? remarks.unheard() : remarks).read(value.text());
    }

    /** Returns the board of a flat list, cut by its object's width, by --size, or as a square; or else nothing. */
    private List<Board> readFlat(Line list, int ownWidth) throws Refusal {
        int cells = list.cells().strip().length();
        int width = legend.size().holds(cells) ? legend.size().width() : OneLine.side(cells);
        width = ownWidth > 0 && ownWidth <= cells ? ownWidth : width; // "width": 600 is in pixels
        return width == 0 ? List.of() : List.of(new Grid(List.of(OneLine.cut(list, width)), legend).read());
    }

    /** Returns the value of a field such as "width", without quotes, or "" if the object lacks it. */
    private static String setting(Map<String, Field> object, String name) {
        return object.containsKey(name) ? object.get(name).value.replace("\"", "") : "";
    }

    /** Returns a string without its quotes or a list without its comments, or "" for any other or unfinished value. */
    private String content(String value) {
        String content = value.length() > 1 && value.matches("\".*\"") ? value.substring(1, value.length() - 1) : "";
        if (value.startsWith("[")) {
            String list = Code.withoutComments(value, legend);
            boolean closed = Line.count(list, '[') == Line.count(list, ']');
            content = closed ? list.substring(0, list.lastIndexOf(']') + 1) : "";
        }
        return ESCAPE.matcher(content).replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape.group(1))));
    }

    /** Returns what the escape means that has this after its backslash. */
    private static String unescaped(String code) {
        return switch (code) {
            case "n" -> "\n";
            case "r" -> "";
            case "t" -> "\t";
            default -> code.length() == 5 ? Character.toString(Integer.parseInt(code, 1, 5, 16)) : code;
        };
    }
}
