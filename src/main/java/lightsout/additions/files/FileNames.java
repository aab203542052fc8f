package lightsout.additions.files;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Turns a typed file name into a path. A relative name starts in the working folder, and "~/" in the home. */
public final class FileNames {
    /** What Java makes of an accent in an argument or a variable when the locale has none. */
    private static final String UNDECODED = "\uFFFD";

    private final String folder;
    private final String home;

    /** Makes the names for this working folder and this home; an empty home means the account's. */
    FileNames(String folder, String home) {
        this.folder = folder;
        this.home = home;
    }

    /** Returns the path that a typed name means: surrounding quotes are dropped, and "~/" is the home. */
    Path path(String typed) throws Refusal {
        String name = expanded(typed);
        if (isGarbled(typed)) {
            throw new Refusal(Text.UNENCODABLE_NAME, shown(name));
        }
        if (name.isEmpty() || hasControlCode(name)) {
            throw new Refusal(Text.BAD_FILE_NAME, shown(typed));
        }
        if (name.endsWith("/")) {
            throw new Refusal(Text.ENDS_IN_SLASH, shown(typed));
        }
        try {
            Path path = Path.of(name);
            return path.isAbsolute() ? path : Path.of(folder).resolve(path);
        } catch (InvalidPathException invalid) {
            throw refusal(invalid, typed);
        }
    }

    /** Returns the refusal of a name that the system does not take. Another LANG can help only outside ASCII. */
    static Refusal refusal(InvalidPathException invalid, String typed) {
        boolean isAscii = StandardCharsets.US_ASCII.newEncoder().canEncode(invalid.getInput());
        return new Refusal(isAscii ? Text.BAD_FILE_NAME : Text.UNENCODABLE_NAME, shown(typed));
    }

    /** Returns whether Java has garbled an accent in a typed name, or in the folder in which it starts. */
    boolean isGarbled(String typed) {
        String name = expanded(typed);
        return name.contains(UNDECODED) || folder.contains(UNDECODED) && !new File(name).isAbsolute();
    }

    /** Returns a typed name without its quotes, and with the home in the place of "~". */
    private String expanded(String typed) {
        String name = unquoted(typed);
        if (name.equals("~") || name.startsWith("~/") || name.startsWith("~" + File.separator)) {
            return (home.isEmpty() ? System.getProperty("user.home") : home) + name.substring(1);
        }
        return name;
    }

    /** Returns whether a name has a control code, such as a tab or what a special key sends. */
    private static boolean hasControlCode(String name) {
        for (char c : name.toCharArray()) {
            if (Character.isISOControl(c)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a typed file name as a message shows it. */
    public static String shown(String name) {
        return Chars.quoted(unquoted(name));
    }

    /** Returns the name without the pair of quotes that a file manager adds when a file is dragged in. */
    public static String unquoted(String name) {
        boolean quoted =
                name.length() >= 2 && "\"'".indexOf(name.charAt(0)) >= 0 && name.endsWith(name.substring(0, 1));
        return quoted ? name.substring(1, name.length() - 1) : name;
    }
}
