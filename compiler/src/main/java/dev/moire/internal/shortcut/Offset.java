package dev.moire.internal.shortcut;

/** A pixel, by its distance from the one being rendered. */
record Offset(int across, int down) {}
