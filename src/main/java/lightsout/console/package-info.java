/** The talk with the user: menus, keyboard and screen. Uses boards, files, game and text. */
package lightsout.console;
