package dev.moire;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.Job;
import dev.moire.internal.document.Words;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.video.VideoCodec;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.ExportTarget;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.Footage;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.TimelineRequest;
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
  private final TimelineRequest request;

  private Export(Render render, Encoding encoding, TimelineRequest request) {
    this.request = request;
    this.render = render;
    this.encoding = encoding;
  }

  public static Export of(Render render) {
    return new Export(requireNonNull(render), Encoding.DEFAULT, TimelineRequest.WHOLE);
  }

  /** For JPEG, WebP, AVIF, JPEG XL and video, from 1 to 100; 90 by default. */
  public Export quality(int quality) {
    if (quality < 1 || quality > 100) {
      throw new IllegalArgumentException("the quality must be from 1 to 100");
    }
    return new Export(render, encoding.withQuality(quality), request);
  }

  /** By default the first image's, as far as the format allows. */
  public Export depth(Depth depth) {
    return new Export(render, encoding.withDepth(depth.format()), request);
  }

  /** Leaves the metadata out, and converts the colours to sRGB. */
  public Export strip() {
    return new Export(render, encoding.withTags(Encoding.Tags.STRIP), request);
  }

  /**
   * For a video: {@code h264}, {@code h265}, {@code vp9}, {@code av1}, {@code prores} and others.
   */
  public Export codec(String name) {
    VideoCodec codec =
        VideoCodec.named(name).orElseGet(() -> Words.choice(name, VideoCodec.values()));
    return new Export(render, encoding.withCodec(codec), request);
  }

  /** Where to start in a clip, in seconds. A still shows the frame at that time. */
  public Export start(double seconds) {
    return new Export(render, encoding, request.withStart(seconds));
  }

  /** How many seconds of a clip to take, or how long an animation of stills lasts. */
  public Export duration(double seconds) {
    return new Export(render, encoding, request.withDuration(seconds));
  }

  /** By default a clip keeps its own timing, and anything else has 25 frames a second. */
  public Export framesPerSecond(double rate) {
    return new Export(render, encoding, request.withRate(rate));
  }

  /**
   * Renders into a file, whose extension gives the format. If an image was read from a clip, a
   * video, a GIF, a WebP or a name such as {@code f%04d.png} gets every frame. The file appears
   * whole or not at all. Besides, this throws what {@link Render#toImage} does.
   *
   * @throws IllegalArgumentException if the name has no format, or the format lacks the depth or
   *     the codec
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

  private void write(Exporter exporter, Job job, Frame frame, Path file) {
    try {
      if (Footage.lead(job).isEmpty()
          && !request.picksFrames()
          && encoding.holdsStill(file.toString())) {
        // Only this frame has the number that the render was given.
        exporter.write(job, frame, file);
      } else {
        var _ = exporter.export(job, request, new ExportTarget.ToFile(file), _ -> {});
      }
      exporter.control().progress().accept(1);
    } catch (JobException | ImageException e) {
      if (e instanceof JobException refusal && refusal.kind() == JobException.Kind.USAGE) {
        throw new IllegalArgumentException(e.getMessage(), e);
      }
      throw new UncheckedIOException(new IOException(e.getMessage(), e));
    }
  }
}
