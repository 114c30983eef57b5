package dev.moire.internal.syntax;

/** A line and a column, both from 1. A column counts characters, a tab as one. */
public record Position(int line, int column) {}
