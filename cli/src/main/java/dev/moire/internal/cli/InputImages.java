package dev.moire.internal.cli;

import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.JobLimits;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.RenderControl;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Reads the images and clips of a command line, where {@code -} is standard input. */
final class InputImages implements AutoCloseable {
  static final String STANDARD_STREAM = "-";

  private final JobLimits limits;
  private final Terminal terminal;
  private final MediaDecoder decoder;
  private final InputStream standardInput;
  private final AtomicBoolean standardInputTaken = new AtomicBoolean();
  private final CompletableFuture<BooleanSupplier> measuresStreams = new CompletableFuture<>();
  private final List<CompletableFuture<DecodedImage>> inputs = new ArrayList<>();

  /** Starts decoding the inputs, each on a thread of its own. Closing frees them. */
  InputImages(List<String> names, JobLimits limits, Context context) {
    this.limits = limits;
    terminal = context.terminal();
    decoder = limits.media();
    standardInput = context.terminal().in();
    for (Supplier<DecodedImage> reader : names.stream().map(Path::of).map(this::reader).toList()) {
      inputs.add(
          CompletableFuture.supplyAsync(
              reader, Thread.ofPlatform().daemon().name("moire-decode")::start));
    }
  }

  /** Says when a stream of frames has to be read to its end first, to learn its length. */
  void measureStreamsIf(BooleanSupplier condition) {
    measuresStreams.complete(condition);
  }

  private boolean measuresStream() {
    return measuresStreams.join().getAsBoolean();
  }

  /** Reads a further image, for the caller to close. */
  DecodedImage read(Path file, RenderControl control) {
    measuresStreams.complete(() -> false);
    return reported(limits.decode(reader(file), control));
  }

  /** The same with a timeout of its own, for an image that serves many outputs. */
  DecodedImage readInTime(Path file, RenderControl control) {
    var image = new CompletableFuture<DecodedImage>();
    limits.timed(control, timed -> image.complete(read(file, timed)));
    return image.join();
  }

  private DecodedImage reported(DecodedImage image) {
    image.warnings().forEach(terminal::warning);
    return image;
  }

  private Supplier<DecodedImage> reader(Path file) {
    if (!file.toString().equals(STANDARD_STREAM)) {
      return () -> decoder.read(file, this::measuresStream);
    }
    if (standardInputTaken.getAndSet(true)) {
      throw JobException.usage("only one image can come from standard input");
    }
    return () -> decoder.read(standardInput, "standard input", this::measuresStream);
  }

  /** Waits for the inputs, and shows their warnings. */
  List<DecodedImage> inputs(RenderControl control) {
    measuresStreams.complete(() -> false);
    return inputs.stream()
        .map(input -> reported(Threads.join(input, control.cancellation())))
        .toList();
  }

  @Override
  public void close() {
    measuresStreams.complete(() -> false);
    for (CompletableFuture<DecodedImage> input : inputs) {
      var _ = input.thenAccept(DecodedImage::close);
    }
  }
}
