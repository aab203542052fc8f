package lightsout.additions.keeping;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lightsout.Session;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A home folder with a pack in it, for the tests of packs. In their scripts and packs a semicolon ends a line. */
abstract class WithPack {
    static final String STATE = ".local/state/lightsout";

    private static final Pattern PROGRESS = Pattern.compile("(?m)^\\d+ van \\d+ opgelost.*");
    private static final Pattern EVENT =
            Pattern.compile("Bord (\\d+) van|pak is (uit)|begint (opnieuw)|(Nieuwe) puzzel|(Fout): |(was) een level");

    @TempDir
    private Path home;

    /** Writes a pack of five levels, of which the first comes again as the fourth, and a lone board. */
    @BeforeEach
    void writeFiles() throws IOException {
        write("pack", "name,board;Cross,010/111/010;Corner,110/100/000;Wide,111/010;Again,010/111/010;End,101/000/101");
        write("lone", "1111/1111");
    }

    /** Returns what a run has said of packs: the number of a level, "uit", "opnieuw", "Nieuwe", "Fout" or "was". */
    static String events(Session run) {
        return EVENT.matcher(run.out())
                .results()
                .map(event -> EVENT.matcher(event.group()).replaceAll("$1$2$3$4$5$6"))
                .collect(Collectors.joining(" "));
    }

    /** Returns the lines of a run that show the progress. */
    static List<String> progress(Session run) {
        return PROGRESS.matcher(run.out()).results().map(MatchResult::group).toList();
    }

    /** Returns the folder that is both home and working folder. */
    Path home() {
        return home;
    }

    /** Writes a file in the home folder. */
    void write(String name, String lines) throws IOException {
        Files.writeString(home.resolve(name), lines.replace(';', '\n'));
    }

    /** Runs a script. */
    Session script(String lines, String... args) {
        return Session.in(home, lines.replace(';', '\n'), args);
    }

    /** Runs the game at a terminal, with a fixed seed. */
    Session typed(String lines, String... args) {
        String[] seeded = Stream.concat(Stream.of("--seed=1"), Stream.of(args)).toArray(String[]::new);
        return Session.atTerminal(home, lines.replace(';', '\n'), seeded);
    }
}
