package dev.moire.internal.job.batch;

import dev.moire.internal.document.Job;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.ExportTarget;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.Footage;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.JobLimits;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.TimelineRequest;
import dev.moire.internal.scene.RenderControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes one input of a batch to its output. Threads may share one, and it compiles only once. */
public record Converter(
    Engine engine,
    OpenDocument document,
    Encoding encoding,
    JobLimits limits,
    TimelineRequest request) {
  public Converter {
    document.document().checkInputs(1);
  }

  /** A converter that takes the whole of each clip. */
  public Converter(Engine engine, OpenDocument document, Encoding encoding, JobLimits limits) {
    this(engine, document, encoding, limits, TimelineRequest.WHOLE);
  }

  /** Converts a file, and makes the output's folder if need be. Gives the warnings. */
  public List<String> convert(
      Path input, ExportTarget output, BatchPlan.Existing existing, RenderControl control) {
    var decoder =
        new MediaDecoder(
            limits.decoder().reducing(header -> ReducedDecoding.most(document, header)));
    List<String> warnings = new ArrayList<>();
    limits.timed(
        control,
        timed -> {
          try (DecodedImage image = limits.decode(() -> decoder.read(input), timed)) {
            warnings.addAll(image.warnings());
            Job job = document.job(List.of(image));
            limits.check(job);
            makeFolder(output);
            warnings.addAll(
                new Exporter(engine, encoding, timed, existing == BatchPlan.Existing.OVERWRITE)
                    .export(job, requestFor(job, output), output, _ -> {}));
          }
        });
    return warnings;
  }

  /** A still among clips stays a still, unless it is written as a video. */
  private TimelineRequest requestFor(Job job, ExportTarget output) {
    return Footage.lead(job).isEmpty() && encoding.holdsStill(output.name())
        ? TimelineRequest.WHOLE
        : request;
  }

  private static void makeFolder(ExportTarget output) {
    if (output instanceof ExportTarget.ToFile(Path path)) {
      try {
        Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
      } catch (IOException e) {
        throw JobException.about(path, e);
      }
    }
  }
}
