package lightsout.files;

import java.io.File;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import lightsout.text.Chars;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** What a typed file name means. A relative name starts in the folder, and "~/" in the home or the account's. */
public final class FileNames {
    /** What Java makes of an accent in an argument or a variable when the locale has none. */
    static final String UNDECODED = "\uFFFD";

    private final String folder;
    private final String home;

    /** Takes the working folder (found through /proc if Java garbled its name) and the shell's home. */
    FileNames() {
        this(
                System.getProperty("user.dir").contains(UNDECODED) ? "/proc/self/cwd" : "",
                System.getenv().getOrDefault("HOME", ""));
    }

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
            throw new Refusal(Text.UNDECODABLE_NAME, shown(name));
        }
        if (name.isEmpty() || hasControlCode(name)) {
            throw new Refusal(Text.BAD_FILE_NAME, shown(typed));
        }
        if (name.endsWith("/")) {
            throw new Refusal(Text.ENDS_IN_SLASH, shown(typed));
        }
        try {
            return Path.of(folder).resolve(inAnyLocale(name));
        } catch (InvalidPathException invalid) {
            throw new Refusal(Text.BAD_FILE_NAME, shown(typed));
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
    private static String unquoted(String name) {
        boolean quoted =
                name.length() >= 2 && "\"'".indexOf(name.charAt(0)) >= 0 && name.endsWith(name.substring(0, 1));
        return quoted ? name.substring(1, name.length() - 1) : name;
    }

    /** Returns the path with this name. Under LANG=C, Java can only encode an accent by way of a URI. */
    private static Path inAnyLocale(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException invalid) {
            if (File.separatorChar != '/') {
                throw invalid;
            }
            byte[] bytes = name.replaceAll("^/+|(?<=/)/+", "").getBytes(StandardCharsets.UTF_8);
            String escaped = HexFormat.of().withPrefix("%").formatHex(bytes).replace("%2f", "/");
            Path path = Path.of(URI.create("file:///" + escaped));
            return name.startsWith("/") ? path : path.subpath(0, path.getNameCount());
        }
    }
}
