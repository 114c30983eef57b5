package dev.moire.internal.stage;

/** An F32 image that is computed on demand. */
@FunctionalInterface
public interface RowSource {
  /** Fills a strip with the rows from {@code top} on. */
  void fill(int top, Strip strip);
}
