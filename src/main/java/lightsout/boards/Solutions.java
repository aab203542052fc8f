package lightsout.boards;

import java.util.List;
import java.util.Locale;

/** Takes away what a label calls a solution, before any form sees the text. The labels and the line ends stay. */
final class Solutions {
    /** What may follow a label without being its value, such as the | of YAML or the stars of **Solution:**. */
    private static final String MARKUP = "[\\h|>*_=#-]*+";

    /** Is never called: all methods are static. */
    private Solutions() {}

    /** Returns the text without its solutions. Their line ends stay, so that every line keeps its number. */
    static String removedFrom(String text, Legend legend) {
        String small = text.toLowerCase(Locale.ROOT);
        if (!small.contains("solution") && !small.contains("oplossing")) {
            return text; // most texts have no label, and are spared the slower search
        }
        List<SolutionLabels.Label> labels = new SolutionLabels(text, legend).all();
        StringBuilder kept = new StringBuilder();
        int done = 0;
        for (int i = 0; i < labels.size(); i++) {
            SolutionLabels.Label label = labels.get(i);
            int nextLabel = i + 1 < labels.size() ? labels.get(i + 1).start() : text.length();
            kept.append(text, done, label.end());
            done = endOfSolution(label, new SolutionValue(new Syntax(text), nextLabel), legend);
            kept.append("\n".repeat(Strings.count(text.substring(label.end(), done), '\n')));
        }
        return kept.append(text, done, text.length()).toString();
    }

    /** Returns where the solution of a label ends: after the value on its line, or else after the rows under it. */
    private static int endOfSolution(SolutionLabels.Label label, SolutionValue values, Legend legend) {
        int end = values.endFrom(label.end());
        String value = values.syntax().text().substring(label.end(), end);
        SolutionRows rows = new SolutionRows(values, legend);
        boolean enclosed = value.contains("[") || value.contains("\"");
        if (!values.endsLine(end) || enclosed || rows.isWhole(value)) {
            return end;
        }
        if (value.matches(MARKUP)) {
            return Math.max(rows.endOfIndented(label.start(), end), rows.endOfBoardBelow(end));
        }
        return label.heading() ? rows.endOfGridBelow(end) : end; // "Solution: 3 moves" may have a grid under it
    }
}
