package dev.moire.internal.syntax;

/**
 * Text that is read in place of a stretch of a source. Diagnostics about it point at that stretch.
 *
 * @param span whole tokens, or an empty place between them
 */
public record Edit(Span span, String text) {}
