package lightsout;

import java.io.IOException;
import lightsout.additions.keeping.Additions;
import lightsout.console.Input;
import lightsout.console.Menu;
import lightsout.console.Option;
import lightsout.console.Outcomes;
import lightsout.console.Screen;
import lightsout.game.Aim;
import lightsout.game.Puzzle;
import lightsout.text.Refusal;
import lightsout.text.Text;

/** Carries out commands. Each menu has one switch, whose cases read a value, call the puzzle and tell the outcome. */
final class Dialogue {
    private final Puzzle puzzle;
    private final Input input;
    private final Screen screen;
    private final Outcomes tell;
    private final Additions additions;
    private Menu menu = Menu.MAIN;
    private boolean stopped;

    /** Starts in Hoofdmenu. */
    Dialogue(Puzzle puzzle, Input input, Screen screen, Additions additions) {
        this.puzzle = puzzle;
        this.input = input;
        this.screen = screen;
        this.tell = new Outcomes(puzzle, screen, Aim.ALL_OFF);
        this.additions = additions;
    }

    // ---- The assignment ----

    /** Returns the menu that the user is in. */
    Menu menu() {
        return menu;
    }

    /** Returns whether the user has chosen Stoppen. */
    boolean isStopped() {
        return stopped;
    }

    /** Carries out the option with this key, and keeps the outcome for undo and for Verder. */
    void run(char key) throws IOException, Refusal {
        switch (menu) {
            case MAIN -> mainMenu(key);
            case PARAMETERS -> parametersMenu(key);
            case PUZZLE -> puzzleMenu(key);
            case DRAW -> drawMenu(key);
        }
        endCommand(key);
    }

    /** Carries out an option of Hoofdmenu. */
    private void mainMenu(char key) throws IOException, Refusal {
        switch (key) {
            case 'P' -> menu = Menu.PARAMETERS;
            case 'U' -> {
                menu = Menu.PUZZLE;
                if (puzzle.isDark()) {
                    screen.say(Text.DARK_AT_ENTRY);
                }
            }
            case 'T' -> {
                menu = Menu.DRAW;
                screen.say(Text.CURSOR_KEYS);
            }
            case 'S' -> stopped = true;
            // Not in the assignment:
            case 'B' -> additions.save();
            case 'L' -> additions.load();
            case 'V' -> additions.resume();
            default -> everyMenu(key);
        }
    }

    /** Carries out an option of Parameters; these need no message, as the menu shows the new values. */
    private void parametersMenu(char key) throws IOException, Refusal {
        switch (key) {
            case 'T' -> menu = Menu.MAIN;
            case 'H' -> puzzle.setHeight(input.leesgetal(Puzzle.HEIGHTS));
            case 'B' -> puzzle.setWidth(input.leesgetal(Puzzle.WIDTHS));
            case 'P' -> puzzle.setPercentage(input.leesgetal(Puzzle.PERCENTAGES));
            case 'A' -> puzzle.setOn(input.character(Text.ASK_ON));
            case 'U' -> puzzle.setOff(input.character(Text.ASK_OFF));
            case 'O' -> puzzle.setTorus(input.yesOrNo(Text.ASK_TORUS));
            case 'N' -> puzzle.setPen(input.leesgetal(Puzzle.PENS));
            default -> everyMenu(key);
        }
    }

    /** Carries out an option of Puzzel. */
    private void puzzleMenu(char key) throws IOException, Refusal {
        switch (key) {
            case 'T' -> menu = Menu.MAIN;
            case 'V' -> {
                puzzle.chase(screen);
                tell.chased();
            }
            case 'L' -> tell.played(puzzle.solve(screen));
            case 'S' -> tell.played(puzzle.play(screen));
            case 'D' -> {
                puzzle.move(input.cells());
                tell.win();
            }
            // Not in the assignment:
            case 'H' -> tell.hint(puzzle.hint());
            case 'K' -> tell.shortest(puzzle.shortest());
            case 'B' -> {
                puzzle.restart();
                screen.say(Text.RESTARTED);
            }
            case 'N' -> newPuzzle();
            default -> everyMenu(key);
        }
    }

    /** Carries out an option of Tekenen. */
    private void drawMenu(char key) throws IOException, Refusal {
        switch (key) {
            case 'T' -> menu = Menu.MAIN;
            case 'C' -> puzzle.clear();
            case 'R' -> {
                if (!puzzle.randomize()) {
                    screen.say(Text.HAS_NO_SOLUTION);
                }
            }
            case 'O' -> puzzle.toggle(input.cellsOrCursor());
            case 'G' -> {
                int count = input.leesgetal(puzzle.difficulties());
                screen.say(Text.GENERATED, screen.language().moves(count), puzzle.generate(count));
            }
            case 'W', 'A', 'S', 'Z' -> puzzle.moveCursor(input.cursorKeys(key));
            // Not in the assignment:
            case 'I' -> additions.enterBoard();
            default -> everyMenu(key);
        }
    }

    // ---- Additions: levels, undo, redo and help ----

    /** Makes the command with this key one step for undo, and keeps the game and any win for later runs. */
    private void endCommand(char key) {
        puzzle.endStep();
        if (menu == Menu.PUZZLE && puzzle.isDark()) {
            switch (key) {
                case 'D', 'V' -> additions.markAsSolved();
                case 'L', 'S' -> additions.sayResult(); // these have only shown an answer
                default -> {} // the board was dark already, or undo or Begin has made it so
            }
        }
        additions.keep();
    }

    /** Nieuw: brings the next level of a pack, or else a fresh puzzle, and says if a win brought no harder one. */
    private void newPuzzle() {
        if (additions.goToNextLevel()) {
            return;
        }
        Puzzle.Started started = puzzle.newPuzzle();
        screen.say(Text.NEW_PUZZLE, screen.language().moves(started.fewest()));
        if (started.topLevel()) {
            screen.say(Text.TOP_LEVEL);
        }
    }

    /** Carries out undo, redo, help or a word such as "quit", which the menus share. */
    private void everyMenu(char key) {
        switch (key) {
            case '<' -> tellRestored(puzzle.undo(), Text.UNDONE, Text.NOTHING_TO_UNDO, '>');
            case '>' -> tellRestored(puzzle.redo(), Text.REDONE, Text.NOTHING_TO_REDO, '<');
            case '?' -> help();
            case Option.STOP_ANYWHERE -> stopped = true;
            default -> throw new IllegalStateException(menu + " has a row for " + key + ", but no case");
        }
    }

    /** Says what undo or redo has done; if that left the puzzle, it names the key that returns to it. */
    private void tellRestored(Puzzle.Restored restored, Text done, Text nothing, char keyBack) {
        switch (restored) {
            case NOTHING -> screen.say(nothing);
            case SAME_PUZZLE -> screen.say(done);
            case OTHER_PUZZLE -> screen.say(Text.OTHER_PUZZLE, done, keyBack);
        }
    }

    /** Says a line for each key of this menu. */
    private void help() {
        for (Option option : menu.options()) {
            screen.say(Text.HELP_LINE, option.keys(), option.help());
        }
    }
}
