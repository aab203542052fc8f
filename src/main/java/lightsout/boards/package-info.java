/**
 * Boards from text, behind BoardReader; the game can be understood without this folder. Uses game and text.
 *
 * <p>Unfolder gives each row of an array a Line of its own. Cutter cuts a line into fields, and Legend says which lamps
 * those are. Rulers and Labels take away box lines and row numbers. Grouper parts the rows into grids, with OneLine for
 * a board on one line and Titles for the lines around it. Grid makes a Board of each grid. A copy of the game's own
 * screen goes to ScreenCopy instead.
 */
package lightsout.boards;
