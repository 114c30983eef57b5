package dev.moire.internal.syntax;

/**
 * The text of a script or composition.
 *
 * @param name what diagnostics call it, usually its path
 */
public record Source(String name, String text) {}
