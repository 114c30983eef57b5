package dev.moire.internal.tree;

/** Names a {@link Node.Block}. Two are the same only if they are one object. */
public final class Label {}
