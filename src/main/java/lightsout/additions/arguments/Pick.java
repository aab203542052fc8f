package lightsout.additions.arguments;

import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lightsout.additions.files.Disk;
import lightsout.additions.files.FileNames;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** A name such as levels.csv:2, which picks one board of a pack. */
public record Pick(String file, BigInteger number) {
    /** A file's name, a colon and a number. */
    private static final String FORM = "(.+):(-?\\d++)";

    /** Returns what a name picks, if it has that form, its file exists, and no file has the whole name. */
    static Optional<Pick> in(String name, Disk disk) {
        if (!name.contains(":") || disk.exists(name)) {
            return Optional.empty();
        }
        Matcher parts = Pattern.compile(FORM).matcher(FileNames.unquoted(name));
        if (!parts.matches() || !disk.exists(parts.group(1))) {
            return Optional.empty();
        }
        return Optional.of(new Pick(parts.group(1), new BigInteger(parts.group(2))));
    }

    /** Returns its number, or refuses it if a pack of so many boards does not have it. */
    public int among(int total) throws Refusal {
        if (number.signum() <= 0 || number.compareTo(BigInteger.valueOf(total)) > 0) {
            throw new Refusal(Text.NOT_IN_PACK, FileNames.shown(file), Chars.quoted(number.toString()), total);
        }
        return number.intValue();
    }
}
