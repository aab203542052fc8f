/** Saved games, file names and the disk. Uses game and text. */
package lightsout.files;
