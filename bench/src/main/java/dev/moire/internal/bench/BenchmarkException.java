package dev.moire.internal.bench;

/** A measurement cannot be trusted or made. The message is one line for the report. */
final class BenchmarkException extends RuntimeException {
  BenchmarkException(String message) {
    super(message);
  }

  BenchmarkException(String message, Throwable cause) {
    super(message, cause);
  }
}
