/**
 * Takes the jars of a build. Gives equivalent classes that the JDK's ahead-of-time cache can hold
 * fully linked, for the launcher to put first on the class path.
 */
@NullMarked
package dev.moire.internal.cli.aot;

import org.jspecify.annotations.NullMarked;
