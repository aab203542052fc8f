/** A sheet and brackets both become one tree, and the tree becomes levels. Uses typed, lamps and text. */
package lightsout.additions.boards.fields;
