/**
 * Runs SSA one pixel at a time with Java's own maths. It is the reference that tests hold generated
 * code to, and the editor's pixel inspector.
 */
@NullMarked
package dev.moire.internal.interpret;

import org.jspecify.annotations.NullMarked;
