/** Puzzle holds the rules, and calls the solver. Nothing here reads or prints. Uses text. */
package lightsout.game;
