/** How lamps and fields are spelled, and the only way from rows to a board. Uses game and text. */
package lightsout.additions.boards.lamps;
