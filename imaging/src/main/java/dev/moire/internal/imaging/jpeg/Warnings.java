package dev.moire.internal.imaging.jpeg;

import dev.moire.internal.imaging.ByteSource;
import java.io.IOException;
import java.util.List;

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

  /** Throws unless the picture is whole. Only the first warning is known: it may hide the end's. */
  static void judge(String message, ByteSource file) throws IOException {
    Segment.checkComplete(file);
    if (HARMLESS.stream().noneMatch(message::contains)) {
      throw new IOException(message.replace("Corrupt JPEG data: ", ""));
    }
  }
}
