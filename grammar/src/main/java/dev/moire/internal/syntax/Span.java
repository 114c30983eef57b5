package dev.moire.internal.syntax;

/** A stretch of a source, as offsets into its text; {@code end} is exclusive. */
public record Span(int start, int end) {}
