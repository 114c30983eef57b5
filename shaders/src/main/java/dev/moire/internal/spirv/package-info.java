/**
 * Takes the SPIR-V that glslang makes of a shader, unoptimised. Gives structured SSA with GLSL's
 * arithmetic: calls are inlined, variables become values, and jumps become conditions.
 */
@NullMarked
package dev.moire.internal.spirv;

import org.jspecify.annotations.NullMarked;
