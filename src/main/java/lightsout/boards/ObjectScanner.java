package lightsout.boards;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import lightsout.text.Chars;

/** Finds the objects of JSON, Python or JavaScript, and their fields, in one pass. It knows nothing of lamps. */
final class ObjectScanner {
    static final int NONE = -1;

    /**
     * An object, whose brace is at an index and on a line. Objects are known by their place among all: "around" is the
     * one that it stands in, or NONE, and "list" is the first of its list. A field that holds objects is left out.
     */
    record Found(int start, int line, int depth, int around, int list, List<Field> fields) {}

    private final String text;
    private final Syntax syntax;
    private final List<Found> objects = new ArrayList<>();

    /** The text with blanks for the names and values that were found. */
    private final char[] rest;

    /** How far the text has been scanned. */
    private int at;

    /** The number of the line there. */
    private int line = 1;

    /** How many braces are open. */
    private int depth;

    /** The place in the list of the innermost object that is open, or NONE. */
    private int current = NONE;

    /** The list of the object that closed last, as long as only commas have followed it. */
    private int openList = NONE;

    /** The last opening brace, which becomes an object at its first field: {0,1} and a block of code have none. */
    private Found brace;

    /** Scans a text. */
    ObjectScanner(String text) {
        this.text = text;
        this.syntax = new Syntax(text);
        this.rest = text.toCharArray();
        skipFiller();
        while (at < text.length()) {
            scanNext();
            skipFiller();
        }
    }

    /** Returns the objects in the order in which they open. */
    List<Found> objects() {
        return objects;
    }

    /** Returns the text that is in no field, on the lines where it stood. */
    String rest() {
        return new String(rest);
    }

    /** Scans one brace, field, word, string or sign. */
    private void scanNext() {
        char c = text.charAt(at);
        int end = Math.max(syntax.afterWord(at), syntax.afterPiece(at));
        if (c == '{') {
            openBrace();
        } else if (c == '}') {
            closeBrace();
        } else if (depth > 0 && syntax.at(syntax.afterBlanks(end)) == ':') {
            scanField(end);
        } else {
            moveTo(end);
        }
        if (c != '}' && c != ',' && c != '-') { // the dash is YAML's comma
            openList = NONE;
        }
    }

    /** Passes an opening brace; {} is an object at once. */
    private void openBrace() {
        depth++;
        brace = new Found(at, line, depth, NONE, openList, List.of());
        moveTo(at + 1);
        skipFiller();
        if (syntax.at(at) == '}') {
            enterObject();
        }
    }

    /** Passes a closing brace, and leaves its object if it has one. */
    private void closeBrace() {
        if (isInObject()) {
            openList = objects.get(current).list();
            current = objects.get(current).around();
        }
        depth = Math.max(0, depth - 1);
        moveTo(at + 1);
    }

    /** Returns whether the innermost open brace is known to be an object. */
    private boolean isInObject() {
        return current != NONE && objects.get(current).depth() == depth;
    }

    /** Makes an object of the innermost open brace, unless it is one already. */
    private void enterObject() {
        if (!isInObject()) {
            int list = brace.list() == NONE ? objects.size() : brace.list();
            objects.add(new Found(brace.start(), brace.line(), depth, current, list, new ArrayList<>(0)));
            current = objects.size() - 1;
        }
    }

    /** Scans a field whose name ends at this index. A value that holds objects is left to be scanned next. */
    private void scanField(int nameEnd) {
        enterObject();
        String name = Literals.unquoted(text.substring(at, nameEnd)).toLowerCase(Locale.ROOT);
        take(syntax.afterBlanks(nameEnd) + 1);
        skipFiller();
        int firstLine = line;
        Field.Kind kind = kindOfValue();
        String written = take(endOfValue(kind));
        if (!written.isEmpty()) {
            String value = kind == Field.Kind.WORD ? written : Literals.unescaped(Literals.unquoted(written));
            Field field = new Field(Strings.shared(name), Strings.shared(value), kind, firstLine, line);
            objects.get(current).fields().add(field);
        }
    }

    /** Returns the kind of the value that starts here. */
    private Field.Kind kindOfValue() {
        char first = syntax.at(at);
        if (Syntax.isQuote(first)) {
            return Field.Kind.STRING;
        }
        return first == '[' || first == '(' ? Field.Kind.LIST : Field.Kind.WORD;
    }

    /** Returns the index after the value that starts here, or this index for "01" + "11" or a list of objects. */
    private int endOfValue(Field.Kind kind) {
        if (kind == Field.Kind.STRING) {
            int end = syntax.afterAnyString(at);
            return syntax.at(syntax.afterBlanks(end)) == '+' ? at : end;
        }
        String stops = kind == Field.Kind.LIST ? "{}:" : "{}:[](),;\"' \t\n";
        int end = at;
        while (end < text.length() && stops.indexOf(text.charAt(end)) < 0) {
            end = syntax.afterPiece(end);
        }
        return kind == Field.Kind.LIST ? syntax.afterBrackets(at, end) : end;
    }

    /** Passes blanks, line ends and comments. */
    private void skipFiller() {
        while (at < text.length() && isFiller(at)) {
            moveTo(syntax.afterPiece(at));
        }
    }

    /** Returns whether a blank, a line end or a comment starts at an index. */
    private boolean isFiller(int index) {
        return syntax.at(index) == '\n' || Chars.isBlank(syntax.at(index)) || syntax.afterComment(index) > index;
    }

    /** Returns the text from here up to an index, passes it, and takes it out of the rest. */
    private String take(int end) {
        String taken = text.substring(at, end);
        for (int i = at; i < end; i++) {
            rest[i] = rest[i] == '\n' ? '\n' : ' ';
        }
        moveTo(end);
        return taken;
    }

    /** Moves on to an index, and counts the lines on the way. */
    private void moveTo(int end) {
        for (; at < end; at++) {
            line += text.charAt(at) == '\n' ? 1 : 0;
        }
    }
}
