/** The command line, and what a name on it means. */
package lightsout.additions.arguments;
