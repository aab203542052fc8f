package lightsout.text;

/** Turns a text and its details into words. */
public enum Language {
    DUTCH,
    ENGLISH;

    /** Returns the one of the two that is in this language. */
    public String pick(String dutch, String english) {
        return this == DUTCH ? dutch : english;
    }

    /** Returns the text with a detail in each {}. A detail that is a Text is translated, any other made printable. */
    public String say(Text text, Object... details) {
        String template = text.in(this);
        StringBuilder said = new StringBuilder();
        int done = 0;
        for (Object detail : details) {
            int gap = template.indexOf("{}", done);
            said.append(template, done, gap);
            said.append(detail instanceof Text word ? word.in(this) : Chars.printable(detail.toString()));
            done = gap + 2;
        }
        return said.append(template, done, template.length()).toString();
    }

    /** Returns a number of moves in words, as "1 zet" or "7 zetten". */
    public String moves(long count) {
        return say(count == 1 ? Text.ONE_MOVE : Text.MOVES, count);
    }
}
