/** Main runs the loop, and Dialogue the menus. Other programs may rely on Main alone; all else is internal. */
package lightsout;
