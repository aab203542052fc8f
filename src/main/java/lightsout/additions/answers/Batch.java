package lightsout.additions.answers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import lightsout.additions.arguments.Errors;
import lightsout.additions.arguments.Flag;
import lightsout.additions.arguments.Flags;
import lightsout.additions.arguments.Source;
import lightsout.additions.boards.BoardReader;
import lightsout.additions.boards.lamps.Asker;
import lightsout.additions.boards.lamps.Board;
import lightsout.additions.files.Disk;
import lightsout.console.Screen;
import lightsout.console.Terminal;
import lightsout.game.Answer;
import lightsout.game.Puzzle;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** --solve and --check: solves every board of some sources, without the menus. Only the report goes to the screen. */
public final class Batch {
    /** The exit code if a source was refused. */
    private static final int REFUSED = 1;

    /** The exit code if none was, but a board has no solution. */
    private static final int UNSOLVABLE = 3;

    /** The exit code if all have one, but --check has found a wrong minimum. */
    private static final int WRONG_MINIMUM = 4;

    /** The exit code if none is wrong, but --check found a level without a minimum or a minimum without a board. */
    private static final int NO_MINIMUM = 5;

    private final Flags flags;
    private final Puzzle puzzle;
    private final Screen screen;
    private final Errors errors;
    private final Disk disk;
    private final Language language;
    private final BoardReader reader;
    private final SolveReport answers;

    /** The report of --check. With --solve it gets no levels, and so prints nothing. */
    private final CheckReport check;

    private boolean refused;
    private boolean unsolvable;

    /** Makes a batch that solves on this puzzle. */
    public Batch(Flags flags, Puzzle puzzle, Screen screen, Errors errors, Disk disk) {
        this.flags = flags;
        this.puzzle = puzzle;
        this.screen = screen;
        this.errors = errors;
        this.disk = disk;
        this.language = flags.language();
        this.reader =
                new BoardReader(puzzle, flags.size(), flags.has(Flag.CHECK) ? Asker.CHECK : Asker.SOLVE, language);
        this.answers = new SolveReport(flags, puzzle, screen);
        this.check = new CheckReport(flags, puzzle, screen);
    }

    /** Answers every source on the command line, or standard input if there is none, and returns the exit code. */
    public int run() throws IOException {
        if (flags.sources().isEmpty() && screen.isTerminal()) {
            errors.say(Text.HOW_TO_SOLVE);
        }
        for (Source source : sources()) {
            answerSource(source);
            screen.flush();
        }
        check.end();
        screen.flush();
        check.advise(errors);
        return exitCode();
    }

    /** Returns the exit code of the worst that has been found, or 0. */
    private int exitCode() {
        if (refused) {
            return REFUSED;
        }
        if (unsolvable) {
            return UNSOLVABLE;
        }
        if (check.foundWrongMinimum()) {
            return WRONG_MINIMUM;
        }
        return check.missedMinimum() ? NO_MINIMUM : 0;
    }

    /** Returns the sources of the command line. Arguments such as 010 111 010 are the lines of one text. */
    private List<Source> sources() {
        List<String> arguments = flags.sources().isEmpty() ? List.of(Source.DASH) : flags.sources();
        List<Source> sources = new ArrayList<>();
        boolean allBoards = true;
        for (String argument : arguments) {
            Source source = Source.toSolve(argument, disk);
            sources.add(source);
            allBoards &= source.isBoard();
        }
        if (allBoards && arguments.size() > 1 && reader.areRows(arguments)) {
            return List.of(new Source(String.join("\n", arguments), Source.Kind.BOARD));
        }
        return sources;
    }

    /** Answers each board of a source, or the one that it picks, or says why it is refused. */
    private void answerSource(Source source) throws IOException {
        try {
            BoardReader.Contents contents = read(source);
            int total = contents.boards().size();
            int first = source.pick().isPresent() ? source.pick().get().among(total) : 1;
            int last = source.pick().isPresent() ? first : total;
            for (String remark : contents.remarks()) {
                errors.say(Text.FROM_SOURCE, source.name(language), remark);
            }
            for (int number = first; number <= last; number++) {
                answer(contents, number);
            }
            check.endSource(source);
            if (flags.has(Flag.CHECK)
                    && source.pick().isEmpty()
                    && contents.skippedMinimum().isPresent()) {
                check.addSkippedMinimum(source, contents.skippedMinimum().getAsInt());
            }
        } catch (Refusal refusal) {
            refused = true;
            errors.refused(refusal);
        }
    }

    /** Returns what a source holds, or a refusal that names it. */
    private BoardReader.Contents read(Source source) throws IOException, Refusal {
        if (source.isBoard()) {
            return source.readAsBoard(reader, disk, language);
        }
        try {
            return reader.read(textOf(source));
        } catch (Refusal refusal) {
            throw new Refusal(Text.FROM_SOURCE, source.name(language), refusal.reason(language));
        }
    }

    /** Returns all of a file or of standard input, and refuses a paste that a terminal has cut. */
    private String textOf(Source source) throws IOException, Refusal {
        boolean isFile = source.kind() == Source.Kind.FILE;
        String text = isFile ? disk.readAny(source.file()) : Disk.text(System.in);
        boolean fromTerminal = isFile ? Terminal.isTerminal(source.file()) : Terminal.isInput(screen.isTerminal());
        if (fromTerminal) {
            Terminal.refuseCutLines(text);
        }
        return text;
    }

    /** Solves the saved game, or else the board with this number, and reports it. */
    private void answer(BoardReader.Contents contents, int number) throws IOException {
        Board board = contents.boards().get(number - 1);
        if (contents.save().isPresent()) {
            puzzle.restore(contents.save().get());
        } else {
            puzzle.enter(board.geometry(flags.has(Flag.TORUS)), board.lamps());
        }
        Answer answer = puzzle.answer(flags.aim());
        unsolvable |= !answer.solvable();
        if (flags.has(Flag.CHECK)) {
            check.add(board, answer, number);
        } else {
            answers.add(board, answer, number, contents.boards().size());
        }
        screen.flushIfFull();
    }
}
