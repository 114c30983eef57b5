/**
 * What the stages of the compiler hand to each other and to the renderer: the specification of a
 * kernel, the program made for it, and the run-time data that binds a frame to that program.
 */
@NullMarked
package dev.moire.internal.program;

import org.jspecify.annotations.NullMarked;
