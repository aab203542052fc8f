/** Saved games, the places of packs, solved boards, file names and the disk. Uses game and text. */
package lightsout.additions.files;
