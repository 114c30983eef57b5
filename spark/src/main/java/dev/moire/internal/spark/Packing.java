package dev.moire.internal.spark;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.check.Library;
import dev.moire.internal.cli.Context;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.CheckedStep;
import dev.moire.internal.job.FilterRef;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Recipe;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.job.SetupKey;
import dev.moire.internal.job.Step;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/** Checks a job on the driver, where a mistake costs least, and packs it as a {@link Shipment}. */
final class Packing {
  private final ClusterCommand command;
  private final Recipe recipe;
  private final List<Shipment.Step> steps = new ArrayList<>();
  private final Map<String, List<Shipment.Text>> called = new HashMap<>();

  private Packing(ClusterCommand command, Recipe recipe) {
    this.command = command;
    this.recipe = recipe;
  }

  static Packing of(ClusterCommand command, List<String> operands, Context context)
      throws ScriptException {
    ImageDecoder decoder = command.output.limits().decoder();
    // Nothing is rendered here, so the images are freed as soon as they have proved readable.
    try (Recipe recipe = command.chain.recipe(operands, context, decoder::read)) {
      var packing = new Packing(command, recipe);
      Catalogue catalogue = command.chain.catalogue(context);
      for (CheckedStep step : recipe.steps()) {
        packing.add(step.step(), catalogue);
      }
      return packing;
    }
  }

  void checkInputs(int count) {
    recipe.chain().checkInputs(count);
  }

  Set<Path> imageFiles() {
    return recipe.imageFiles();
  }

  Shipment ship(List<org.apache.hadoop.fs.Path> inputs) {
    JavaSparkContext spark = command.cluster.spark();
    Map<String, Broadcast<byte[]>> images = new HashMap<>();
    for (Path file : imageFiles()) {
      try {
        images.put(file.toString(), spark.broadcast(Files.readAllBytes(file)));
      } catch (IOException e) {
        throw JobException.about(file, e);
      }
    }
    return new Shipment(
        UUID.randomUUID(),
        command.words,
        steps,
        SetupKey.changes(recipe.setup()),
        called,
        images,
        inputs.stream().map(input -> spark.broadcast(image(input))).toList(),
        spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration())));
  }

  /** Checks a step's script again, to learn which other scripts it calls. */
  private void add(Step step, Catalogue catalogue) throws ScriptException {
    Source source = Scripts.source(step.filter(), catalogue);
    Library recorder =
        new ShippedLibrary(
            name ->
                called.computeIfAbsent(
                    name,
                    _ -> catalogue.candidates(name).stream().map(Shipment.Text::of).toList()));
    var _ = Scripts.check(step.filter(), source, recorder);
    Map<String, String> values = new HashMap<>();
    step.images().forEach((name, file) -> values.put(name, file.toString()));
    values.putAll(step.values());
    steps.add(
        new Shipment.Step(
            Shipment.Text.of(source), step.filter() instanceof FilterRef.Inline, values));
  }

  private byte[] image(org.apache.hadoop.fs.Path file) {
    try (InputStream in = command.cluster.storage().open(file)) {
      byte[] bytes = in.readAllBytes();
      command
          .output
          .limits()
          .decoder()
          .read(new ByteArrayInputStream(bytes), file.toString())
          .close();
      return bytes;
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }
}
