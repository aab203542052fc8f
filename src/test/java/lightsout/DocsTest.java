package lightsout;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the README and the docs true to the program. */
class DocsTest {
    /** A text block is real output, of the input or the arguments in the comment above it, or the sample save. */
    @Test
    void everyScreenIsReal(@TempDir Path home) throws IOException {
        String save = Files.readString(Session.RESOURCES.resolve("files/format-1.txt"));
        String sheet = find("```pack\n(name,.*?)```", pages()).get(0).group(1);
        Files.writeString(home.resolve("levels.csv"), sheet);
        assertThat(find("(?:<!-- (script|pack|check|arguments): ([^\n]*) -->\n)?```text\n(.*?)```", pages()))
                .hasSizeGreaterThan(3)
                .allSatisfy(block -> {
                    String real = switch (String.valueOf(block.group(1))) {
                        case "script" ->
                            Session.of(block.group(2).replace(" ; ", "\n")).out();
                        case "pack" ->
                            Session.atTerminal(home, block.group(2).replace(" ; ", "\n"))
                                    .out();
                        case "check" ->
                            Session.of(block.group(2).replace(" ; ", "\n"), "--check")
                                    .out();
                        case "arguments" ->
                            Session.of("", block.group(2).split(" ")).out();
                        default -> save;
                    };
                    assertThat(real.replace(" \n", "\n")).endsWith(block.group(3));
                });
    }

    /** The sample of a place is the fixture, which the program has written. */
    @Test
    void theSamplePlaceIsReal() throws IOException {
        Path fixture =
                Session.files(Session.RESOURCES.resolve("places-format-1"), "").get(1);
        assertThat(find("```properties\n(.*?)```", pages()))
                .singleElement()
                .satisfies(sample -> assertThat(fixture).hasContent(sample.group(1)));
    }

    /** The sample of solved boards is the fixture, which the program has written. */
    @Test
    void theSampleOfSolvedBoardsIsReal() throws IOException {
        assertThat(find("```solved\n(.*?)```", pages()))
                .singleElement()
                .satisfies(sample -> assertThat(Session.RESOURCES.resolve("solved-format-1/solved"))
                        .hasContent(sample.group(1)));
    }

    /** Each form of the sample pack gives the same two boards. */
    @Test
    void theSamplePacksGiveTheSameBoards() throws IOException {
        Session wanted = Session.of("", "--solve", "--json", "010/111/010", "110/100/000");
        assertThat(find("```pack\n(.*?)```", pages()))
                .hasSize(7)
                .allSatisfy(pack -> assertThat(
                                Session.of(pack.group(1), "--solve", "--json").out())
                        .isEqualTo(wanted.out()));
    }

    /** Every link within the project leads to a file, and to a heading if it names one. */
    @Test
    void linksLeadSomewhere() throws IOException {
        for (Path page : pages()) {
            for (MatchResult link : find("\\[[\\w ./]+]\\(([\\w./-]*)(?:#([\\w-]+))?\\)", List.of(page))) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).exists();
                if (link.group(2) != null) {
                    assertThat(target)
                            .content()
                            .containsIgnoringCase("# " + link.group(2).replace('-', ' ') + "\n");
                }
            }
        }
    }

    /** Every method and script that a page names exists. */
    @Test
    void namedMethodsAndScriptsExist() throws IOException {
        assertThat(find("`([A-Z]\\w+)\\.(?!java|format|nameUUID)(\\w+)`", pages()))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(
                                Class.forName(className(name.group(1))).getDeclaredMethods())
                        .extracting(Method::getName)
                        .contains(name.group(2)));
        assertThat(find("`(\\w+/[\\w-]+\\.in)`", pages()))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(
                                Session.RESOURCES.resolve("transcripts").resolve(name.group(1)))
                        .exists());
    }

    /** Returns the full name of the class with this simple name. */
    private static String className(String name) throws IOException {
        Path source =
                Session.files(Path.of("src"), File.separator + name + ".java").get(0);
        return source.subpath(3, source.getNameCount())
                .toString()
                .replace(".java", "")
                .replace(File.separatorChar, '.');
    }

    /** Returns the README and all pages of the docs. */
    private static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(Session.files(Path.of("docs"), ".md"));
        pages.add(Path.of("README.md"));
        return pages;
    }

    /** Returns every match on these pages; a dot matches a line end too. */
    private static List<MatchResult> find(String regex, List<Path> pages) throws IOException {
        List<MatchResult> found = new ArrayList<>();
        for (Path page : pages) {
            Pattern.compile(regex, Pattern.DOTALL)
                    .matcher(Files.readString(page).replace("\r\n", "\n"))
                    .results()
                    .forEach(found::add);
        }
        return found;
    }
}
