package lightsout.additions.arguments;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import lightsout.additions.boards.lamps.Size;
import lightsout.game.Aim;
import lightsout.game.Geometry;
import lightsout.game.Puzzle;
import lightsout.text.Chars;
import lightsout.text.Language;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** The command line. Reading goes on after a fault, so that --lang also applies to the complaint. */
public final class Flags {
    /** A size such as 4x6, or 7 for both sides. */
    private static final String SIZE = "(0?[1-9]\\d?)(?: ?[xX] ?(0?[1-9]\\d?))?";

    private final List<String> sources = new ArrayList<>();
    private final List<Flag> given = new ArrayList<>();
    private Language language = Language.DUTCH;
    private OptionalLong seed = OptionalLong.empty();
    private Size size = Size.OPEN;
    private String on = String.valueOf(Puzzle.USUAL_ON);
    private String off = String.valueOf(Puzzle.USUAL_OFF);

    /** The first thing that was wrong; later faults may only follow from it. */
    private Optional<Refusal> fault = Optional.empty();

    /** Reads the arguments; after "--", one is a file or a board even if it starts with a dash. */
    public Flags(String... args) {
        Deque<String> left = new ArrayDeque<>();
        Collections.addAll(left, args); // the copying constructor links a lambda, which slows the start
        boolean solving = left.contains("--solve") || left.contains("--check");
        boolean onlyFiles = false;
        while (!left.isEmpty()) {
            String arg = left.remove();
            boolean board = arg.contains("/") && !arg.contains("="); // -x-/xxx is no flag
            if (onlyFiles || board || solving && arg.equals(Source.DASH) || !arg.startsWith("-")) {
                sources.add(arg);
            } else if (arg.equals("--")) {
                onlyFiles = true;
            } else {
                readFlag(arg, left);
            }
        }
        if (!asksForAnswers() && (has(Flag.ALL_ON) || has(Flag.JSON))) {
            complain(Text.NEEDS_SOLVE, has(Flag.JSON) ? "--json" : "--all-on");
        }
        if (!asksForAnswers() && sources.size() > 1) {
            complain(Text.SECOND_FILE, sources.get(1));
        }
    }

    /** Gives the puzzle the characters of --on and --off, or refuses the arguments if anything is wrong with them. */
    public void applyTo(Puzzle puzzle) throws Refusal {
        if (fault.isPresent()) {
            throw fault.get();
        }
        puzzle.setCharacters(on, off);
    }

    /** Returns whether this flag was given. */
    public boolean has(Flag flag) {
        return given.contains(flag);
    }

    /** Returns what the solutions of --solve and --check must reach. */
    public Aim aim() {
        return has(Flag.ALL_ON) ? Aim.ALL_ON : Aim.ALL_OFF;
    }

    /** Returns whether the program is to answer for boards, by --solve or --check, and not to play. */
    public boolean asksForAnswers() {
        return has(Flag.SOLVE) || has(Flag.CHECK);
    }

    /** Returns the size and the torus that the game starts with. */
    public Geometry firstBoard() {
        Size first = size.isOpen() ? new Size(Puzzle.USUAL_SIDE, Puzzle.USUAL_SIDE) : size;
        return new Geometry(first.height(), first.width(), has(Flag.TORUS));
    }

    /** Returns the FILE to start with, if there is one, or the sources of --solve or --check. */
    public List<String> sources() {
        return List.copyOf(sources);
    }

    /** Returns the language of all texts. */
    public Language language() {
        return language;
    }

    /** Returns the seed, if one was given. */
    public OptionalLong seed() {
        return seed;
    }

    /** Returns the size that --size gave; without that flag it is open. */
    public Size size() {
        return size;
    }

    /** Reads one flag. */
    private void readFlag(String arg, Deque<String> left) {
        switch (arg) {
            case "--torus" -> given.add(Flag.TORUS);
            case "--solve" -> given.add(Flag.SOLVE);
            case "--check" -> given.add(Flag.CHECK);
            case "--all-on" -> given.add(Flag.ALL_ON);
            case "--json" -> given.add(Flag.JSON);
            case "--help", "-h" -> given.add(Flag.HELP);
            case "--version" -> given.add(Flag.VERSION);
            default -> readFlagWithValue(arg, left);
        }
    }

    /** Reads a flag whose value follows an equals sign or is the next argument. */
    private void readFlagWithValue(String arg, Deque<String> left) {
        String[] parts = arg.split("=", 2);
        if (!List.of("--seed", "--lang", "--size", "--on", "--off").contains(parts[0])) {
            complain(Text.UNKNOWN_FLAG, arg);
        } else if (parts.length == 1 && left.isEmpty()) {
            complain(Text.MISSING_VALUE, arg);
        } else {
            String value = parts.length == 1 ? left.remove() : parts[1];
            switch (parts[0]) {
                case "--seed" -> readSeed(value);
                case "--lang" -> readLanguage(value);
                case "--size" -> readSize(value);
                case "--on" -> on = value;
                default -> off = value;
            }
        }
    }

    /** Sets the seed from ASCII digits that fit in a long. */
    private void readSeed(String value) {
        if (Chars.isNumber(value) && new BigInteger(value).bitLength() < Long.SIZE) {
            seed = OptionalLong.of(Long.parseLong(value));
        } else {
            complain(Text.BAD_SEED, value);
        }
    }

    /** Sets the size from a height and a width from 1 to 20, as in 4x6, or from one number for both. */
    private void readSize(String value) {
        Size written = Size.in(value, Pattern.compile(SIZE));
        if (Puzzle.HEIGHTS.contains(written.height()) && Puzzle.WIDTHS.contains(written.width())) {
            size = written;
        } else {
            complain(Text.BAD_SIZE, value);
        }
    }

    /** Sets the language from nl or en, in either case. */
    private void readLanguage(String value) {
        switch (Chars.upper(value)) {
            case "NL" -> language = Language.DUTCH;
            case "EN" -> language = Language.ENGLISH;
            default -> complain(Text.BAD_LANGUAGE, value);
        }
    }

    /** Notes what is wrong with an argument, unless something was wrong already. */
    private void complain(Text reason, String arg) {
        if (fault.isEmpty()) {
            fault = Optional.of(new Refusal(reason, Chars.quoted(arg)));
        }
    }
}
