package dev.moire.internal.cli;

import dev.moire.internal.document.Job;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.ExportTarget;
import dev.moire.internal.job.Footage;
import dev.moire.internal.job.TimelineRequest;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Where an image or an animation goes: a file or, for {@code -}, standard output. */
record Destination(Path file, Terminal terminal) {
  boolean isStream() {
    return file.toString().equals(InputImages.STANDARD_STREAM);
  }

  /** Where {@code print} goes, so as not to run into the image. */
  Consumer<String> printer() {
    return isStream() ? terminal::note : terminal::result;
  }

  ExportTarget target() {
    return isStream()
        ? new ExportTarget.ToStream(terminal.bytes(), "standard output")
        : new ExportTarget.ToFile(file);
  }

  /**
   * The encoding with a format for standard output, if no flag gave one. A stream of frames stays
   * one, video becomes Y4M, and anything else PNG.
   */
  Encoding encoding(Encoding given, Job job, TimelineRequest request) {
    if (!isStream() || given.format().isPresent() || given.container().isPresent()) {
      return given;
    }
    Optional<Clip.Kind> kind = Footage.lead(job).map(Clip::kind).filter(_ -> !request.moment());
    if (kind.equals(Optional.of(Clip.Kind.PNM))) {
      return given.withContainer(AnimationFormat.PPM);
    }
    boolean video =
        kind.filter(Set.of(Clip.Kind.VIDEO, Clip.Kind.Y4M, Clip.Kind.NUMBERED)::contains)
            .isPresent();
    return video || request.hasLength()
        ? given.withContainer(AnimationFormat.Y4M)
        : given.withFormat(FileFormat.PNG);
  }
}
