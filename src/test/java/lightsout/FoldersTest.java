package lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The order of the folders. */
class FoldersTest {
    private static final List<String> TOP_DOWN =
            List.of("lightsout", "console", "boards", "fields", "typed", "lamps", "files", "game", "text");

    /** A name such as lightsout.game.Cell or lightsout.Main, in an import or not; group 1 is its last folder. */
    private static final Pattern FULL_NAME =
            Pattern.compile("\\blightsout\\s*\\.\\s*(?:([a-z]+)\\s*\\.\\s*)*[A-Z]\\w*");

    /** Each source file names only classes in its own folder and those below it. */
    @Test
    void eachFolderUsesOnlyThoseBelowIt() throws IOException {
        for (Path source : Session.files(Path.of("src/main/java"), ".java")) {
            int level = TOP_DOWN.indexOf(source.getParent().getFileName().toString());
            assertThat(level).as("the folder of %s is known", source).isNotNegative();
            for (MatchResult name :
                    FULL_NAME.matcher(Files.readString(source)).results().toList()) {
                assertThat(name.group(1))
                        .as("%s in %s", name.group(), source)
                        .isIn(TOP_DOWN.subList(Math.max(level, 1), TOP_DOWN.size()));
            }
        }
    }
}
