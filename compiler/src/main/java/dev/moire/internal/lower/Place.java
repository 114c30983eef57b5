package dev.moire.internal.lower;

import dev.moire.internal.ssa.Value;

/** Where and when an image is asked for its colour: a normalised position and a time. */
record Place(Value u, Value v, Value time) {}
