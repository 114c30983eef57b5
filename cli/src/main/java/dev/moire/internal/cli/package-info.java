/**
 * Takes the words of a command line and turns them into jobs. Gives results on standard output,
 * messages on standard error, and an exit status.
 */
@NullMarked
package dev.moire.internal.cli;

import org.jspecify.annotations.NullMarked;
