package lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The order of the folders. */
class FoldersTest {
    private static final List<String> TOP_DOWN = List.of(
            "lightsout",
            "lightsout.additions",
            "lightsout.additions.answers",
            "lightsout.additions.keeping",
            "lightsout.additions.arguments",
            "lightsout.additions.boards",
            "lightsout.additions.boards.fields",
            "lightsout.additions.boards.typed",
            "lightsout.additions.boards.lamps",
            "lightsout.additions.files",
            "lightsout.console",
            "lightsout.game",
            "lightsout.text");

    private static final Path SOURCES = Path.of("src/main/java");

    /** A name such as lightsout.game.Cell or lightsout.Main, in an import or not; group 1 is its package. */
    private static final Pattern FULL_NAME =
            Pattern.compile("\\b(lightsout(?:\\s*\\.\\s*[a-z]+)*)\\s*\\.\\s*[A-Z]\\w*");

    /** Each source file names only classes in its own folder and those below it. */
    @Test
    void eachFolderUsesOnlyThoseBelowIt() throws IOException {
        for (Path source : Session.files(SOURCES, ".java")) {
            int level = TOP_DOWN.indexOf(packageOf(source, SOURCES));
            assertThat(level).as("the folder of %s is known", source).isNotNegative();
            for (MatchResult name :
                    FULL_NAME.matcher(Files.readString(source)).results().toList()) {
                assertThat(name.group(1).replaceAll("\\s", ""))
                        .as("%s in %s", name.group(), source)
                        .isIn(TOP_DOWN.subList(level, TOP_DOWN.size()));
            }
        }
    }

    /** The tests have no folder that the source lacks. */
    @Test
    void theTestsFollowTheSameFolders() throws IOException {
        Path tests = Path.of("src/test/java");
        assertThat(Session.files(tests, ".java"))
                .extracting(test -> packageOf(test, tests))
                .isNotEmpty()
                .isSubsetOf(TOP_DOWN);
    }

    /** Returns the package of a file under this root. */
    private static String packageOf(Path file, Path root) {
        return root.relativize(file.getParent()).toString().replace(File.separatorChar, '.');
    }
}
