package dev.moire.internal.spark;

import dev.moire.internal.check.Library;
import dev.moire.internal.cli.OutputOptions;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.read.Picture;
import dev.moire.internal.job.CheckedStep;
import dev.moire.internal.job.FilterRef;
import dev.moire.internal.job.Recipe;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.job.Setup;
import dev.moire.internal.job.SetupKey;
import dev.moire.internal.job.Step;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** A job unpacked on an executor. All its tasks there share one, so they compile only once. */
record Workshop(
    UUID job,
    Engine engine,
    Recipe recipe,
    List<Picture> inputs,
    OutputOptions output,
    HadoopStorage storage) {
  /** Tasks have nothing in common but their process, which serves one job at a time. */
  private static @Nullable Workshop current;

  static synchronized Workshop of(Shipment shipment) throws ScriptException {
    if (current == null || !current.job().equals(shipment.id())) {
      Workshop next = unpack(shipment);
      if (current != null) {
        current.close();
      }
      current = next;
    }
    return current;
  }

  static synchronized Optional<Workshop> current() {
    return Optional.ofNullable(current);
  }

  private static Workshop unpack(Shipment shipment) throws ScriptException {
    OutputOptions output = ClusterCommand.outputOf(shipment.words());
    Setup setup = Setup.DEFAULT;
    for (Map.Entry<SetupKey, String> part : shipment.setup().entrySet()) {
      setup = part.getKey().apply(setup, part.getValue());
    }
    var recipe =
        new Recipe(
            steps(shipment),
            setup,
            file -> decode(Objects.requireNonNull(shipment.images().get(file.toString())), output));
    return new Workshop(
        shipment.id(),
        new Engine(),
        recipe,
        shipment.inputs().stream().map(bytes -> decode(bytes, output)).toList(),
        output,
        new HadoopStorage(shipment.hadoop().value().value()));
  }

  private static List<CheckedStep> steps(Shipment shipment) throws ScriptException {
    Library library = new ShippedLibrary(name -> shipment.called().getOrDefault(name, List.of()));
    List<CheckedStep> steps = new ArrayList<>();
    for (Shipment.Step step : shipment.steps()) {
      Source source = step.script().source();
      FilterRef filter =
          step.inline() ? new FilterRef.Inline(source.text()) : new FilterRef.Named(source.name());
      steps.add(
          new CheckedStep(
              new Step(filter, step.values(), Map.of(), true),
              Scripts.check(filter, source, library)));
    }
    return steps;
  }

  private static Picture decode(Broadcast<byte[]> file, OutputOptions output) {
    return output.limits().decoder().read(new ByteArrayInputStream(file.value()), "a shared image");
  }

  private void close() {
    engine.close();
    recipe.close();
    inputs.forEach(Picture::close);
  }
}
