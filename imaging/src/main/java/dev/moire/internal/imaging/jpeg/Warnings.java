package dev.moire.internal.imaging.jpeg;

import dev.moire.internal.imaging.ByteSource;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Tells libjpeg's remarks on a sound picture from its reports of lost pixels. */
final class Warnings {
  /** Cameras and phones write files that provoke these. */
  private static final List<String> HARMLESS =
      List.of(
          "extraneous bytes before marker",
          "Invalid SOS parameters for sequential",
          "unknown JFIF revision",
          "Unknown Adobe color transform");

  private Warnings() {}

  /**
   * Throws if coded data is missing, and gives back a report of other damage. Only the first
   * warning is known: it may hide the end's.
   */
  static Optional<String> judge(String message, ByteSource file) throws IOException {
    Segment.checkComplete(file);
    String detail = message.replace("Corrupt JPEG data: ", "");
    if (detail.toLowerCase(Locale.ROOT).contains("premature end")) {
      throw new IOException(detail);
    }
    return HARMLESS.stream().anyMatch(message::contains) ? Optional.empty() : Optional.of(detail);
  }
}
