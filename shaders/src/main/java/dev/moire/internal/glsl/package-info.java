/**
 * Takes the text of a gl-transition, an ISF file or a Shadertoy. Gives a filter: each convention
 * wraps the text in the declarations that its host would, and binds those to parameters.
 */
@NullMarked
package dev.moire.internal.glsl;

import org.jspecify.annotations.NullMarked;
