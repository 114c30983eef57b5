package dev.moire.internal.spark;

/**
 * One file to write.
 *
 * @param source the input's path, or which frame it is; messages start with it
 * @param target the output's full path
 */
record Piece(String source, String target) {}
