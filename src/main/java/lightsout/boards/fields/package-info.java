/** Levels with named fields, behind Brackets and Sheet. Uses typed for a string, and lamps, game and text. */
package lightsout.boards.fields;
