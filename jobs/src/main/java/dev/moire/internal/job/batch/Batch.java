package dev.moire.internal.job.batch;

import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.write.OutputFile;
import dev.moire.internal.job.ExportTarget;
import dev.moire.internal.job.JobException;
import dev.moire.internal.scene.RenderControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * Runs a plan. Each thread takes an image from decoding to encoding, so the stages of different
 * images overlap; fewer run at once when they are large.
 */
public final class Batch {
  /** An image at work takes about this many times its pixels: decoder, input and output. */
  private static final int COPIES = 3;

  private static final long MEGABYTE = 1 << 20;

  private final BatchPlan<Path> plan;
  private final Converter converter;
  private final RenderControl control;
  private final Consumer<Outcome> listener;
  private final int megabytes = (int) Math.max(1, Runtime.getRuntime().maxMemory() / 2 / MEGABYTE);
  private final Semaphore memory = new Semaphore(megabytes, true);
  private final AtomicInteger finished = new AtomicInteger();
  private final int count;

  /** The listener hears of each image that was tried, from any thread. */
  public Batch(
      BatchPlan<Path> plan,
      Converter converter,
      RenderControl control,
      Consumer<Outcome> listener) {
    this.plan = plan;
    this.converter = converter;
    this.control = control;
    this.listener = listener;
    count = (int) plan.tasks().stream().filter(task -> !task.done()).count();
  }

  /** The outcomes in the plan's order. A bad image fails alone; cancelling ends the run. */
  public List<Outcome> run() {
    sweep();
    int workers = Math.clamp(count, 1, control.threads());
    List<CompletableFuture<Outcome>> outcomes = new ArrayList<>();
    try (ExecutorService pool = Executors.newFixedThreadPool(workers)) {
      for (BatchPlan.Task<Path> task : plan.tasks()) {
        outcomes.add(
            task.done()
                ? CompletableFuture.completedFuture(Outcome.of(task, Outcome.Status.SKIPPED))
                : CompletableFuture.supplyAsync(() -> run(task), pool));
      }
    }
    control.cancellation().check();
    return outcomes.stream().map(CompletableFuture::join).toList();
  }

  /** Removes what a killed run left unfinished. */
  private void sweep() {
    Set<Path> folders = new HashSet<>();
    for (BatchPlan.Task<Path> task : plan.tasks()) {
      Path folder = task.output().toAbsolutePath().resolveSibling("");
      try {
        if (folders.add(folder) && Files.isDirectory(folder)) {
          OutputFile.sweep(folder);
        }
      } catch (IOException e) {
        throw JobException.about(folder, e);
      }
    }
  }

  private Outcome run(BatchPlan.Task<Path> task) {
    control.cancellation().check();
    Outcome outcome;
    try {
      outcome = isTaken(task) ? overtaken(task) : Outcome.written(task, convert(task));
    } catch (RuntimeException | OutOfMemoryError e) {
      control.cancellation().check();
      outcome =
          isTaken(task)
              ? overtaken(task)
              : Outcome.failed(task.input().toString(), task.output().toString(), e);
    }
    listener.accept(outcome);
    control.progress().accept((double) finished.incrementAndGet() / count);
    return outcome;
  }

  /** Whether another process has written the output since the plan was made, and it must stay. */
  private boolean isTaken(BatchPlan.Task<Path> task) {
    return plan.existing() != BatchPlan.Existing.OVERWRITE && Files.exists(task.output());
  }

  private Outcome overtaken(BatchPlan.Task<Path> task) {
    String output = task.output().toString();
    return plan.existing() == BatchPlan.Existing.SKIP
        ? Outcome.of(task, Outcome.Status.SKIPPED)
        : Outcome.failed(
            task.input().toString(),
            output,
            JobException.failure(
                output + ": another process wrote it meanwhile; use --overwrite to replace it"));
  }

  private List<String> convert(BatchPlan.Task<Path> task) {
    long bytes = frameBytes(task.input());
    int needed = Math.clamp(bytes * COPIES / MEGABYTE, 1, megabytes);
    memory.acquireUninterruptibly(needed);
    try {
      // The threads are shared among the images that can be at work together.
      int together = Math.min(megabytes / needed, count - finished.get());
      RenderControl share =
          control.withThreads(Math.ceilDiv(control.threads(), together)).withProgress(_ -> {});
      return converter.convert(
          task.input(), new ExportTarget.ToFile(task.output()), plan.existing(), share);
    } finally {
      memory.release(needed);
    }
  }

  /** A video counts as filling all the memory: its codecs keep every core busy by themselves. */
  private long frameBytes(Path input) {
    return ImageDecoder.recognises(input) || !MediaDecoder.seemsClip(input)
        ? converter.limits().decoder().probe(input).bytes()
        : megabytes * MEGABYTE;
  }
}
