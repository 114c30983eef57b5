package dev.moire.internal.job;

import dev.moire.internal.imaging.clip.FrameNames;
import java.io.OutputStream;
import java.nio.file.Path;

/** Where an export goes. */
public sealed interface ExportTarget {
  /** For messages; its extension gives the format, unless the encoding has one. */
  String name();

  /** A file, or numbered images as {@link FrameNames} has them. */
  record ToFile(Path path) implements ExportTarget {
    @Override
    public String name() {
      return path.toString();
    }
  }

  /** A stream, which stays open. */
  record ToStream(OutputStream out, String name) implements ExportTarget {}
}
