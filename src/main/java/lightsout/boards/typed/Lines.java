package lightsout.boards.typed;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Strings;
import lightsout.text.Refusal;

/** Cuts typed text into lines that each have one kind: first by the line alone, and then by the lines around it. */
final class Lines {
    /** YAML writes a row as "- - 0", with a line such as "  - 1" for each further cell. */
    private static final String YAML_ROW = "- - ";

    private static final String YAML_CELL = "  - ";
    private static final Pattern YAML_VALUE = Pattern.compile("\\w[\\w.]*+");

    /** So many different lines are remembered. A pack repeats its rows: there are only 32 of five lamps. */
    private static final int MAX_KNOWN = 2000;

    private final Map<String, Line> known = new HashMap<>();
    private final Reading reading;
    private final LineKinds judge;
    private final Titles titles;
    private final Set<Line.Kind> kinds = EnumSet.noneOf(Line.Kind.class);
    private List<Line> lines = new ArrayList<>();

    // Whether any line depends on those around it. In most texts none does, which spares a large pack three passes.
    private boolean anyNumber;
    private boolean anyRuler;
    private boolean anyLabel;

    /** Reads the lines of a text, without its solutions. It refuses a line of no kind, and notes the titles. */
    Lines(String text, Reading reading) throws Refusal {
        this.reading = reading;
        judge = new LineKinds(reading);
        titles = new Titles(reading);
        List<String> texts = Strings.split(text, '\n');
        int next = 0;
        while (next < texts.size()) {
            next = add(texts, next);
        }
        if (anyNumber) {
            Numbers.settle(lines, reading.signs());
        }
        if (anyRuler) {
            Rulers.settle(lines, reading.signs());
        }
        if (anyLabel) {
            lines = Solutions.removedFrom(lines);
        }
        for (Line line : lines) {
            accept(line);
        }
    }

    /** Returns the lines, in order. Empty lines in a row count as one. */
    List<Line> all() {
        return lines;
    }

    /** Returns whether any line is of this kind. */
    boolean has(Line.Kind kind) {
        return kinds.contains(kind);
    }

    /** Adds the line at this index with the kind that it has by itself, and returns the index of the next. */
    private int add(List<String> texts, int start) throws Refusal {
        int end = endOfYamlRow(texts, start);
        Line line = lineOf(end == start + 1 ? texts.get(start) : yamlRow(texts, start, end), start + 1);
        if (!line.is(Line.Kind.EMPTY)
                || lines.isEmpty()
                || !lines.get(lines.size() - 1).is(Line.Kind.EMPTY)) {
            lines.add(line);
        }
        return end;
    }

    /** Returns the line with this text and number; a text that has come before needs no second look. */
    private Line lineOf(String text, int number) throws Refusal {
        Line before = known.get(text);
        if (before != null) {
            return new Line(number, before.text(), before.kind(), before.lamps(), before.indexed());
        }
        Line line = judge.lineOf(text, number);
        anyNumber = anyNumber || Numbers.mayBeOne(line);
        anyRuler = anyRuler || Rulers.mayBeOne(line);
        anyLabel = anyLabel || Solutions.mayBeLabel(line);
        if (known.size() < MAX_KNOWN) {
            known.put(text, line);
        }
        return line;
    }

    /** Takes a line whose kind is final: it refuses a fault or a title that sets other rules, and notes a title. */
    private void accept(Line line) throws Refusal {
        kinds.add(line.kind());
        if (line.is(Line.Kind.FAULT)) {
            throw new Faults(lines, reading).of(line);
        }
        if (line.is(Line.Kind.TITLE) || line.is(Line.Kind.BOARD)) {
            titles.refuseOtherRules(line);
        }
        if (line.is(Line.Kind.TITLE) || line.is(Line.Kind.LABEL)) {
            reading.skipTitle(line.number(), line.text());
        }
    }

    /** Returns the index after the last line of the YAML row that starts here; any other line ends by itself. */
    private static int endOfYamlRow(List<String> texts, int start) {
        int end = start + 1;
        if (isYaml(texts.get(start), YAML_ROW)) {
            while (end < texts.size() && isYaml(texts.get(end), YAML_CELL)) {
                end++;
            }
        }
        return end;
    }

    /** Returns whether a line is these dashes and one value. */
    private static boolean isYaml(String line, String dashes) {
        return line.startsWith(dashes)
                && YAML_VALUE.matcher(line.substring(dashes.length())).matches();
    }

    /** Returns the cells on these lines of YAML as one row with commas. */
    private static String yamlRow(List<String> texts, int start, int end) {
        return String.join("", texts.subList(start, end))
                .substring(YAML_ROW.length())
                .replace(YAML_CELL, ",");
    }
}
