package dev.moire.internal.job.batch;

import java.util.Optional;

/**
 * A file, and the relative name that {@link Naming} starts from.
 *
 * @param fault why it cannot be taken, if finding it has shown that already
 */
public record Input<P>(P file, String name, Optional<String> fault) {
  public Input(P file, String name) {
    this(file, name, Optional.empty());
  }
}
