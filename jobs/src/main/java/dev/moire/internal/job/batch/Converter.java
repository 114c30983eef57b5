package dev.moire.internal.job.batch;

import dev.moire.internal.document.Job;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.JobLimits;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.scene.RenderControl;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Takes one input of a batch to its output. Threads may share one, and it compiles only once. */
public record Converter(Engine engine, OpenDocument document, Encoding encoding, JobLimits limits) {
  public Converter {
    document.document().checkInputs(1);
  }

  /** Converts a file, and makes the output's folder if need be. Gives the input's warnings. */
  public List<String> convert(
      Path input, Path output, BatchPlan.Existing existing, RenderControl control) {
    return export(
        () -> decoder().read(input),
        control,
        (timed, job) -> {
          try {
            Files.createDirectories(output.toAbsolutePath().resolveSibling(""));
          } catch (IOException e) {
            throw JobException.about(output, e);
          }
          new Exporter(engine, encoding, timed, existing == BatchPlan.Existing.OVERWRITE)
              .still(job, output);
        });
  }

  /** Converts between streams, which stay open. The output's name gives its format. */
  public List<String> convert(
      InputStream in, String inputName, OutputStream out, String name, RenderControl control) {
    return export(
        () -> decoder().read(in, inputName),
        control,
        (timed, job) -> new Exporter(engine, encoding, timed).write(job, job.still(), out, name));
  }

  private ImageDecoder decoder() {
    return limits.decoder().reducing(header -> ReducedDecoding.most(document, header));
  }

  private List<String> export(
      Supplier<DecodedImage> decoding,
      RenderControl control,
      BiConsumer<RenderControl, Job> writing) {
    List<String> warnings = new ArrayList<>();
    limits.timed(
        control,
        timed -> {
          try (DecodedImage image = limits.decode(decoding, timed)) {
            warnings.addAll(image.warnings());
            Job job = document.job(List.of(image));
            limits.check(job);
            writing.accept(timed, job);
          }
        });
    return warnings;
  }
}
