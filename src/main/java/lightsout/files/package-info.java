/** Saved games, the places of packs, file names and the disk. Uses game and text. */
package lightsout.files;
