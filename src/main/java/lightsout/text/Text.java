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
            Meteen spelen: {}, dan een vakje zoals c3. Met < neem je iets terug.
            Seed: {}
            For English, start with --lang en.""", """
            Lights Out {} ({}), made by: {}
            Programmeermethoden 2022, third assignment, Leiden University

            A move flips a lamp, and its neighbours left, right, above and below.
            You win when all lamps are off.
            Choose an option with the letter between [ ] and Enter; ? gives help.
            To play at once: {}, then a cell such as c3. Type < to undo.
            Seed: {}
            This is --lang en; without it the game speaks Dutch."""),
    PLAY_NEW_PUZZLE("U, dan N", "U, then N"),
    PLAY_LOADED_PUZZLE("typ U", "type U"),
    VERSION("Lights Out {}", "Lights Out {}"),
    USAGE("""
            Spelen:   {} [OPTIES] [BESTAND]
            Oplossen: {} --solve [OPTIES] [BRON...]
            Nakijken: {} --check [OPTIES] [BRON...]
              --check       noem de levels zonder oplossing of zonder het juiste minimum
              BESTAND       een bewaard spel, een bord, een pak, of level 2: pak.csv:2
              BRON          een bestand, pak.csv:2, - (standaardinvoer) of 010/111/010
              --size HxW    de maat om mee te beginnen; bij een BRON die van elk bord
              --torus       tegenoverliggende randen raken elkaar
              --on C        het teken voor een lamp die aan is (standaard X)
              --off C       het teken voor een lamp die uit is (standaard .)
              --all-on      bij --solve of --check: zoek de weg naar alle lampen aan
              --json        bij --solve of --check: per bord 1 regel JSON
              --seed N      0 tot en met 2^63-1; dezelfde seed geeft dezelfde puzzels
              --lang nl|en  Nederlands (standaard) of Engels
              -h, --help    deze uitleg
              --version     het versienummer
            Exitcode: 1 na een fout, 2 bij een verkeerde optie, 3 bij een onoplosbaar bord,
              4 bij een verkeerd minimum, 5 als --check van een level geen minimum vindt.""", """
            Play:  {} [OPTIONS] [FILE]
            Solve: {} --solve [OPTIONS] [SOURCE...]
            Check: {} --check [OPTIONS] [SOURCE...]
              --check       name the levels without a solution or the right minimum
              FILE          a saved game, a board, a pack, or its level 2: levels.csv:2
              SOURCE        a file, levels.csv:2, - (standard input) or 010/111/010
              --size HxW    the size to start with; with a SOURCE that of every board
              --torus       opposite edges touch
              --on C        the character of a lamp that is on (default X)
              --off C       the character of a lamp that is off (default .)
              --all-on      with --solve or --check: find the way to all lamps on
              --json        with --solve or --check: one line of JSON per board
              --seed N      0 to 2^63-1; the same seed gives the same puzzles
              --lang nl|en  Dutch (the default) or English
              -h, --help    this text
              --version     the version number
            Exit code: 1 after an error, 2 for a bad flag, 3 for an unsolvable board,
              4 for a wrong minimum, 5 if --check finds no minimum for a level."""),
    UNKNOWN_FLAG("{} is geen optie van dit programma.", "{} is not an option of this program."),
    MISSING_VALUE("na {} moet een waarde komen.", "{} needs a value."),
    BAD_SEED("seed {} is geen getal van 0 tot en met 2^63-1.", "seed {} is not a number from 0 to 2^63-1."),
    BAD_SIZE("maat {} kan niet; kies 1-20, zoals 7 of 4x6.", "size {} is not possible; choose 1-20, as in 7 or 4x6."),
    BAD_LANGUAGE("onbekende taal {}; kies nl of en.", "unknown language {}; choose nl or en."),
    NEEDS_SOLVE("{} kan alleen samen met --solve of --check.", "{} only works with --solve or --check."),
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
    ASK_REPLACE("Vervangen (j/n)", "Replace (y/n)"),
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
    PACK_ENDED("Het pak is uit: er volgt geen ander level.", "The pack has ended: no other level follows."),
    PACK_STARTS_AGAIN("Het pak was uit, en begint opnieuw.", "The pack had ended, and starts again."),
    SOLVED_OF("{} van {} opgelost", "{} of {} solved"),
    WITHOUT_SOLUTION("{}, {} zonder oplossing", "{}, {} without a solution"),
    STILL_OPEN("{}; nog open: ", "{}; still open: "),
    NONE_OPEN("{}; er is geen level meer open.", "{}; no level is left open."),
    ALREADY_SOLVED("Dit level is al opgelost.", "This level is already solved."),
    STAYS_OPEN(
            "Dit level blijft open, want Speel en Los op laten de oplossing alleen zien.",
            "This level stays open, as Show and Solve only show the answer."),
    BACK_TO_OPEN_LEVEL(
            "Terug naar het open level: typ T, en open {} opnieuw met L (Laad).",
            "To return to the open level: type T, and open {} again with L (Load)."),
    PACK_HAS_GONE(
            "Dit was een level van {}, maar dat pak is weg, veranderd of niet te lezen. Het is nu een losse puzzel.",
            "This was a level of {}, but that pack has gone, has changed or cannot be read. It is now a puzzle on its"
                    + " own."),
    RESTARTED("Terug bij de beginstand van deze puzzel.", "Back at the beginning of this puzzle."),
    CASE(
            "Onderste rij {}: zet {} in de bovenste rij, en Volg opnieuw.",
            "Bottom row {}: play {} in the top row, and chase again."),
    HINT("Hint: {} (nog {})", "Hint: {} ({} to go)"),
    GENERATED("Gegenereerd: {}, kortste oplossing {}", "Generated: {}, shortest solution {}"),
    HAS_NO_SOLUTION("Dit bord heeft geen oplossing; probeer Genereer.", "This board has no solution; try Generate."),
    LEVEL_HAS_NO_SOLUTION(
            "Dit bord heeft geen oplossing; sla het over met N (Nieuw) in Puzzel.",
            "This board has no solution; skip it with N (New) in Puzzle."),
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
    SKIPPED_LEVEL("Overgeslagen op regel {}: {} heeft geen bord.", "Skipped on line {}: {} has no board."),
    TAKEN_AS_TITLE("Titel op regel {}: {}", "Title on line {}: {}"),
    MORE_SKIPPED("Overige overgeslagen regels: {}", "Other skipped lines: {}"),
    HOLDS_OTHER_GAME("In {} staat al een spel ({} x {}).", "{} holds a game already ({} x {})."),
    NOT_REPLACED("Niet bewaard; het bestand blijft zoals het was.", "Not saved; the file stays as it was."),
    OFFER_LAST_GAME(
            "Typ V (Verder) om door te gaan met je vorige spel ({} x {}, {}).",
            "Type V (Resume) to go on with your last game ({} x {}, {})."),
    OFFER_OLDER_GAME("Typ nog eens V voor een ouder spel.", "Type V again for an older game."),
    NOT_KEPT(
            "Gebruik Bewaar, want je voortgang blijft niet vanzelf bewaard: {}",
            "Use Save, as your progress is not being kept: {}"),
    SAVED("Bewaard in {}.", "Saved to {}."),

    // ---- --solve ----
    HOW_TO_SOLVE(
            "Typ of plak een bord, zoals 010/111; sluit af met Ctrl-D (Windows: Ctrl-Z).",
            "Type or paste a board, such as 010/111; end with Ctrl-D (Windows: Ctrl-Z)."),
    NOTHING_TO_SOLVE("Alle lampen zijn al {}.", "All lamps are {} already."),
    STANDARD_INPUT("standaardinvoer", "standard input"),
    FROM_SOURCE("{}: {}", "{}: {}"),
    NO_FILE_NO_BOARD("{} is geen bestand, en klopt niet als bord: {}", "{} is not a file, and fails as a board: {}"),
    NO_BOARD_EITHER("Als bord klopt het ook niet: {}", "It fails as a board too: {}"),
    WHICH_BOARD("Bord {} van {}, regel {}{}", "Board {} of {}, line {}{}"),

    // ---- --check ----
    BOARD("bord", "board"),
    BOARDS("borden", "boards"),
    LINE("regel", "line"),
    CANNOT_BE_SOLVED("onoplosbaar", "unsolvable"),
    WRONG_MINIMUM("staat op {}, kan in {}", "states {}, takes {}"),
    NO_MINIMUM("geen minimum gevonden, kan in {}", "no minimum found, takes {}"),
    HOW_TO_STATE_MINIMUM(
            "Geef elk level een heel getal als minimum, in een kolom of veld par of in zijn titel (par 4); --solve"
                    + " toetst alleen of het oplosbaar is.",
            "State each level's minimum as a whole number, in a column or field par or in its title (par 4);"
                    + " --solve tests solvability alone."),
    SKIPPED_MINIMUM(
            "{}: het minimum op regel {} hoort bij geen bord, en is niet getoetst; geef het zijn bord, of haal het"
                    + " weg.",
            "{}: the minimum on line {} belongs to no board, and was not checked; give it its board, or remove it."),
    CHECKED(
            "{} {}, {} met een minimum: {} onoplosbaar, {} met een verkeerd minimum",
            "{} {}, {} with a minimum: {} unsolvable, {} with a wrong minimum"),

    // ---- Refusals of options and values ----
    ERROR("Fout: {}", "Error: {}"),
    UNKNOWN_OPTION(
            "{} is hier geen optie; kies uit {} of typ stop.", "{} is not an option here; choose from {} or stop."),
    IN_OTHER_MENU("{} hoort bij {}; kies hier uit {} of typ stop.", "{} belongs in {}; here, choose from {} or stop."),
    HOW_TO_MOVE(
            "Een zet is een letter en een rijnummer, zoals c3.", "A move is a letter and a row number, such as c3."),
    TAKES_NOTHING("{} neemt geen waarde, maar erachter staat {}.", "{} takes no value, but is followed by {}."),
    LEAVE_IT_OUT("Laat dat weg, of zet er # voor.", "Leave that out, or put # before it."),
    FILES_IN_MAIN_MENU(
            "Laad en Bewaar staan in het Hoofdmenu; typ eerst T.", "Load and Save are in Main; type T first."),
    NAME_WITHOUT_BLANK(
            "{} is niet duidelijk; zet bij {} een spatie voor de hele naam: {} spel.txt",
            "{} is not clear; {} needs a blank before the whole name: {} game.txt"),
    SPECIAL_KEY_IN_NAME(
            "pijltjes en Delete werken niet in een naam; typ hem opnieuw, en verbeter met Backspace.",
            "the arrows and Delete do not work in a name; type it again, and correct it with Backspace."),
    SPECIAL_KEY(
            "die toets doet hier niets; kies uit {} of typ stop.",
            "that key does nothing here; choose from {} or stop."),
    CELL_IS_NO_OPTION(
            "{} is een vakje; zetten doe je in Puzzel, tekenen in Tekenen met o {}.",
            "{} is a cell; make moves in Puzzle, or draw in Edit with o {}."),
    AMBIGUOUS_WORD("{} kan {} of {} zijn; typ meer letters.", "{} could be {} or {}; type more letters."),
    LINE_TOO_LONG("de regel is te lang; hooguit {} tekens.", "the line is too long; {} characters at most."),
    LINE_CUT(
            "de regel is te lang: een terminal kapt hem af bij {} bytes. Plak kortere regels, of gebruik een"
                    + " bestand.",
            "the line is too long: a terminal cuts it at {} bytes. Paste shorter lines, or use a file."),
    NOT_UTF_8(
            "dit is geen gewone tekst, maar bijvoorbeeld UTF-16 of een werkmap; bewaar het als UTF-8 of als CSV.",
            "this is not plain text, but UTF-16 or a workbook, say; save it as UTF-8 or as CSV."),
    NO_NUMBER("{} bevat geen cijfer; kies {}-{}.", "{} has no digit; choose {}-{}."),
    NO_WHOLE_NUMBER("{} kan niet; kies 1 heel getal, {}-{}.", "{} is not possible; choose one whole number, {}-{}."),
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

    // ---- Refusals of boards: the lamps and their size ----
    ON_LINE("regel {}: {}", "line {}: {}"),
    NO_BOARD("geen bord gevonden, hier of verderop.", "found no board, here or further on."),
    SEVERAL_BOARDS(
            "de tekst bevat {} borden; geef er 1, of los ze alle op met --solve.",
            "the text holds {} boards; give one, or solve them all with --solve."),
    NOT_IN_PACK("{} heeft geen bord {}; kies 1-{}.", "{} has no board {}; choose 1-{}."),
    TOO_MUCH_TEXT("te veel tekst; hooguit 1 MB.", "too much text; 1 MB at most."),
    NOT_A_LAMP("{} is geen lamp.", "{} is not a lamp."),
    EMPTY_CELL("een lege cel of null", "an empty cell or null"),
    SAME_MEANING("{} en {} zouden allebei '{}' betekenen.", "{} and {} would both mean '{}'."),
    ONLY_O(
            "alleen de letter O kan alles aan zijn, of als nullen alles uit. Schrijf 1 of 0.",
            "only the letter O may be all on, or as zeros all off. Write 1 or 0."),
    UNEQUAL_ROWS(
            "rij {} van boven is {} breed, de eerste {}; maak ze even breed.",
            "row {} from the top is {} wide, the first {}; make them equal."),
    TOO_LARGE(
            "dit is gelezen als {} x {}, maar een bord is 1 x 1 tot 20 x 20.",
            "this was read as {} x {}, but a board is 1 x 1 to 20 x 20."),
    OTHER_SIZE(
            "het bord is {} x {}, maar de opgegeven maat is {}; verbeter de maat of het bord.",
            "the board is {} x {}, but the stated size is {}; mend the size or the board."),
    NO_SQUARE(
            "{} lampen achter elkaar vullen geen vierkant; tel ze na.",
            "{} lamps in a line fill no square; count them."),
    NO_WHOLE_ROWS(
            "{} lampen vullen geen bord van {}; verbeter de maat of het bord.",
            "{} lamps fill no board of {}; mend the size or the board."),
    ONE_OR_SEVERAL(
            "dit kan 1 bord van {} x {} zijn, of {} van {} x {}.", "this may be 1 board of {} x {}, or {} of {} x {}."),
    ROW_LOST_OR_DOUBLED(
            "dit kan een bord van {} x {} zijn, maar er kan ook een rij ontbreken of dubbel staan, of een lege"
                    + " regel te veel.",
            "this may be a board of {} x {}, but a row may also be missing or doubled, or an empty line too many."),
    STRAY_LAMPS(
            "de lampen {} staan buiten de borden van deze tekst; geef ze apart, of haal ze weg.",
            "the lamps {} stand outside the boards of this text; give them apart, or remove them."),
    SCREEN_ROW_MISSING(
            "hier hoort rij {} van het scherm; kopieer het hele bord.",
            "row {} of the screen belongs here; copy the whole board."),

    // ---- Refusals of typed lines ----
    HOLE_IN_ROW(
            "in de rij {} kan een lamp ontbreken, of er staan borden naast elkaar. Schrijf elke lamp, en zet"
                    + " borden onder elkaar.",
            "the row {} may lack a lamp, or boards stand side by side. Write every lamp, and put boards under"
                    + " each other."),
    LOOSE_LAMPS(
            "{} is geen heel bord, maar regel {} wel. Schrijf elk bord op 1 regel, zoals 010/111/010, of elk bord"
                    + " met 1 rij per regel.",
            "{} is not a whole board, but line {} is. Write every board on one line, as in 010/111/010, or every"
                    + " board with one row a line."),
    TITLE_OR_ROW(
            "{} kan een titel zijn, of lampen van een bord bevatten. Laat van een rij alleen de lampen staan, en"
                    + " zet een woord voor een nummer: Level 100.",
            "{} may be a title, or hold lamps of a board. Leave only the lamps of a row, and put a word before a"
                    + " number: Level 100."),
    SIZE_OR_CELL(
            "{} is niet de maat van de rijen erboven; dit kan een lijst van vakjes zijn.",
            "{} is not the size of the rows above it; this may be a list of cells."),
    HEADER_OR_ROW(
            "{} kan de kopregel van deze rijen zijn, of een rij met een tikfout. Verbeter de rij, of haal de"
                    + " kopregel weg.",
            "{} may be the header of these rows, or a mistyped row. Mend the row, or remove the header."),
    OTHER_COLUMNS(
            "de kopregel {} telt {} kolommen, maar deze rij heeft er {}; maak ze even breed.",
            "the header {} counts {} columns, but this row has {}; make them equal."),
    MARGINS_OR_DARK_LAMPS(
            "deze tabel vult alleen de lampen die aan zijn. Dat kan {} x {} zijn, of een andere maat: lege randen"
                    + " kunnen marge zijn, of zijn weggevallen. Schrijf 0 voor uit.",
            "this table fills in only the lamps that are on. That may be {} x {}, or another size: empty edges may"
                    + " be margins, or may have been dropped. Write 0 for off."),
    SOLUTION_OR_LEVEL(
            "de lampen onder {} kunnen een oplossing zijn, of een level. Zet direct boven elke oplossing alleen"
                    + " 'Oplossing:', en haal zo'n regel boven een level weg.",
            "the lamps under {} may be a solution, or a level. Put just 'Solution:' right above each solution,"
                    + " and remove such a line above a level."),
    SAYS_TORUS(
            "{} noemt een torus of randen die doorlopen, maar de torus staat uit.",
            "{} speaks of a torus or of edges that wrap, but the torus is off."),
    SAYS_ZERO_IS_ON("{} zegt dat 0 aan is, maar hier is 0 uit.", "{} says that 0 is on, but here 0 is off."),

    // ---- Refusals of brackets and sheets ----
    TOO_DEEP("de haakjes gaan meer dan {} diep.", "the brackets go more than {} deep."),
    UNPAIRED(
            "het teken {} in {} heeft geen partner; is de tekst compleet?",
            "the {} in {} has no partner; is the text complete?"),
    QUOTE_SWALLOWS_ROW(
            "het aanhalingsteken \" sluit pas op regel {}, en maakt zo van die rijen 1 cel. Schrijf de waarde uit in"
                    + " plaats van een \", of haal het teken weg.",
            "the quote \" closes only on line {}, and so makes one cell of those rows. Write the value out instead of"
                    + " a \", or remove the quote."),
    REARRANGED(
            "{} zet lampen op een andere plaats dan waar ze staan; schrijf de rijen als 1 lijst: [[0,1],[1,1]].",
            "{} moves lamps from where they stand; write the rows as one list: [[0,1],[1,1]]."),
    LEVEL_OR_OTHER_LAMPS(
            "{} kan een level zijn, of iets anders. Maak van de levels een lijst waarin elk 1 'board' heeft, en"
                    + " noem een oplossing 'solution'.",
            "{} may be a level, or something else. Make the levels a list in which each has one 'board', and name"
                    + " a solution 'solution'."),
    FIELD_IS_NO_BOARD(
            "{} is geen bord, terwijl andere levels daar hun bord hebben.",
            "{} is not a board, while other levels have their board there."),
    ROW_OR_BOARD(
            "{} kan 1 rij zijn, of een heel bord. Maak van de rijen 1 lijst, of noem het 'board'.",
            "{} may be one row, or a whole board. Make the rows one list, or name it 'board'."),
    LOOSE_ROW(
            "de lampen {} hebben geen naam, en kunnen de rest zijn van het bord ervoor. Schrijf dat bord als 1 string,"
                    + " zoals 010/111/010.",
            "the lamps {} have no name, and may be the rest of the board before them. Write that board as one string,"
                    + " such as 010/111/010."),
    HASH_IN_ROWS(
            "{} staat tussen de rijen van een bord, en # kan een lamp zijn. Zet een spatie na de # van commentaar.",
            "{} stands among the rows of a board, and # may be a lamp. Put a blank after the # of a comment."),
    UNCLEAR_SIZE(
            "{} zegt niet wat de hoogte is en wat de breedte; geef height en width.",
            "{} does not say which is the height and which the width; give height and width."),
    UNCLEAR_TORUS("torus is {}; schrijf true of false.", "torus is {}; write true or false."),
    ROW_LONGER_THAN_HEADER(
            "deze rij heeft {} cellen, de kopregel {}; zet een cel met een scheidingsteken tussen aanhalingstekens.",
            "this row has {} cells, the header {}; put a cell that holds a separator in quotes."),
    WRAPPED_ROW(
            "{} kan de rest zijn van het bord op de regel erboven. Zet elk level op 1 regel, met al zijn"
                    + " scheidingstekens.",
            "{} may be the rest of the board on the line above. Put each level on one line, with all its separators."),
    LOST_ZEROS(
            "{} kan een heel bord zijn, of een van {} lampen waarvan een spreadsheet de nullen vooraan heeft"
                    + " weggelaten. Zet een / tussen de rijen.",
            "{} may be a whole board, or one of {} lamps whose leading zeros a spreadsheet has dropped. Put a /"
                    + " between the rows."),

    // ---- Advice after the refusal of a board ----
    WRITE_AS(
            "Schrijf een bord als 010/111/010, met 1 voor aan en 0 voor uit.",
            "Write a board as 010/111/010, with 1 for on and 0 for off."),
    NO_NUMBERS(
            "Indexen en andere getallen worden niet gelezen; schrijf een bord als 010/111/010.",
            "Indexes and other numbers are not read; write a board as 010/111/010."),
    SIGNS_IN_MENU(
            "Kies de twee tekens van het bord met Aan en Uit, bij Parameters.",
            "Set the board's two characters with On and Off, under Parameters."),
    SIGNS_BY_FLAGS(
            "Geef de twee tekens van het bord met --on en --off.",
            "Give the board's two characters with --on and --off."),
    SWAP_IN_MENU("Zet bij Parameters Aan op 0 en Uit op 1.", "Under Parameters, set On to 0 and Off to 1."),
    SWAP_BY_FLAGS("Geef --on 0 --off 1.", "Give --on 0 --off 1."),
    TORUS_IN_MENU(
            "Zet hem aan met O bij Parameters, of haal die woorden weg.",
            "Turn it on with O under Parameters, or remove those words."),
    TORUS_BY_FLAG("Geef --torus, of haal die woorden weg.", "Give --torus, or remove those words."),
    TORUS_BY_FIELD(
            "Maak van de levels een tabel of JSON met een kolom of veld torus, of haal die woorden weg.",
            "Make the levels a sheet or JSON with a torus column or field, or remove those words."),
    USE_SLASHES(
            "Een bord op 1 regel, met een / tussen de rijen, is altijd duidelijk.",
            "A board on one line, with a / between its rows, is always clear."),
    SLASHES_OR_SIZE_LINE(
            "Een regel zoals 4x6 erboven legt de maat vast, net als een / tussen de rijen op 1 regel.",
            "A line such as 4x6 above it settles the size, as does a / between the rows on one line."),
    NAME_THE_BOARD(
            "Noem het 'board' als het 1 bord is, en zet anders in elk level een / tussen de rijen.",
            "Name it 'board' if it is one board, or else put a / between the rows of each level."),
    GIVE_SIZE(
            "Met --size (hoogte x breedte) krijgt elk bord die maat.",
            "--size (height x width) gives every board that size."),

    // ---- Refusals of files ----
    BAD_FILE_NAME("{} is geen bestandsnaam; gebruik gewone tekens.", "{} is not a file name; use ordinary characters."),
    UNENCODABLE_NAME(
            "Java kan de naam {} of zijn map hier niet weergeven; kies gewone letters, of gebruik UTF-8 en zet"
                    + " LANG=C.UTF-8.",
            "Java cannot encode the name {} or its folder here; choose plain letters, or use UTF-8 and set"
                    + " LANG=C.UTF-8."),
    ENDS_IN_SLASH("{} eindigt op een /; noem een bestand.", "{} ends in a /; name a file."),
    IS_A_FOLDER("{} is een map, geen bestand.", "{} is a folder, not a file."),
    NOT_A_FILE("{} is geen gewoon bestand; noem er een op schijf.", "{} is not a plain file; name one on disk."),
    NOT_A_SAVE("{} bestaat al en is geen bewaard spel.", "{} exists and is not a saved game."),
    CHOOSE_OTHER_NAME("Er is niets bewaard; kies een andere naam.", "Nothing was saved; choose another name."),
    NO_LAST_GAME(
            "er is geen vorig spel; open een bestand met Laad, of begin met U en dan N.",
            "there is no last game; open a file with Load, or start with U and then N."),
    NO_OLDER_GAME("er is geen ouder spel; typ U om dit te spelen.", "there is no older game; type U to play this one."),
    RESUME_IN_SCRIPT(
            "Verder werkt alleen aan een terminal; gebruik in een script Laad.",
            "Resume only works at a terminal; in a script, use Load."),
    CANNOT_READ("kan {} niet lezen: {}.", "cannot read {}: {}."),
    CANNOT_WRITE("kan {} niet schrijven: {}.", "cannot write {}: {}."),
    NO_SUCH_FILE("het bestand bestaat niet", "the file does not exist"),
    NO_SUCH_FOLDER("de map bestaat niet", "the folder does not exist"),
    NO_FOLDER_BUT_FILE("er staat een bestand waar de map moet komen", "a file stands where the folder should be"),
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
    HELP_LOAD(
            "Laad: open een spel, bord of pak (l pak.csv), of level 2 (l pak.csv:2)",
            "Load: open a game, board or pack (l pack.csv), or level 2 (l pack.csv:2)"),
    HELP_RESUME(
            "Verder: haal je vorige spel terug; nog eens V een ouder (aan een terminal)",
            "Resume: bring back your last game; V again an older one (at a terminal)"),
    HELP_STOP("Stoppen: sluit af; stop werkt in elk menu", "Stop: quit; the word stop works in every menu"),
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
            "Nieuw: een nieuwe puzzel, na winst 1 zet moeilijker; in een pak de volgende",
            "New: a fresh puzzle, one move harder after a win; in a pack the next level"),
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
