package dev.moire.internal.spark;

import dev.moire.internal.check.Library;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.job.Footage;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.PresetReader;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.job.Timeline;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import org.apache.spark.broadcast.Broadcast;
import org.jspecify.annotations.Nullable;

/** A job unpacked on an executor. All its tasks there share one, so they compile only once. */
record ExecutorState(
    UUID job,
    Engine engine,
    OpenDocument document,
    List<DecodedImage> inputs,
    ShippedOutput output,
    HadoopStorage storage,
    LocalFiles files,
    Deque<Footage> idle) {
  /** Tasks have nothing in common but their process, which serves one job at a time. */
  private static @Nullable ExecutorState current;

  static synchronized ExecutorState of(Shipment shipment) throws ScriptException {
    if (current == null || !current.job().equals(shipment.id())) {
      ExecutorState next = unpack(shipment);
      if (current != null) {
        current.close();
      }
      current = next;
    }
    return current;
  }

  static synchronized Optional<ExecutorState> current() {
    return Optional.ofNullable(current);
  }

  private static ExecutorState unpack(Shipment shipment) throws ScriptException {
    ShippedOutput output = shipment.output();
    var storage = new HadoopStorage(shipment.hadoop().value().value());
    var files = new LocalFiles(storage);
    MediaDecoder decoder = output.limits().media();
    var document =
        new OpenDocument(
            bind(shipment),
            file ->
                decoder.read(
                    files.of(
                        Objects.requireNonNull(shipment.images().get(file.toString())).value(),
                        file.toString())));
    List<DecodedImage> inputs = new ArrayList<>();
    for (Shipment.Media input : shipment.inputs()) {
      Broadcast<byte[]> still = input.still();
      inputs.add(
          still == null
              ? files.use(new org.apache.hadoop.fs.Path(input.path()), decoder::read)
              : decoder.read(files.of(still.value(), input.path())));
    }
    return new ExecutorState(
        shipment.id(),
        new Engine(),
        document,
        inputs,
        output,
        storage,
        files,
        new ConcurrentLinkedDeque<>());
  }

  /**
   * Lets a task use the job as it is in a frame. Tasks come in the frames' order, so the decoders
   * that one leaves running are nearly at the next one's frame.
   */
  void inFrame(Timeline timeline, int number, Consumer<Footage.Moment> work) {
    Footage footage =
        Objects.requireNonNullElseGet(
            idle.poll(), () -> new Footage(document.job(inputs), timeline));
    try (Footage.Moment moment = footage.at(number).orElseThrow()) {
      work.accept(moment);
    } finally {
      idle.push(footage);
    }
  }

  private static BoundDocument bind(Shipment shipment) throws ScriptException {
    var reader = new PresetReader("the job", Path::of);
    Document document = reader.read(reader.parse(shipment.preset()));
    Map<FilterRef, Source> sources = new HashMap<>();
    shipment
        .scripts()
        .forEach((index, text) -> sources.put(document.steps().get(index).filter(), text.source()));
    Library library =
        new ShippedLibrary(name -> shipment.called().getOrDefault(name, List.of()), List::of);
    return new StepChecker(
            filter ->
                Scripts.check(
                    filter,
                    Optional.ofNullable(sources.get(filter))
                        .orElseThrow(() -> JobException.failure("the driver had no such script")),
                    library))
        .bind(document);
  }

  private void close() {
    engine.close();
    document.close();
    inputs.forEach(DecodedImage::close);
    idle.forEach(Footage::close);
    files.close();
  }
}
