package dev.moire;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.Job;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.JobException;
import dev.moire.internal.scene.Frame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * Writes a render to a file, with the colour space and the metadata of its first image. It is
 * immutable: each setter gives a new export.
 */
public final class Export {
  private final Render render;
  private final Encoding encoding;

  private Export(Render render, Encoding encoding) {
    this.render = render;
    this.encoding = encoding;
  }

  public static Export of(Render render) {
    return new Export(requireNonNull(render), Encoding.DEFAULT);
  }

  /** For JPEG, WebP, AVIF and JPEG XL, from 1 to 100; 90 by default. */
  public Export quality(int quality) {
    if (quality < 1 || quality > 100) {
      throw new IllegalArgumentException("the quality must be from 1 to 100");
    }
    return new Export(render, encoding.withQuality(quality));
  }

  /** By default the first image's, as far as the format allows. */
  public Export depth(Depth depth) {
    return new Export(render, encoding.withDepth(depth.format()));
  }

  /** Leaves the metadata out, and converts the colours to sRGB. */
  public Export strip() {
    return new Export(render, encoding.withTags(Encoding.Tags.STRIP));
  }

  /**
   * Renders into a file, whose extension gives the format. The file appears whole or not at all.
   * Besides, this throws what {@link Render#toImage} does.
   *
   * @throws IllegalArgumentException if the name has no format, or the format lacks the depth
   */
  public void write(Path file) throws IOException {
    try {
      render.export(
          (engine, job, frame, control) ->
              write(new Exporter(engine, encoding, control), job, frame, file));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static void write(Exporter exporter, Job job, Frame frame, Path file) {
    try {
      exporter.write(job, frame, file);
      exporter.control().progress().accept(1);
    } catch (JobException | ImageException e) {
      if (e instanceof JobException refusal && refusal.kind() == JobException.Kind.USAGE) {
        throw new IllegalArgumentException(e.getMessage(), e);
      }
      throw new UncheckedIOException(new IOException(e.getMessage(), e));
    }
  }
}
