/** The keyboard and the screen: Input, Screen, Menu and their helpers. Uses game and text. */
package lightsout.console;
