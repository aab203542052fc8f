package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds each label "solution" or "oplossing": one that opens its line, or is the name of a field or a variable. */
final class SolutionLabels {
    /** The word, perhaps with a number, as in "Solution 10"; the 010 of "Solution 010/111" is no number. */
    private static final Pattern WORD =
            Pattern.compile("(?i)(?:solution|oplossing)(?!_?\\p{L})(?:[ _#]{0,2}\\d{1,4}+(?![/\\d]|[ ,]\\d))?");

    /** What follows the name of a variable, as in "solution = ", "solution[3][3] = " and R's "solution <- ". */
    private static final Pattern ASSIGNMENT = Pattern.compile("]?(?:\\[\\w*+]){0,3}\\h*+(?::?=>?|<-)");

    private static final Pattern COLON = Pattern.compile("\\h*+:");

    /** What ends a heading: a note up to a colon, as in "Solution (5 moves):", or else the markup that closes. */
    private static final Pattern HEADING_END = Pattern.compile("[^\n:=,;\t\\[{/\"']{0,40}+:|[])>*_`]*+");

    /** The next cell of a header, such as the ",board" of "solution,board": a word, and not lamps such as xo. */
    private static final Pattern NEXT_COLUMN = Pattern.compile("(?i) *+[,;|\t][ \",;|\t]*+[a-z&&[^xo]]\\w");

    private static final String MARKUP = " \t#*/-+>|_=~`[(<!%;,";
    private static final List<String> DECLARATIONS = List.of("const", "let", "var", "val");

    /** A label, from one index up to another, and whether it opens its line. */
    record Label(int start, int end, boolean heading) {}

    private final String text;
    private final Syntax syntax;
    private final Words words;

    /** Makes a finder for one text. */
    SolutionLabels(String text, Legend legend) {
        this.text = text;
        this.syntax = new Syntax(text);
        this.words = new Words(legend);
    }

    /** Returns the labels in order. The word within a longer string, such as "the solution: none", is no label. */
    List<Label> all() {
        List<Label> labels = new ArrayList<>();
        int at = 0;
        while (at < text.length()) {
            Optional<Label> label = labelAt(at);
            if (label.isPresent()) {
                labels.add(label.get());
                at = label.get().end();
            } else {
                at = Math.max(at + 1, Math.max(syntax.afterWord(at), syntax.afterString(at)));
            }
        }
        return labels;
    }

    /** Returns the label that starts at this index, perhaps with a quote, if there is one. */
    private Optional<Label> labelAt(int start) {
        int end = afterName(start);
        if (end == start) {
            return Optional.empty();
        }
        boolean heading = opensLine(start);
        int signEnd = after(ASSIGNMENT, end);
        if (signEnd == end && (heading || !endsSentence(start))) {
            boolean tag = syntax.at(start - 1) == '<' && syntax.at(end) == '>';
            signEnd = tag ? end + 1 : after(COLON, end);
        }
        if (isColumn(start, signEnd)) {
            return Optional.empty();
        }
        if (signEnd > end) {
            return Optional.of(new Label(start, signEnd, heading));
        }
        return heading ? Optional.of(new Label(start, after(HEADING_END, end), true)) : Optional.empty();
    }

    /** Returns whether the word between two indexes heads a column, as in "solution,board" or "board,solution:". */
    private boolean isColumn(int start, int end) {
        boolean lastCell = Character.isLetter(syntax.at(start - 2))
                && ",;\t".indexOf(syntax.at(start - 1)) >= 0
                && syntax.at(end) == '\n';
        return lastCell || after(NEXT_COLUMN, end) > end;
    }

    /** Returns the index after the word that starts here, bare or alone in its quotes, or else this same index. */
    private int afterName(int start) {
        int stringEnd = syntax.afterString(start);
        if (stringEnd == start) {
            return after(WORD, start);
        }
        int end = after(WORD, start + 1);
        return end > start + 1 && end == stringEnd - 1 ? stringEnd : start;
    }

    /** Returns whether only markup stands before this index on its line; that of a closing tag does not count. */
    private boolean opensLine(int start) {
        int before = start - 1;
        while (MARKUP.indexOf(syntax.at(before)) >= 0) {
            before--;
        }
        return syntax.at(before) == '\n' && !text.startsWith("</", start - 2);
    }

    /** Returns whether the word at this index follows other words, as in "This one has no solution:". */
    private boolean endsSentence(int start) {
        int end = start;
        while (syntax.at(end - 1) == ' ') {
            end--;
        }
        char last = syntax.at(end - 1);
        boolean afterWord = Character.isLetterOrDigit(last) || last == ')' || last == '-';
        if (!afterWord || syntax.afterString(start) > start) {
            return false;
        }
        String before = end < start ? text.substring(text.lastIndexOf(' ', end - 1) + 1, end) : "";
        String word = before.substring(before.lastIndexOf('\n') + 1);
        return !DECLARATIONS.contains(word) && !words.comesClose(word);
    }

    /** Returns the index after what a pattern matches from here on, or else this same index. */
    private int after(Pattern pattern, int start) {
        Matcher match = pattern.matcher(text).region(start, text.length());
        return match.lookingAt() ? match.end() : start;
    }
}
