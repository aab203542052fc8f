package lightsout.additions.boards.fields;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Lamps;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Reads the strings of a text with brackets, which ends in a line end. */
record Strings(String text, Comments comments, Lamps lamps) {
    static final String QUOTES = "\"'`";

    /** The letters before a string of Python, as in f'size {n}'. In "a's and b's" they are a word. */
    private static final Pattern PREFIX = Pattern.compile("(?:[fbu]r?|r[fb]?)(?=\"|'(?!s\\W))");

    /** A backslash in a string, and what it applies to. */
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|.)");

    /** Between triple quotes, a backslash also applies to a line end. */
    private static final Pattern ESCAPE_IN_TRIPLE = Pattern.compile(ESCAPE.pattern(), Pattern.DOTALL);

    /** What follows a key: the ":" of "par": 3. */
    private static final Pattern AFTER_KEY = Pattern.compile("[ \t]*+[:=]");

    /** What a string holds, and the place just past its last quote. */
    record Quoted(String value, int end) {}

    /** Returns whether a string starts at this place. The quote of "it's" starts none. */
    boolean startsAt(int place) {
        char c = text.charAt(place);
        if (QUOTES.indexOf(c) >= 0) {
            return place == 0 || !Character.isLetter(text.charAt(place - 1));
        }
        return Chars.isLetter(c)
                && PREFIX.matcher(text).region(place, text.length()).lookingAt();
    }

    /** Returns the string that starts at this place. Only backticks and triple quotes go on past their line. */
    Quoted at(int place) throws Refusal {
        int start = place;
        while (QUOTES.indexOf(text.charAt(start)) < 0) {
            start++;
        }
        String single = text.substring(start, start + 1);
        boolean isTriple = text.startsWith(single.repeat(3), start);
        String quote = isTriple ? single.repeat(3) : single;
        int end = closingOf(quote, start);
        String written = text.substring(start + quote.length(), end);
        if (!isTriple && !quote.equals("`") && written.contains("\n")) {
            throw unpaired(text, start, 1);
        }
        return new Quoted(unescaped(written, isTriple), end + quote.length());
    }

    /** Returns the place of the quote that closes the one at this place: the next that has no backslash before it. */
    private int closingOf(String quote, int start) throws Refusal {
        int end = start + quote.length();
        while (!text.startsWith(quote, end)) {
            if (end >= text.length()) {
                throw unpaired(text, start, quote.length());
            }
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        return end;
    }

    /** Returns the string at this place, joined with those after it if it is the start of a board: "010\n" "111". */
    Quoted joinedAt(int place) throws Refusal {
        Quoted first = at(place);
        if (!endsInSeparator(first.value()) || lamps.count(first.value()) == 0) {
            return first;
        }
        StringBuilder whole = new StringBuilder(first.value());
        int end = first.end();
        for (int next = pastGap(end); next < text.length() && startsAt(next); next = pastGap(end)) {
            Quoted piece = at(next);
            if (AFTER_KEY.matcher(text).region(piece.end(), text.length()).lookingAt()) {
                break;
            }
            whole.append(piece.value());
            end = piece.end();
        }
        return new Quoted(whole.toString(), end);
    }

    /** Returns whether a string ends in a line end, a slash or a blank, so that more of a board may follow. */
    static boolean endsInSeparator(String value) {
        return value.endsWith("\n") || value.endsWith("/") || value.endsWith(" ");
    }

    /** Returns the first place from this one on that is no blank, line end, plus or comment inside brackets. */
    private int pastGap(int from) throws Refusal {
        int place = from;
        while (place < text.length()) {
            int next = " \t\n+".indexOf(text.charAt(place)) >= 0 ? place + 1 : comments.endOfCommentAt(place, true);
            if (next == place) {
                break;
            }
            place = next;
        }
        return place;
    }

    /** Returns what stands between quotes, with each escape such as \n replaced by what it means. */
    static String unescaped(String written, boolean isTriple) {
        return (isTriple ? ESCAPE_IN_TRIPLE : ESCAPE).matcher(written).replaceAll(Strings::meaning);
    }

    /** Returns what an escape in a string means, as a replacement for it. Before a line end it means nothing. */
    private static String meaning(MatchResult escape) {
        String after = escape.group(1);
        if (after.startsWith("u") && after.length() > 1) {
            return Matcher.quoteReplacement(Character.toString(Integer.parseInt(after.substring(1), 16)));
        }
        return "bfnrt\n".contains(after) ? escape.group().translateEscapes() : Matcher.quoteReplacement(after);
    }

    /** Returns the refusal of the bracket, quote or comment mark at this place, and quotes the line that has it. */
    static Refusal unpaired(String text, int place, int length) {
        return new Refusal(Text.UNPAIRED, text.substring(place, place + length), Chars.quotedAround(text, place))
                .onLine(Chars.lineOf(text, place));
    }
}
