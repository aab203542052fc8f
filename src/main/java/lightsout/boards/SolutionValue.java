package lightsout.boards;

/**
 * Finds the end of the value that follows the label of a solution. No value reaches past the limit, where the next
 * label starts, so a bracket that never closes costs little.
 */
record SolutionValue(Syntax syntax, int limit) {
    /** Returns where a value ends: at its line's end, at the next name, or at a bracket that it did not open. */
    int endFrom(int start) {
        int end = start;
        int at = syntax.afterBlanks(start);
        while (at < limit && syntax.at(at) != '\n') {
            int next = afterItem(at);
            if (next == at || next > limit || end > start && isName(at, next)) {
                break;
            }
            if (syntax.at(at) != ',' && syntax.at(at) != ';') { // a last separator stays, to part the fields around it
                end = next;
            }
            at = syntax.afterBlanks(next);
        }
        return end;
    }

    /** Returns whether only blanks and separators follow this index on its line. */
    boolean endsLine(int start) {
        int end = start;
        while (" \t,;".indexOf(syntax.at(end)) >= 0) {
            end++;
        }
        return syntax.at(end) == '\n';
    }

    /** Returns the index after the word, string, brackets or sign that starts here, or this index if the value ends. */
    private int afterItem(int start) {
        if (syntax.opens(start)) {
            return syntax.afterBrackets(start, limit);
        }
        boolean closingTag = syntax.text().startsWith("</", start);
        boolean closingComment = syntax.text().startsWith(" */", start - 1);
        if (syntax.closes(start) || closingTag || closingComment) {
            return start;
        }
        int string = syntax.afterAnyString(start);
        if (string > start) {
            return syntax.afterWord(string) > string ? start : string; // a word right after it: a quote was lost
        }
        return Math.max(start + 1, syntax.afterWord(start));
    }

    /** Returns whether the item between two indexes is the name of another field, such as "board" before a colon. */
    private boolean isName(int start, int end) {
        boolean word = syntax.afterWord(start) == end || syntax.afterString(start) == end;
        return word && ":=".indexOf(syntax.at(syntax.afterBlanks(end))) >= 0;
    }
}
