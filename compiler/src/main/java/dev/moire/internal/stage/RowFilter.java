package dev.moire.internal.stage;

/** A filter under way that makes its rows from the top down, and reads its image in that order. */
public interface RowFilter extends AutoCloseable {
  /** Every strip must start at a multiple of this, and end at one or at the bottom. */
  int stripRows();

  /** Fills a strip that lies below all earlier ones. */
  void fill(int top, Strip strip, RowSource image, Workers workers);

  /** The memory that it holds between strips. */
  long bytes();

  @Override
  void close();
}
