package dev.moire.internal.job.batch;

/** A file, and the relative name that {@link Naming} starts from. */
public record Input<P>(P file, String name) {}
