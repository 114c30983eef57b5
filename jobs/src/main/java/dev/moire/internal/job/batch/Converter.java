package dev.moire.internal.job.batch;

import dev.moire.internal.document.Job;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.read.Picture;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Limits;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.scene.RenderControl;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/** Takes one input of a batch to its output. Threads may share one, and it compiles only once. */
public record Converter(Engine engine, OpenDocument document, Encoding encoding, Limits limits) {
  public Converter {
    document.document().checkInputs(1);
  }

  /** Converts a file, and makes the output's folder if need be. */
  public void convert(Path input, Path output, RenderControl control) {
    try (Picture image = decoder().read(input)) {
      Files.createDirectories(output.toAbsolutePath().resolveSibling(""));
      export(image, control, (exporter, job) -> exporter.still(job, output));
    } catch (IOException e) {
      throw JobException.about(output, e);
    }
  }

  /** Converts between streams, which stay open. The output's name gives its format. */
  public void convert(
      InputStream in, String inputName, OutputStream out, String name, RenderControl control) {
    try (Picture image = decoder().read(in, inputName)) {
      export(image, control, (exporter, job) -> exporter.write(job, job.still(), out, name));
    }
  }

  private ImageDecoder decoder() {
    return limits.decoder().reducing(header -> ReducedDecoding.most(document, header));
  }

  private void export(Picture image, RenderControl control, BiConsumer<Exporter, Job> writing) {
    Job job = document.job(List.of(image));
    limits.enforce(
        job, control, timed -> writing.accept(new Exporter(engine, encoding, timed), job));
  }
}
