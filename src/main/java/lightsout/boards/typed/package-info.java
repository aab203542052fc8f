/** Typed lines, behind Typed: each line gets one kind, and the lines make a list or grids. Uses lamps, game, text. */
package lightsout.boards.typed;
