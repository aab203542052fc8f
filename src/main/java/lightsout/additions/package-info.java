/** Saving, packs, boards as text and the command line. Only Main and Dialogue call it; a student can skip it. */
package lightsout.additions;
