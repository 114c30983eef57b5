package dev.moire.internal.gui;

import dev.moire.internal.job.JobException;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.application.Platform;

/** Starts JavaFX, or says what this machine lacks for it. */
final class Display {
  /** The libraries that JavaFX links to on Linux, each with its Debian package. */
  private static final List<Map.Entry<String, String>> LIBRARIES =
      List.of(Map.entry("libgtk-3.so.0", "libgtk-3-0"), Map.entry("libXtst.so.6", "libxtst6"));

  private static final String ALTERNATIVE = "; 'moire render' and 'moire batch' need none";

  /** JavaFX warns that it is on the class path. A logger keeps its level only while it is held. */
  private static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger("javafx");

  private Display() {}

  /** Runs an action on the UI thread, or throws a {@link JobException}. */
  static void start(Runnable action) {
    String display = Objects.requireNonNullElse(System.getenv("DISPLAY"), "");
    if (System.getProperty("os.name").equals("Linux")) {
      lack(display, Display::canLoad)
          .ifPresent(
              message -> {
                throw JobException.failure(message);
              });
    }
    LOG.setLevel(java.util.logging.Level.SEVERE);
    // Coloured fringes on text would distract beside a picture.
    System.setProperty("prism.lcdtext", "false");
    try {
      Platform.startup(action);
    } catch (UnsupportedOperationException _) {
      throw JobException.failure(
          "the editor cannot connect to the display '" + display + "'" + ALTERNATIVE);
    }
  }

  /** What a Linux machine lacks, given its {@code DISPLAY} and the libraries it has. */
  static Optional<String> lack(String display, Predicate<String> has) {
    if (display.isEmpty()) {
      return Optional.of(
          "the editor needs a display (X11 or XWayland), and DISPLAY is not set" + ALTERNATIVE);
    }
    var missing = LIBRARIES.stream().filter(library -> !has.test(library.getKey())).toList();
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the editor needs GTK 3 and XTest, and cannot load "
                + missing.stream().map(Map.Entry::getKey).collect(Collectors.joining(" or "))
                + "; on Debian or Ubuntu: apt install "
                + missing.stream().map(Map.Entry::getValue).collect(Collectors.joining(" ")));
  }

  private static boolean canLoad(String library) {
    try {
      var _ = SymbolLookup.libraryLookup(library, Arena.global());
      return true;
    } catch (IllegalArgumentException _) {
      return false;
    }
  }
}
