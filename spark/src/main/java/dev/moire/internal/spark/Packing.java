package dev.moire.internal.spark;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.check.Library;
import dev.moire.internal.check.Script;
import dev.moire.internal.cli.Context;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.PresetWriter;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/** Checks a job on the driver, where a mistake costs least, and packs it as a {@link Shipment}. */
final class Packing {
  private final ClusterCommand command;
  private final Catalogue catalogue;
  private final Map<FilterRef, Shipment.Text> scripts = new HashMap<>();
  private final Map<String, List<Shipment.Text>> called = new HashMap<>();
  private final BoundDocument document;

  Packing(ClusterCommand command, List<String> operands, Context context) throws ScriptException {
    this.command = command;
    catalogue = command.document.catalogue(context);
    document = command.document.bind(operands, new StepChecker(this::check), context);
    // Nothing is rendered here, so the images are freed as soon as they have proved readable.
    open().close();
  }

  /** The document with its own files, for the caller to close. */
  OpenDocument open() {
    return new OpenDocument(document, command.output.limits().media()::read);
  }

  BoundDocument document() {
    return document;
  }

  Shipment ship(List<Shipment.Media> inputs) {
    JavaSparkContext spark = command.cluster.spark();
    Map<String, Broadcast<byte[]>> images = new HashMap<>();
    for (Path file : OpenDocument.files(document)) {
      try {
        images.put(file.toString(), spark.broadcast(Files.readAllBytes(file)));
      } catch (IOException e) {
        throw JobException.about(file, e);
      }
    }
    Map<Integer, Shipment.Text> texts = new HashMap<>();
    for (int i = 0; i < document.filters().size(); i++) {
      if (document.filters().get(i).isPresent()) {
        texts.put(i, requireNonNull(scripts.get(document.document().steps().get(i).filter())));
      }
    }
    return new Shipment(
        UUID.randomUUID(),
        new PresetWriter(Path::toString).write(document.document()).toString(),
        texts,
        ShippedOutput.of(command.output),
        called,
        images,
        inputs,
        spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration())));
  }

  /** Checks a script, and notes its text and those of the scripts that it calls. */
  private Script check(FilterRef filter) throws ScriptException {
    Source source = Scripts.source(filter, catalogue);
    scripts.put(filter, Shipment.Text.of(source));
    Library recorder =
        new ShippedLibrary(
            name ->
                called.computeIfAbsent(
                    name, _ -> lookUp(name).stream().map(Shipment.Text::of).toList()),
            catalogue::names);
    return Scripts.check(filter, source, recorder);
  }

  /** An input that has been read as this image. */
  Shipment.Media pack(org.apache.hadoop.fs.Path file, DecodedImage image) {
    if (image.clip().isPresent()) {
      return new Shipment.Media(file.toString(), null);
    }
    try (InputStream in = command.cluster.storage().open(file)) {
      return new Shipment.Media(
          file.toString(), command.cluster.spark().broadcast(in.readAllBytes()));
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  /** A name with a dot is the path of a shader's companion. */
  private List<Source> lookUp(String name) {
    if (!name.contains(".")) {
      return catalogue.candidates(name);
    }
    Path file = Path.of(name);
    try {
      return Files.isRegularFile(file) ? List.of(Source.read(file)) : List.of();
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }
}
