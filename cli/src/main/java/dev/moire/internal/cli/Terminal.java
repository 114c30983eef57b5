package dev.moire.internal.cli;

import dev.moire.internal.job.Failures;
import dev.moire.internal.syntax.Diagnostic;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The standard streams. Any thread may write; a message never runs into the status line. */
public final class Terminal {
  /** Where standard error goes. Only a screen gets a status line. */
  public enum Kind {
    SCREEN,
    LOG
  }

  private final InputStream in;
  private final OutputStream bytes;
  private final OutputStream lines;
  private final PrintStream err;
  private final Kind kind;
  private int statusLength;
  private Runnable onLoss = () -> {};
  private @Nullable IOException loss;

  public Terminal(InputStream in, OutputStream out, PrintStream err, Kind kind) {
    this.in = in;
    this.bytes = out;
    this.lines = new BufferedOutputStream(out);
    this.err = err;
    this.kind = kind;
  }

  boolean isScreen() {
    return kind == Kind.SCREEN;
  }

  InputStream in() {
    return in;
  }

  /** Standard output, for an image. */
  OutputStream bytes() {
    return bytes;
  }

  /** Writes lines to standard output. */
  public synchronized void result(String text) {
    status("");
    if (loss == null) {
      try {
        lines.write((text + System.lineSeparator()).getBytes(StandardCharsets.UTF_8));
        if (isScreen()) {
          lines.flush();
        }
      } catch (IOException e) {
        loss = e;
        onLoss.run();
      }
    }
  }

  /** Names what to do as soon as standard output takes no more results. */
  synchronized void onLoss(Runnable action) {
    onLoss = action;
  }

  /** Writes lines to standard error. */
  public synchronized void note(String text) {
    status("");
    err.println(text);
  }

  void error(String text) {
    note("moire: error: " + text);
  }

  public void warning(String text) {
    note("moire: warning: " + text);
  }

  /** Says that a signal ends the work. It takes no lock, which a blocked writer might hold. */
  void interrupted() {
    err.println((isScreen() ? "\n" : "") + "moire: interrupted; no unfinished file is left");
  }

  void diagnostics(List<Diagnostic> diagnostics) {
    for (Diagnostic diagnostic : diagnostics) {
      note(diagnostic.format());
    }
  }

  void failure(Throwable failure) {
    error(Failures.describe(failure));
    if (Boolean.getBoolean("moire.debug")) {
      failure.printStackTrace(err);
    }
  }

  /** Replaces the status line; the empty string removes it. */
  synchronized void status(String line) {
    if (kind == Kind.LOG || (line.isEmpty() && statusLength == 0)) {
      return;
    }
    err.print("\r" + line + " ".repeat(Math.max(0, statusLength - line.length())) + "\r");
    err.flush();
    statusLength = line.length();
  }

  /** Ends the output, and gives the reason if not all the results got through. */
  synchronized Optional<IOException> finish() {
    status("");
    if (loss == null) {
      try {
        lines.flush();
      } catch (IOException e) {
        loss = e;
      }
    }
    return Optional.ofNullable(loss);
  }
}
