/**
 * Makes a program's SSA smaller and moves each value to where it runs least often. Every pass keeps
 * each result bit for bit, except the polar identities and {@link Doubling}, which can be switched
 * off.
 */
@NullMarked
package dev.moire.internal.optimise;

import org.jspecify.annotations.NullMarked;
