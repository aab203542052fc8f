package lightsout.boards.typed;

import java.util.List;
import java.util.regex.Pattern;
import lightsout.boards.lamps.Advice;
import lightsout.boards.lamps.Board;
import lightsout.boards.lamps.Names;
import lightsout.boards.lamps.Reading;
import lightsout.boards.lamps.Signs;
import lightsout.boards.lamps.Strings;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Knows what a title is, and whether one may be skipped: it could hold lamps, or say how to read them. */
record Titles(Reading reading) {
    private static final List<String> TRUTHS = List.of("TRUE", "FALSE", "WAAR", "ONWAAR");
    private static final Pattern DATE = Pattern.compile(Names.DATE);

    /** Only brackets, quotes and the like ("```", "];", "b = ["), or one or two capitals or marks ("A:", ":)"). */
    private static final Pattern MARKUP =
            Pattern.compile("(?:/\\*++|\\*/|[A-Za-z](?: =|:)|[\\[\\](){}`\"';,\\\\/>\t ])*+|[A-NP-WYZ:?!)]{1,2}");

    /** The word torus, but not in "no torus" or "torus: false". */
    private static final Pattern TORUS =
            Pattern.compile("(?iU)(?<!\\bno |geen )\\btorus\\b(?!\\W*+(false|no|nee|n|0)\\b)");

    private static final Pattern ZERO_IS_ON = Pattern.compile("(?iU)0 ?= ?(on|aan)\\b|1 ?= ?(off|uit)\\b");

    /** Returns whether a line has a word of its own, so not "xo" or "TRUE", or else only markup and a date. */
    boolean isTitle(String line) {
        return hasWord(line, true) || MARKUP.matcher(withoutDates(line)).matches();
    }

    /** Returns whether a line has a word that no row can have, so not "on" or "uit" either. */
    boolean hasWordThatIsNoLamp(String line) {
        return hasWord(line, false);
    }

    /** Returns whether two or more letters in a row are no lamps. A word for on or off may count, as in "1 = on". */
    private boolean hasWord(String line, boolean onAndOffCount) {
        char[] text = line.toCharArray();
        int start = 0;
        for (int i = 0; i <= text.length; i++) {
            if (i == text.length || !Character.isLetter(text[i])) {
                if (i - start > 1 && isWord(line.substring(start, i), onAndOffCount)) {
                    return true;
                }
                start = i + 1;
            }
        }
        return false;
    }

    /** Returns whether letters are a word, and not lamps such as "xo" or "TRUE". */
    private boolean isWord(String letters, boolean onAndOffCount) {
        if (reading.signs().isLamp(Signs.ofCell(letters))) {
            return onAndOffCount && !TRUTHS.contains(Chars.upper(letters));
        }
        return !reading.signs().isRun(letters);
    }

    /** Returns whether a line starts as a comment does, with "# " or two slashes. */
    static boolean isComment(String line) {
        String text = line.stripLeading();
        return text.startsWith("# ") || text.startsWith("//") || text.startsWith("/*");
    }

    /** Refuses a line such as "Level 1 (torus)" or "0 = on", unless the flag or the parameter says so too. */
    void refuseOtherRules(Line line) throws Refusal {
        String text = line.text();
        if (!reading.torus()
                && Chars.upper(text).contains("TORUS")
                && TORUS.matcher(text).find()) {
            throw new Advice(reading).setTorus(line.refusal(Text.SAYS_TORUS, line.shown()));
        }
        if (!reading.signs().isLit('0')
                && text.contains("=")
                && ZERO_IS_ON.matcher(text).find()) {
            throw new Advice(reading).swapSigns(line.refusal(Text.SAYS_ZERO_IS_ON, line.shown()));
        }
    }

    /**
     * Returns how many lamps stand together in a title, spelled as in these signs: 3 in "Bord: 010". If most of its
     * words are lamps, as in "1 0 oops 1 0", they all count.
     */
    int lampsIn(String title, String spelled) {
        List<String> words = Strings.words(withoutDates(title), NamedBoard.WORD_ENDS + "/");
        int inAll = 0;
        int together = 0;
        int most = 0;
        int otherWords = 0;
        for (String word : words) {
            int lamps = lampsInWord(word, spelled);
            inAll += lamps;
            together = lamps == 0 ? 0 : together + lamps;
            most = Math.max(most, together);
            otherWords += lamps == 0 ? 1 : 0;
        }
        return 2 * otherWords < words.size() ? inAll : most;
    }

    /** Returns the number of cells of a word that is lamps, with at most one slip as in "x--xl", and else 0. */
    private int lampsInWord(String word, String spelled) {
        if (fits(Signs.ofCell(word), spelled)) {
            return 1;
        }
        String cells = Signs.ofWord(word);
        int slipsLeft = cells.length() >= Board.PLAIN_SIDE ? 1 : 0;
        for (int i = 0; i < cells.length() && slipsLeft >= 0; i++) {
            slipsLeft -= fits(cells.charAt(i), spelled) ? 0 : 1;
        }
        return slipsLeft >= 0 ? cells.length() : 0;
    }

    /** Returns whether a sign could be a lamp of a board that uses these: beside 0 and 1, an "o" is a letter. */
    private boolean fits(char sign, String spelled) {
        Signs signs = reading.signs();
        if (!signs.isLamp(sign)) {
            return false;
        }
        for (char used : spelled.toCharArray()) {
            if (signs.isLit(used) == signs.isLit(sign)) {
                return Chars.upper(used) == Chars.upper(sign);
            }
        }
        return true;
    }

    /** Returns each different lamp among these signs once; a board of digits counts as using both 0 and 1. */
    String spellingOf(String cells) {
        if (Strings.isBinary(cells)) {
            return "01";
        }
        StringBuilder used = new StringBuilder();
        for (char sign : cells.toCharArray()) {
            if (used.indexOf(String.valueOf(sign)) < 0 && reading.signs().isLamp(sign)) {
                used.append(sign);
            }
        }
        return Strings.hasOnly(used.toString(), "01") ? "01" : used.toString();
    }

    /** Returns the text without its dates, whose zeros and ones are no lamps. */
    private static String withoutDates(String text) {
        return Strings.hasAny(text, "-/") ? DATE.matcher(text).replaceAll("") : text;
    }
}
