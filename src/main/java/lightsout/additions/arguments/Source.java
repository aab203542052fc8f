package lightsout.additions.arguments;

import java.util.Optional;
import lightsout.additions.boards.BoardReader;
import lightsout.additions.files.Disk;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** An argument of the command line, what it stands for, and the one level that it may pick of its file. */
public record Source(String argument, Kind kind, Optional<Pick> pick) {
    /** The argument that stands for standard input. */
    public static final String DASH = "-";

    /** What an argument can stand for. */
    public enum Kind {
        STANDARD_INPUT,
        FILE,
        BOARD
    }

    /** Makes a source that picks no level. */
    public Source(String argument, Kind kind) {
        this(argument, kind, Optional.empty());
    }

    /** Returns what a source of --solve stands for. */
    public static Source toSolve(String argument, Disk disk) {
        return argument.equals(DASH) ? new Source(argument, Kind.STANDARD_INPUT) : fileOrBoard(argument, disk);
    }

    /** Returns what the FILE to start with stands for. Only one with a slash can be a board. */
    public static Source toPlay(String argument, Disk disk) {
        return argument.contains("/") ? fileOrBoard(argument, disk) : ofFile(argument, disk);
    }

    /** Returns an argument as a file if one has that name or it picks a level of one, and else as a board. */
    private static Source fileOrBoard(String argument, Disk disk) {
        Source file = ofFile(argument, disk);
        return file.pick.isPresent() || disk.exists(argument) ? file : new Source(argument, Kind.BOARD);
    }

    /** Returns a name as a file, or as one level of a file if it is a name such as levels.csv:2. */
    public static Source ofFile(String name, Disk disk) {
        return new Source(name, Kind.FILE, Pick.in(name, disk));
    }

    /** Returns the name of its file, without the number of a level. */
    public String file() {
        return pick.isPresent() ? pick.get().file() : argument;
    }

    /** Returns whether the argument is a board itself, such as 010/111/010. */
    public boolean isBoard() {
        return kind == Kind.BOARD;
    }

    /** Returns what the argument holds as a board. If it is none, the refusal also says why it is no file. */
    public BoardReader.Contents readAsBoard(BoardReader reader, Disk disk, Language language) throws Refusal {
        try {
            return reader.read(argument);
        } catch (Refusal refusal) {
            String shown = Chars.quoted(argument.replace('\n', ' '));
            if (disk.isGarbled(argument)) {
                throw new Refusal(Text.UNENCODABLE_NAME, shown).advise(Text.NO_BOARD_EITHER, refusal.reason(language));
            }
            throw new Refusal(Text.NO_FILE_NO_BOARD, shown, refusal.reason(language));
        }
    }

    /** Returns what the messages call it. */
    public String name(Language language) {
        return kind == Kind.STANDARD_INPUT ? language.say(Text.STANDARD_INPUT) : "'" + argument + "'";
    }
}
