/** Bewaar, Laad, Invoer, Verder and packs. */
package lightsout.additions.keeping;
