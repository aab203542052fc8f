package lightsout.files;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** What a typed file name means. A relative name starts in the folder, and "~/" in the home or the account's. */
public final class FileNames {
    /** What Java makes of an accent in an argument or a variable when the locale has none. */
    static final String UNDECODED = "\uFFFD";

    private final String folder;
    private final String home;

    /** Takes this working folder and this home. */
    FileNames(String folder, String home) {
        this.folder = folder;
        this.home = home;
    }

    /** Returns the path that a typed name means: surrounding quotes are dropped, and "~/" is the home. */
    Path path(String typed) throws Refusal {
        String name = unquoted(typed);
        if (name.equals("~") || name.startsWith("~/") || name.startsWith("~" + File.separator)) {
            name = (home.isEmpty() ? System.getProperty("user.home") : home) + name.substring(1);
        }
        if (name.contains(UNDECODED)) {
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
            throw new Refusal(Text.UNENCODABLE_NAME, shown(typed));
        }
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
