/** All that the assignment does not ask for. Only Main and Dialogue call it; the game can be read without it. */
package lightsout.additions;
