package lightsout.text;

import java.util.List;

/** The words for yes and no in both languages, in capitals. */
public final class YesNo {
    public static final List<String> YES = List.of("J", "JA", "Y", "YES");
    public static final List<String> NO = List.of("N", "NEE", "NO");

    /** Is never called: this class has only constants. */
    private YesNo() {}
}
