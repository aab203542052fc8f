/**
 * Boards from text, behind BoardReader; the game can be understood without this folder. Uses files, game and text.
 *
 * <p>Solutions first takes away what is labelled as one. ObjectLevels and Sheet then look for levels with named fields,
 * of which Level makes boards. BoardList reads one board a line.
 *
 * <p>FreeForm leads any other text through stages: Unfolder gives each row of an array a Line, Cutter and Legend make
 * cells of it, Rulers and Labels take away box lines and row numbers, Grouper parts the rows into grids (with OneLine
 * and Titles), and Grid makes a Board of each. A copy of the game's own screen goes to ScreenCopy instead. Doubts and
 * Size look at the result.
 */
package lightsout.boards;
