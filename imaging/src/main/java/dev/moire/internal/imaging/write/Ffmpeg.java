package dev.moire.internal.imaging.write;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.lang.foreign.ValueLayout;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Pipes raw frames to an {@code ffmpeg} process, which starts when the first shows the size. */
final class Ffmpeg implements AnimationSink.Encoder {
  private static final int MOST_LOG_BYTES = 4096;

  private final String program;
  private final AnimationFormat format;
  private final Path output;
  private final double framesPerSecond;
  private final Rgba background;
  private final CompletableFuture<String> log = new CompletableFuture<>();
  private @Nullable Process process;
  private boolean aborted;

  Ffmpeg(
      String program,
      AnimationFormat format,
      Path output,
      double framesPerSecond,
      Rgba background) {
    this.program = program;
    this.format = format;
    this.output = output;
    this.framesPerSecond = framesPerSecond;
    this.background = background;
  }

  @Override
  public void add(PixelBuffer frame) throws IOException {
    Process running = start(frame.width(), frame.height());
    Alpha.flatten(frame, background);
    try {
      OutputStream pipe = running.getOutputStream();
      for (int y = 0; y < frame.height(); y++) {
        pipe.write(frame.rows(y, 1).toArray(ValueLayout.JAVA_BYTE));
      }
    } catch (IOException brokenPipe) {
      throw new IOException(failure(await(running)), brokenPipe);
    }
  }

  @Override
  public void finish() throws IOException {
    Process running = requireNonNull(process);
    try {
      running.getOutputStream().close();
    } catch (IOException brokenPipe) {
      throw new IOException(failure(await(running)), brokenPipe);
    }
    int status = await(running);
    // Older versions exit with 0 after failing to write the end of the file.
    if (status != 0 || log.join().contains("Error writing trailer")) {
      throw new IOException(failure(status));
    }
  }

  @Override
  public synchronized void abort() {
    aborted = true;
    if (process != null && process.isAlive()) {
      // Until it is gone, it could create the file again.
      process.destroyForcibly().onExit().join();
    }
  }

  private synchronized Process start(int width, int height) throws IOException {
    if (aborted) {
      throw new IOException("cancelled");
    }
    if (process == null) {
      Process started;
      try {
        started =
            new ProcessBuilder(command(width, height))
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
      } catch (IOException e) {
        throw new IOException(
            "video needs ffmpeg, which was not found on the PATH or cannot be run; install it, or"
                + " write a GIF or numbered images",
            e);
      }
      Thread.ofPlatform().daemon().name("ffmpeg log").start(() -> collectLog(started));
      process = started;
    }
    return process;
  }

  private List<String> command(int width, int height) {
    // H.264 with the chroma that players know has even sides: repeat the last column or row.
    String even =
        format == AnimationFormat.MP4 && (width % 2 == 1 || height % 2 == 1)
            ? "format=gbrp,pad="
                + (width + width % 2)
                + ":"
                + (height + height % 2)
                + ",fillborders=right="
                + width % 2
                + ":bottom="
                + height % 2
                + ":mode=smear,"
            : "";
    String options =
        String.join(
            " ",
            "-nostdin -v error -y -f rawvideo -pixel_format rgba",
            "-video_size " + width + "x" + height,
            "-framerate " + BigDecimal.valueOf(framesPerSecond).toPlainString(),
            "-i pipe:0 -vf "
                + even
                + "scale=out_color_matrix=bt709:flags=accurate_rnd+bicubic,format=yuv420p",
            "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv",
            // A fixed number of threads gives the same bytes on any machine.
            "-threads 8 -fflags +bitexact",
            format == AnimationFormat.MP4
                ? "-c:v libx264 -crf 18 -movflags +faststart -f mp4"
                : "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -f webm");
    List<String> command = new ArrayList<>(List.of(program));
    command.addAll(List.of(options.split(" ")));
    command.add("file:" + output);
    return command;
  }

  private void collectLog(Process running) {
    try (InputStream errors = running.getErrorStream()) {
      log.complete(new String(errors.readNBytes(MOST_LOG_BYTES), StandardCharsets.UTF_8));
      errors.transferTo(OutputStream.nullOutputStream());
    } catch (IOException killed) {
      log.complete("");
    }
  }

  private static int await(Process running) throws InterruptedIOException {
    try {
      return running.waitFor();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    }
  }

  private String failure(int status) {
    return "ffmpeg failed: "
        + log.join().strip().lines().findFirst().orElse("exit status " + status);
  }
}
