package dev.moire;

/** A script went past one of Moire's limits, or an image does not fit in memory. */
public final class LimitException extends RuntimeException {
  LimitException(RuntimeException cause) {
    super(cause.getMessage(), cause);
  }
}
