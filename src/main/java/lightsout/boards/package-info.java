/** Boards from text, behind BoardReader; the game can be understood without it. Uses its folders, files, game, text. */
package lightsout.boards;
