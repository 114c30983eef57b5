package dev.moire.internal.cli;

import dev.moire.internal.catalogue.ConfigFolder;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.scene.Cancellation;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** The {@code moire} process. */
public final class Main {
  /** How long Ctrl-C waits for the command to wind up. Unfinished files are gone before that. */
  private static final int GRACE_MILLISECONDS = 40;

  private Main() {}

  public static void main(String[] arguments) {
    if (Moire.compiles(arguments)) {
      Engine.preload();
      HeapTrimmer.start();
    }
    // Picocli would search every jar for Groovy, and load the JDK's SQL and time types.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    var terminal =
        new Terminal(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            System.err,
            Boolean.getBoolean("moire.terminal") ? Terminal.Kind.SCREEN : Terminal.Kind.LOG);
    var cancellation = new Cancellation();
    var ended = new CountDownLatch(1);
    Thread.setDefaultUncaughtExceptionHandler((_, failure) -> terminal.failure(failure));
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    stop(
                        cancellation,
                        ended,
                        Moire.compiles(arguments) ? terminal::interrupted : () -> {})));
    int status = Moire.run(new Context(terminal, cancellation, ConfigFolder.filters()), arguments);
    ended.countDown();
    // After a signal the JVM is ending already, with the signal's status, and this only waits.
    System.exit(status);
  }

  private static void stop(Cancellation cancellation, CountDownLatch ended, Runnable notice) {
    boolean interrupted = ended.getCount() > 0;
    cancellation.cancel();
    if (interrupted) {
      notice.run();
    }
    try {
      var _ = ended.await(GRACE_MILLISECONDS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
