package lightsout.text;

/** Every sentence, in Dutch and in English; one without the other does not compile. Each {} takes a detail. */
public enum Text {
    // ---- Starting ----
    INFO("""
            Lights Out {} ({}), gemaakt door: {}
            Programmeermethoden 2022, derde opgave, Universiteit Leiden

            Een zet klapt een lamp om, en zijn buren links, rechts, boven en onder.
            Je wint als alle lampen uit zijn.
            Kies een optie met de letter tussen [ ] en Enter; ? geeft uitleg.
            Meteen spelen: U, dan N, dan een vakje zoals c3. Met < neem je iets terug.
            Seed: {}
            For English, start with --lang en.""", """
            Lights Out {} ({}), made by: {}
            Programmeermethoden 2022, third assignment, Leiden University

            A move flips a lamp, and its neighbours left, right, above and below.
            You win when all lamps are off.
            Choose an option with the letter between [ ] and Enter; ? gives help.
            To play at once: U, then N, then a cell such as c3. Type < to undo.
            Seed: {}
            This is --lang en; without it the game speaks Dutch."""),
    VERSION("Lights Out {}", "Lights Out {}"),
    USAGE("""
            Spelen:   {} [OPTIES] [BESTAND]
            Oplossen: {} --solve [OPTIES] [BRON...]
              BESTAND       een bewaard spel of een bord om mee te beginnen
              BRON          een bestand, - voor de standaardinvoer, of een bord: 010/111/010
              --size HxW    de maat om mee te beginnen; bij --solve die van elk bord
              --torus       tegenoverliggende randen raken elkaar
              --on C        het teken voor een lamp die aan is (standaard X)
              --off C       het teken voor een lamp die uit is (standaard .)
              --all-on      bij --solve: zoek de weg naar alle lampen aan
              --json        bij --solve: per bord 1 regel JSON
              --seed N      0 tot en met 2^63-1; dezelfde seed geeft dezelfde puzzels
              --lang nl|en  Nederlands (standaard) of Engels
              -h, --help    deze uitleg
              --version     het versienummer
            --solve eindigt met 1 na een fout, anders met 3 als een bord onoplosbaar is.""", """
            Play:  {} [OPTIONS] [FILE]
            Solve: {} --solve [OPTIONS] [SOURCE...]
              FILE          a saved game or a board to start with
              SOURCE        a file, - for standard input, or a board: 010/111/010
              --size HxW    the size to start with; with --solve that of every board
              --torus       opposite edges touch
              --on C        the character of a lamp that is on (default X)
              --off C       the character of a lamp that is off (default .)
              --all-on      with --solve: find the way to all lamps on
              --json        with --solve: one line of JSON per board
              --seed N      0 to 2^63-1; the same seed gives the same puzzles
              --lang nl|en  Dutch (the default) or English
              -h, --help    this text
              --version     the version number
            --solve exits with 1 after an error, else with 3 if a board has no solution."""),
    UNKNOWN_FLAG("{} is geen optie van dit programma.", "{} is not an option of this program."),
    MISSING_VALUE("na {} moet een waarde komen.", "{} needs a value."),
    BAD_SEED("seed {} is geen getal van 0 tot en met 2^63-1.", "seed {} is not a number from 0 to 2^63-1."),
    BAD_SIZE("maat {} kan niet; kies 1-20, zoals 7 of 4x6.", "size {} is not possible; choose 1-20, as in 7 or 4x6."),
    BAD_LANGUAGE("onbekende taal {}; kies nl of en.", "unknown language {}; choose nl or en."),
    NEEDS_SOLVE("{} kan alleen samen met --solve.", "{} only works with --solve."),
    SECOND_FILE("{} is een tweede bestand; noem er maar 1.", "{} is a second file; name only one."),
    STREAM_FAILED("lezen of schrijven is mislukt: {}", "reading or writing failed: {}"),

    // ---- Prompts, without their "> " ----
    ASK_MAIN("Hoofdmenu", "Main"),
    ASK_PARAMETERS("Parameters", "Parameters"),
    ASK_PUZZLE("Puzzel", "Puzzle"),
    ASK_DRAW("Tekenen", "Edit"),
    ASK_NUMBER("{} ({}-{})", "{} ({}-{})"),
    ASK_ON("Aan (een teken)", "On (one character)"),
    ASK_OFF("Uit (een teken)", "Off (one character)"),
    ASK_TORUS("Torus (j/n)", "Torus (y/n)"),
    ASK_CELLS("Vakje (A1-{})", "Cell (A1-{})"),
    ASK_FILE("Bestandsnaam", "File name"),
    ASK_ROW("Rij", "Row"),

    // ---- Words ----
    HEIGHT("Hoogte", "Height"),
    WIDTH("Breedte", "Breadth"),
    PERCENTAGE("Percentage", "Percent"),
    PEN("Pen", "Pen"),
    DIFFICULTY("Aantal zetten", "Number of moves"),
    YES("j", "y"),
    NO("n", "n"),
    ON("aan", "on"),
    OFF("uit", "off"),
    ONE_MOVE("{} zet", "{} move"),
    MOVES("{} zetten", "{} moves"),

    // ---- The screen and its messages ----
    COUNTER("Zetten: {}", "Moves: {}"),
    VALUES(
            "hoogte {}, breedte {}, percentage {}, aan {}, uit {}, torus {}, pen {}",
            "height {}, breadth {}, percent {}, on {}, off {}, torus {}, pen {}"),
    CURSOR_KEYS(
            "W omhoog, A links, S rechts, Z omlaag; meer tegelijk mag: wwso",
            "W up, A left, S right, Z down; several at once is fine: wwso"),
    HOW_TO_ENTER(
            "Typ of plak de rijen, de bovenste eerst; een lege regel sluit af.",
            "Type or paste the rows, the top one first; an empty line ends them."),
    HOW_TO_LEAVE("Typ een bestandsnaam; met alleen Enter ga je terug.", "Type a file name; Enter alone goes back."),
    NO_FILE_CHOSEN("Geen bestand gekozen.", "No file chosen."),
    READ_AS("Gelezen: {}", "Read: {}"),
    MOVE_MADE("Zet {}", "Move {}"),
    SOLVED(
            "Opgelost in {} (kortste: {})\nTyp N (Nieuw) voor de volgende puzzel.",
            "Solved in {} (shortest: {})\nType N (New) for the next puzzle."),
    UNSOLVABLE(
            "Onoplosbaar: elke zet klapt een even aantal gemarkeerde lampen om. Nu is daarvan een oneven aantal"
                    + " {} ({}); dat blijft dus oneven en wordt nooit 0.",
            "Unsolvable: every move flips an even number of the marked lamps. An odd number of them are {} ({}),"
                    + " so that number stays odd and never gets to 0."),
    SHORTEST(
            "Kortste oplossing ({}): {}\nAantal oplossingen: {}",
            "Shortest solution ({}): {}\nNumber of solutions: {}"),
    NEW_PUZZLE("Nieuwe puzzel: {}", "New puzzle: {}"),
    TOP_LEVEL(
            "Geen moeilijkere puzzel gevonden; kies een ander bord in Parameters (T, dan P).",
            "No harder puzzle was found; choose another board in Parameters (T, then P)."),
    RESTARTED("Terug bij de beginstand van deze puzzel.", "Back at the beginning of this puzzle."),
    CASE(
            "Onderste rij {}: zet {} in de bovenste rij, en Volg opnieuw.",
            "Bottom row {}: play {} in the top row, and chase again."),
    HINT("Hint: {} (nog {})", "Hint: {} ({} to go)"),
    GENERATED("Gegenereerd: {}, kortste oplossing {}", "Generated: {}, shortest solution {}"),
    RANDOM_UNSOLVABLE("Dit bord heeft geen oplossing; probeer Genereer.", "This board has no solution; try Generate."),
    ALREADY_DARK(
            "Alle lampen zijn al uit; typ N (Nieuw) voor een puzzel.",
            "All lamps are off already; type N (New) for a puzzle."),
    DARK_AT_ENTRY(
            "Het bord is leeg; typ N (Nieuw) voor een puzzel, en dan een vakje zoals c3.",
            "The board is dark; type N (New) for a puzzle, and then a cell such as c3."),
    ONLY_BOTTOM_ROW("Alleen op de onderste rij staan nog lampen aan.", "Only the bottom row still has lamps on."),
    UNDONE("Laatste stap ongedaan gemaakt.", "Last step undone."),
    REDONE("Stap opnieuw gedaan.", "Step redone."),
    OTHER_PUZZLE("{} Dit is een andere puzzel; met {} ga je terug.", "{} This is another puzzle; {} takes you back."),
    NOTHING_TO_UNDO("Er is niets om ongedaan te maken.", "There is nothing to undo."),
    NOTHING_TO_REDO("Er is niets om opnieuw te doen.", "There is nothing to redo."),
    READ_BOARD("Ingelezen: {} x {}", "Loaded: {} x {}"),
    OPEN_PUZZLE("Typ U om Puzzel te openen en te spelen.", "Type U to open Puzzle and play."),
    SKIPPED("Overgeslagen op regel {}: {}", "Skipped on line {}: {}"),
    MORE_SKIPPED("Overige overgeslagen regels: {}", "Other skipped lines: {}"),
    DOUBT("Regel {} is gelezen als {} x {}, maar {}. {}", "Line {} was read as {} x {}, but {}. {}"),
    ACROSS_EMPTY_LINE("er staat een lege regel in dat bord", "that board has an empty line in it"),
    ROW_MAY_BE_BOARD("elke rij kan ook een heel bord zijn", "each row may also be a whole board"),
    SINGLE_ROW("het kan ook 1 rij van een groter bord zijn", "it may also be one row of a larger board"),
    ROW_MAY_BE_NUMBER("de rij bij de losse / kan ook een getal zijn", "the row at the lone / may also be a number"),
    BY_COLUMN("R vult per kolom, en de lijsten zijn hier rijen", "R fills by column, and the lists were read as rows"),
    OTHER_FIELD(
            "Het level op regel {} heeft geen bord in een veld zoals board; het veld {} is gelezen.",
            "The level on line {} has no board in a field such as board; its field {} was read."),
    USE_SLASHES("Beslis met / tussen de rijen.", "Settle it with / between the rows."),
    COMMA_FOR_SLASH("Schrijf daar dan een komma.", "If so, write a comma there."),
    SLASH_OR_SIZE(
            "Beslis met / tussen de rijen, of bij --solve met --size.", "Settle it with / or, for --solve, --size."),
    SAVED("Bewaard in {}.", "Saved to {}."),

    // ---- --solve ----
    HOW_TO_SOLVE(
            "Typ of plak een bord, zoals 010/111; sluit af met Ctrl-D (Windows: Ctrl-Z).",
            "Type or paste a board, such as 010/111; end with Ctrl-D (Windows: Ctrl-Z)."),
    NOTHING_TO_SOLVE("Alle lampen zijn al {}.", "All lamps are {} already."),
    STANDARD_INPUT("standaardinvoer", "standard input"),
    FROM_SOURCE("{}: {}", "{}: {}"),
    NO_FILE_NO_BOARD("{} is geen bestand, en klopt niet als bord: {}", "{} is not a file, and fails as a board: {}"),
    WHICH_BOARD("Bord {} van {}, regel {}", "Board {} of {}, line {}"),
    ROWS_AS_ARGUMENTS(
            "{} zijn losse borden van 1 rij; een / maakt er 1 bord van: {}",
            "{} are separate boards of one row; a / joins them into one: {}"),

    // ---- Refusals of options and values ----
    ERROR("Fout: {}", "Error: {}"),
    UNKNOWN_OPTION(
            "{} is hier geen optie; kies uit {} of typ stop.", "{} is not an option here; choose from {} or stop."),
    IN_OTHER_MENU("{} hoort bij {}; kies hier uit {} of typ stop.", "{} belongs in {}; here, choose from {} or stop."),
    FILE_IN_PUZZLE(
            "{} is een bestandsnaam; Bewaar en Laad horen bij Hoofdmenu, dus typ eerst T.",
            "{} is a file name; Save and Load belong in Main, so type T first."),
    SPECIAL_KEY(
            "die toets doet hier niets; kies uit {} of typ stop.",
            "that key does nothing here; choose from {} or stop."),
    CELL_IS_NO_OPTION(
            "{} is een vakje; zetten doe je in Puzzel, tekenen in Tekenen met o {}.",
            "{} is a cell; make moves in Puzzle, or draw in Edit with o {}."),
    AMBIGUOUS_WORD("{} kan {} of {} zijn; typ meer letters.", "{} could be {} or {}; type more letters."),
    LINE_TOO_LONG("de regel is te lang; hooguit 10000 tekens.", "the line is too long; 10000 characters at most."),
    NO_NUMBER("{} bevat geen cijfer; kies {}-{}.", "{} has no digit; choose {}-{}."),
    OUT_OF_RANGE("{} {} kan niet; kies {}-{}.", "{} {} is not possible; choose {}-{}."),
    NOT_YES_OR_NO("{} is geen ja of nee; kies j of n.", "{} is neither yes nor no; choose y or n."),
    BAD_CHARACTER(
            "{} kan geen lamp zijn; kies 1 zichtbaar teken, zoals # of *, maar geen []()| of emoji.",
            "{} cannot be a lamp; choose one visible character, such as # or *, but no []()| or emoji."),
    SAME_CHARACTER("{} is al in gebruik; aan en uit moeten verschillen.", "{} is in use; on and off must differ."),
    NOT_A_CELL(
            "{} is geen vakje; typ een letter en een rijnummer, zoals A1.",
            "{} is not a cell; type a letter and a row number, such as A1."),
    OFF_THE_BOARD("{} ligt buiten het bord; kies A1-{}.", "{} is off the board; choose A1-{}."),
    CHASE_ON_TORUS(
            "Volg kan niet op een torus; kies Los op, of zet de torus uit.",
            "a torus cannot be chased; choose Solve, or turn the torus off."),

    // ---- Refusals of boards ----
    ON_LINE("regel {}: {}", "line {}: {}"),
    NO_ROWS("geen rij met lampen gevonden. {}", "found no row of lamps. {}"),
    NOT_A_LAMP("{} is geen lamp. {}", "{} is not a lamp. {}"),
    AMBIGUOUS_LAMPS("'{}' en '{}' zouden allebei '{}' betekenen. {}", "'{}' and '{}' would both mean '{}'. {}"),
    WRITE_AS("Schrijf een bord als 010/111/010.", "Write a board as 010/111/010."),
    NO_NUMBERS(
            "Indexen, maskers en andere getallen worden niet gelezen; schrijf een bord als 010/111/010.",
            "Indexes, masks and other numbers are not read; write a board as 010/111/010."),
    SET_IN_MENU(
            "Schrijf een bord als 010/111/010, of kies zijn tekens met Aan en Uit, bij Parameters.",
            "Write a board as 010/111/010, or set its characters with On and Off, under Parameters."),
    SET_BY_FLAGS(
            "Schrijf een bord als 010/111/010, of kies zijn tekens met --on en --off.",
            "Write a board as 010/111/010, or set its characters with --on and --off."),
    EMPTY_CELL(
            "een vakje is leeg; vul alle vakjes in, of alleen de lampen die aan zijn.",
            "a cell is empty; fill in all cells, or only the lamps that are on."),
    BLANK_AS_LAMP(
            "een spatie is geen lamp; schrijf ook de lampen die uit zijn, zoals in 101/010.",
            "a blank is not a lamp; write the lamps that are off too, as in 101/010."),
    LOOSE_ROW(
            "deze rij hoort bij geen bord; naast andere borden zijn 3 rijen nodig, of de vorm 01/11.",
            "this row belongs to no board; beside other boards it takes 3 rows, or the form 01/11."),
    BOARD_AMONG_ROWS(
            "{} is een heel bord, maar staat tussen losse rijen; haal die weg, of schrijf ze ook als bord.",
            "{} is a whole board, but stands among loose rows; remove those, or write them as a board too."),
    NAME_BEFORE_ROW(
            "{} eindigt op een hele rij; zet een naam op een eigen regel, en een lege regel eronder.",
            "{} ends with a whole row; give a name a line of its own, with an empty line under it."),
    NOT_IN_A_LIST(
            "{} past niet in een lijst; een bord heeft daar 3 of meer rijen met /, of 25, 36, ... 400 cijfers.",
            "{} does not fit in a list; a board there has 3 or more rows with /, or 25, 36, ... 400 digits."),
    BOARDS_ON_A_LINE(
            "hier staan {} borden; zet er 1 per regel, of maak er CSV van met een kopregel die elke kolom noemt, zoals"
                    + " id,board,solution.",
            "this line holds {} boards; write one a line, or make it CSV with a header that names every column, such as"
                    + " id,board,solution."),
    NO_SQUARE(
            "{} lampen vullen geen vierkant; zet een / tussen de rijen, of geef de breedte in een kolom width.",
            "{} lamps fill no square; put a / between the rows, or give the width in a column named width."),
    ONLY_A_SOLUTION(
            "bij {} staat geen bord, en een oplossing is geen level. Schrijf een bord als 010/111/010.",
            "{} holds no board, and a solution is no level. Write a board as 010/111/010."),
    OTHER_SIZE("het bord is {} x {}, maar --size is {} x {}.", "the board is {} x {}, but --size is {} x {}."),
    SEVERAL_BOARDS(
            "de tekst bevat {} borden; kies er 1, of los ze alle op met --solve.",
            "the text holds {} boards; pick one, or solve them all with --solve."),
    UNEQUAL_ROWS(
            "rij {} van boven is {} breed, de eerste {}; maak ze even breed.",
            "row {} from the top is {} wide, the first {}; make them equal."),
    TOO_WIDE("een rij van {} lampen; hooguit 20 kolommen.", "a row of {} lamps; 20 columns at most."),
    TOO_HIGH("te veel rijen; hooguit 20.", "too many rows; 20 at most."),
    TOO_HIGH_USE_SIZE(
            "te veel rijen; hooguit 20. Staan er meer borden onder elkaar, geef dan bij --solve hun maat met --size.",
            "too many rows; 20 at most. If these are several boards, give --solve their size with --size."),
    TOO_MUCH_TEXT("te veel tekst; hooguit 1 MB.", "too much text; 1 MB at most."),
    SCREEN_ROW_MISSING(
            "de rijen tellen niet af tot 1; kopieer het hele bord.",
            "the rows do not count down to 1; copy the whole board."),

    // ---- Refusals of files ----
    BAD_FILE_NAME("{} is geen bestandsnaam; gebruik gewone tekens.", "{} is not a file name; use ordinary characters."),
    UNDECODABLE_NAME(
            "de naam {} is niet als UTF-8 aangekomen; zet terminal, script en locale op UTF-8, of kies een naam"
                    + " zonder accenten.",
            "the name {} did not arrive as UTF-8; set terminal, script and locale to UTF-8, or choose a name"
                    + " without accents."),
    ENDS_IN_SLASH("{} eindigt op een /; noem een bestand.", "{} ends in a /; name a file."),
    IS_A_FOLDER("{} is een map; noem een bestand.", "{} is a folder; name a file."),
    NOT_A_FILE("{} is geen gewoon bestand; noem er een op schijf.", "{} is not a plain file; name one on disk."),
    NOT_A_SAVE(
            "{} bestaat al en is geen bewaard spel; kies een andere naam.",
            "{} exists and is not a saved game; choose another name."),
    CANNOT_READ("kan {} niet lezen: {}.", "cannot read {}: {}."),
    CANNOT_WRITE("kan {} niet schrijven: {}.", "cannot write {}: {}."),
    NO_SUCH_FILE("het bestand bestaat niet", "the file does not exist"),
    NO_SUCH_FOLDER("de map bestaat niet", "the folder does not exist"),
    NO_PERMISSION("geen toestemming", "no permission"),
    MADE_MEANWHILE("een ander programma heeft het zojuist gemaakt", "another program has just made it"),
    NO_REASON("het systeem geeft geen reden", "the system gives no reason"),
    LATER_SAVE(
            "in dit bestand staat een spel van een nieuwere versie (formaat {}); deze versie kent alleen formaat {}.",
            "this file holds a game of a later version (format {}); this version knows only format {}."),
    DAMAGED_SAVE("het bewaarde spel is beschadigd: {}.", "the saved game is damaged: {}."),
    SAVE_CUT_OFF("het begin of het einde klopt niet", "its beginning or its end is wrong"),
    SAVE_CHECKSUM("de controlesom klopt niet", "the checksum does not match"),
    SAVE_INVALID("het is geen mogelijke stand", "it is not a possible position"),

    // ---- Help ----
    HELP_LINE("{}  {}", "{}  {}"),
    HELP_PARAMETERS(
            "Parameters: afmetingen, percentage, tekens, torus en pen",
            "Parameters: size, percentage, characters, torus and pen"),
    HELP_PUZZLE("Puzzelmenu: speel zelf, of laat de puzzel oplossen", "Puzzle: play, or have the puzzle solved"),
    HELP_DRAW("Tekenen: maak een puzzel, met de hand of willekeurig", "Edit: make a puzzle, by hand or at random"),
    HELP_SAVE("Bewaar: schrijf het spel naar een bestand (b spel.txt)", "Save: write the game to a file (b game.txt)"),
    HELP_LOAD("Laad: lees een bewaard spel of bord (l spel.txt)", "Load: read a saved game or board (l game.txt)"),
    HELP_STOP(
            "Stoppen: sluit af, zonder te bewaren; stop werkt in elk menu",
            "Stop: quit without saving; the word stop works in every menu"),
    HELP_HEIGHT("Hoogte: het aantal rijen, 1-20 (h 7)", "Height: the number of rows, 1-20 (h 7)"),
    HELP_WIDTH("Breedte: het aantal kolommen, 1-20 (b 7)", "Breadth: the number of columns, 1-20 (b 7)"),
    HELP_PERCENTAGE(
            "Percentage: de kans dat Random een lamp aandoet, 0-100 (p 30)",
            "Percent: the chance that Random lights a lamp, 0-100 (p 30)"),
    HELP_ON("Aan: het teken voor een lamp die aan is (a #)", "On: the character of a lamp that is on (a #)"),
    HELP_OFF("Uit: het teken voor een lamp die uit is (u -)", "Off: the character of a lamp that is off (u -)"),
    HELP_TORUS(
            "Torus: of tegenoverliggende randen elkaar raken, j of n (o j)",
            "Torus: whether opposite edges touch, y or n (o y)"),
    HELP_PEN(
            "Pen: waar de cursor komt gaat de lamp aan (1) of uit (2); 0 is geen pen",
            "Pen: where the cursor goes the lamp turns on (1) or off (2); 0 is no pen"),
    HELP_CHASE(
            "Volg: zet rij voor rij onder elke lamp die aan is (niet op een torus)",
            "Chase: move under each lit lamp, row by row (not on a torus)"),
    HELP_SOLVE(
            "Los op: 5 bij 5 zonder torus met Volg en een tabel, anders zo kort mogelijk",
            "Solve: a flat 5 by 5 by Chase and a table, any other in the fewest moves"),
    HELP_PLAY(
            "Speel: speel de onthouden oplossing af, of anders een kortste",
            "Show: play the remembered solution, or else a shortest one"),
    HELP_MOVE(
            "Doe zet: noem het vakje, of meer tegelijk (d c3 d4); de D mag weg (c3)",
            "Do move: on one or more cells (d c3 d4); the D may be left out (c3)"),
    HELP_HINT(
            "Hint: markeer de volgende zet van een kortste oplossing",
            "Hint: mark the next move of a shortest solution"),
    HELP_SHORTEST("Kortste: markeer en onthoud een kortste oplossing", "Best: mark and remember a shortest solution"),
    HELP_RESTART(
            "Begin: terug naar de beginstand, met de teller op 0",
            "Begin: back to the starting position, with the counter at 0"),
    HELP_NEW(
            "Nieuw: een nieuwe puzzel; na elke opgeloste wordt hij 1 zet moeilijker",
            "New: a fresh puzzle; after each one solved it gets one move harder"),
    HELP_CLEAR("Schoon: alle lampen uit", "Clear: all lamps off"),
    HELP_RANDOM(
            "Random: willekeurige lampen aan; niet altijd oplosbaar",
            "Random: light lamps by chance; not always solvable"),
    HELP_TOGGLE(
            "Toggle: klap alleen de lamp onder de cursor om, of genoemde lampen (o c3 d4)",
            "Toggle: flip only the lamp under the cursor, or the lamps named (o c3 d4)"),
    HELP_GENERATE(
            "Genereer: een oplosbare puzzel van zoveel zetten (g 5)",
            "Generate: a solvable puzzle of that many moves (g 5)"),
    HELP_ENTER(
            "Invoer: een heel bord ineens (i 010/111), of rij voor rij tot een lege regel",
            "Input: a board on one line (i 010/111), or row by row up to an empty line"),
    HELP_CURSOR(
            "Cursor omhoog/links/rechts/omlaag; ook pijltjes, en dan Enter\n"
                    + "         Met de pen (N in Parameters) tekent of wist de cursor onderweg",
            "Cursor up/left/right/down; the arrow keys too, and then Enter\n"
                    + "         With the pen (N in Parameters) the cursor draws or erases as it goes"),
    HELP_BACK("Terug: naar het hoofdmenu", "Return: to the main menu"),
    HELP_UNDO("Maak de laatste stap ongedaan (tot 1000 stappen)", "Undo the last step (up to 1000 steps)"),
    HELP_REDO("Doe een ongedaan gemaakte stap opnieuw", "Redo a step that was undone"),
    HELP_HELP("Deze uitleg", "This help");

    private final String dutch;
    private final String english;

    /** Makes a text of its two versions, which are ASCII and have the same gaps in the same order. */
    Text(String dutch, String english) {
        this.dutch = dutch;
        this.english = english;
    }

    /** Returns the text in this language, with its gaps still open. */
    String in(Language language) {
        return language.pick(dutch, english);
    }
}
