/** What every form of text shares: the signs, and the only way from cells to a board. Uses game and text. */
package lightsout.boards.lamps;
