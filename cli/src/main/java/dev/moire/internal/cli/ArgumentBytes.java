package dev.moire.internal.cli;

import dev.moire.internal.job.JobException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Refuses names that are not text. The JVM replaces such bytes in its arguments without a word, so
 * Moire would read or write another file than the one that was meant.
 */
final class ArgumentBytes {
  private static final char REPLACEMENT = '\uFFFD';

  /** Only Linux has such names, and here it shows the arguments as they were given. */
  private static final Path GIVEN = Path.of("/proc/self/cmdline");

  private ArgumentBytes() {}

  static void check(List<String> words) {
    String folder = System.getProperty("user.dir");
    if (folder.indexOf(REPLACEMENT) >= 0 && !Files.isDirectory(Path.of(folder))) {
      throw refusal(folder);
    }
    for (String word : words) {
      // Several lines are a script, whose comments may be in any encoding.
      if (word.indexOf(REPLACEMENT) >= 0 && !word.contains("\n") && !wasGiven(word)) {
        throw refusal(word);
      }
    }
  }

  private static JobException refusal(String name) {
    return JobException.failure(name + ": this name is not valid UTF-8; use another");
  }

  /** Whether the replacement character is really in the name. */
  private static boolean wasGiven(String word) {
    try {
      return Files.readString(GIVEN, StandardCharsets.ISO_8859_1)
          .contains(new String(word.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
    } catch (IOException _) {
      return true;
    }
  }
}
