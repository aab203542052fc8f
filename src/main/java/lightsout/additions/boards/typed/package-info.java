/** Gives each typed line one kind, and makes a list or grids of the lines. Uses lamps, game and text. */
package lightsout.additions.boards.typed;
