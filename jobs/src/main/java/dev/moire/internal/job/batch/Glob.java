package dev.moire.internal.job.batch;

import java.nio.file.FileSystems;
import java.nio.file.PathMatcher;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * A path with wildcards.
 *
 * @param base the folders before the first wildcard
 * @param levels how far below the base a match can lie
 * @param matcher for paths relative to the base
 */
public record Glob(String base, int levels, PathMatcher matcher) {
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{]");

  /** Reads a path with {@code /} between folders; empty if it is no glob, or a malformed one. */
  public static Optional<Glob> parse(String path) {
    Matcher wildcard = WILDCARD.matcher(path);
    if (!wildcard.find()) {
      return Optional.empty();
    }
    int split = path.lastIndexOf('/', wildcard.start()) + 1;
    String pattern = path.substring(split);
    int levels = pattern.contains("**") ? Integer.MAX_VALUE : pattern.split("/", -1).length;
    try {
      // As in shells, **/ also stands for no folder at all.
      PathMatcher matcher =
          FileSystems.getDefault().getPathMatcher("glob:" + pattern.replace("**/", "{**/,}"));
      return Optional.of(new Glob(path.substring(0, split), levels, matcher));
    } catch (PatternSyntaxException _) {
      return Optional.empty();
    }
  }
}
