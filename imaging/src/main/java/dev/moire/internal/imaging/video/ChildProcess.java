package dev.moire.internal.imaging.video;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * A running ffmpeg or ffprobe. It is killed when it is closed, when it stalls and when the JVM
 * ends. It has stalled if it is waited for and meanwhile does next to no work, so that a slow
 * encoder is left alone. Any thread may close it.
 */
final class ChildProcess implements AutoCloseable {
  private static final int MOST_LINES = 20;
  private static final int LOOKS = 20;

  /** An idle process wakes now and then, but works for less than one part in this many. */
  private static final int IDLE_SHARE = 200;

  private static final Duration SIGNAL_DELAY = Duration.ofMillis(300);

  private static final Set<ChildProcess> RUNNING = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> RUNNING.forEach(ChildProcess::close)));
  }

  /** Something that waits for the process. */
  interface Exchange<T> {
    T run() throws IOException;
  }

  private final String name;
  private final Process process;
  private final Duration patience;
  private final Set<String> log = new LinkedHashSet<>();
  private final Thread logger;
  private final Thread watchdog;

  /** Counts the starts and the ends of exchanges, so it is odd during one. */
  private final AtomicLong exchanges = new AtomicLong();

  private volatile boolean stalled;

  ChildProcess(String name, List<String> command, Duration patience) throws IOException {
    this.name = name;
    this.patience = patience;
    var builder = new ProcessBuilder(command);
    // One would write a report into the working folder, and the other colour the messages.
    builder.environment().keySet().removeAll(Set.of("FFREPORT", "AV_LOG_FORCE_COLOR"));
    try {
      process = builder.start();
    } catch (IOException e) {
      throw new Ffmpeg.MissingException(name, e);
    }
    logger = Thread.ofPlatform().daemon().name(name + " log").start(this::collectLog);
    watchdog = Thread.ofPlatform().daemon().name(name + " watchdog").start(this::watch);
    RUNNING.add(this);
  }

  InputStream output() {
    return process.getInputStream();
  }

  OutputStream input() {
    return process.getOutputStream();
  }

  /** Reads from the process or writes to it, and gives up on it if it stalls meanwhile. */
  <T> T exchange(Exchange<T> exchange) throws IOException {
    exchanges.incrementAndGet();
    try {
      return exchange.run();
    } finally {
      exchanges.incrementAndGet();
    }
  }

  /** Waits for the end, and tells whether it was a success. */
  boolean succeeded() throws IOException {
    return exchange(
        () -> {
          try {
            int status = process.waitFor();
            if (status == 255 || status == 130) {
              // Ctrl-C reaches it too, and perhaps first. That is no failure to report.
              Thread.sleep(SIGNAL_DELAY);
            }
            var _ = logger.join(Duration.ofSeconds(1));
            return status == 0;
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
          }
        });
  }

  /** The different errors that it has reported so far. */
  synchronized List<String> log() {
    return List.copyOf(log);
  }

  boolean hasStalled() {
    return stalled;
  }

  /** What went wrong with a process that has ended. */
  IOException failure() {
    int status = process.exitValue();
    if (stalled) {
      return new IOException(
          name + " did nothing for " + patience.toSeconds() + " s and was stopped");
    } else if (status > 128 && status < 128 + 32 && log().isEmpty()) {
      return new IOException(name + " was killed by signal " + (status - 128));
    }
    return new IOException(
        name + " failed: " + log().stream().findFirst().orElse("exit status " + status));
  }

  /** Returns once the process is gone, for until then it could create its file again. */
  @Override
  public void close() {
    if (process.isAlive()) {
      // A launcher script may stand between this process and the real program.
      List<ProcessHandle> helpers = process.descendants().toList();
      process.toHandle().destroyForcibly();
      helpers.forEach(ProcessHandle::destroyForcibly);
      process.onExit().join();
    }
    watchdog.interrupt();
    RUNNING.remove(this);
  }

  private void collectLog() {
    try (BufferedReader errors = process.errorReader(StandardCharsets.UTF_8)) {
      for (String line = errors.readLine(); line != null; line = errors.readLine()) {
        note(line.replaceAll("\\[[^]]* @ \\w+] ", "").strip());
      }
    } catch (IOException killed) {
      // What it said until then is all that there is.
    }
  }

  private synchronized void note(String line) {
    if (!line.isEmpty() && !line.startsWith("Last message repeated")) {
      if (log.size() == MOST_LINES) {
        log.remove(log().getLast());
      }
      log.add(line);
    }
  }

  /** Counts looks and not time, so that a suspended machine or job is no stall. */
  private void watch() {
    long exchange = 0;
    int idleLooks = 0;
    Duration worked = Duration.ZERO;
    try {
      while (idleLooks < LOOKS && process.isAlive()) {
        Thread.sleep(patience.dividedBy(LOOKS));
        if (exchanges.get() != exchange || exchange % 2 == 0) {
          exchange = exchanges.get();
          idleLooks = 0;
        } else if (work().minus(worked).compareTo(patience.dividedBy(IDLE_SHARE)) > 0) {
          worked = work();
          idleLooks = 0;
        } else {
          idleLooks++;
        }
      }
    } catch (InterruptedException closed) {
      return;
    }
    if (process.isAlive()) {
      stalled = true;
      close();
    }
  }

  private Duration work() {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants())
        .flatMap(member -> member.info().totalCpuDuration().stream())
        .reduce(Duration.ZERO, Duration::plus);
  }
}
