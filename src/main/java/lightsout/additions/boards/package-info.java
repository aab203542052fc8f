/** Reads boards from text, through BoardReader. The game can be understood without it. Uses files, game and text. */
package lightsout.additions.boards;
