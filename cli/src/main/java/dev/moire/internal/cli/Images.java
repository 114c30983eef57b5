package dev.moire.internal.cli;

import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.read.Picture;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Limits;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.RenderControl;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** Reads the images of a command line, where {@code -} is standard input. */
final class Images implements AutoCloseable {
  static final String STANDARD_STREAM = "-";

  private final Limits limits;
  private final Terminal terminal;
  private final ImageDecoder decoder;
  private final InputStream standardInput;
  private final AtomicBoolean standardInputTaken = new AtomicBoolean();
  private final List<CompletableFuture<Picture>> inputs = new ArrayList<>();

  /** Starts decoding the inputs, each on a thread of its own. Closing frees them. */
  Images(List<String> names, Limits limits, Context context) {
    this.limits = limits;
    terminal = context.terminal();
    decoder = limits.decoder();
    standardInput = context.terminal().in();
    for (Supplier<Picture> reader : names.stream().map(Path::of).map(this::reader).toList()) {
      inputs.add(
          CompletableFuture.supplyAsync(
              reader, Thread.ofPlatform().daemon().name("moire-decode")::start));
    }
  }

  /** Reads a further image, for the caller to close. */
  Picture read(Path file, RenderControl control) {
    return reported(limits.decode(reader(file), control));
  }

  /** The same with a timeout of its own, for an image that serves many outputs. */
  Picture readInTime(Path file, RenderControl control) {
    var image = new CompletableFuture<Picture>();
    limits.timed(control, timed -> image.complete(read(file, timed)));
    return image.join();
  }

  private Picture reported(Picture image) {
    image.warnings().forEach(terminal::warning);
    return image;
  }

  private Supplier<Picture> reader(Path file) {
    if (!file.toString().equals(STANDARD_STREAM)) {
      return () -> decoder.read(file);
    }
    if (standardInputTaken.getAndSet(true)) {
      throw JobException.usage("only one image can come from standard input");
    }
    return () -> decoder.read(standardInput, "standard input");
  }

  /** Waits for the inputs, and shows their warnings. */
  List<Picture> inputs(RenderControl control) {
    return inputs.stream()
        .map(input -> reported(Threads.join(input, control.cancellation())))
        .toList();
  }

  @Override
  public void close() {
    for (CompletableFuture<Picture> input : inputs) {
      var _ = input.thenAccept(Picture::close);
    }
  }
}
