/** Wiring, the loop and the exit codes. Other programs may call Main, and Puzzle in game; all else is internal. */
package lightsout;
