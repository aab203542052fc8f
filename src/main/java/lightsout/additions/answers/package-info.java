/** --solve and --check: answers without the menus. */
package lightsout.additions.answers;
