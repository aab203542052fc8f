/** Main starts the program and runs its loop. Other programs may rely on Main alone; all else is internal. */
package lightsout;
