package dev.moire.internal.catalogue;

import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.Source;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A filter of the catalogue.
 *
 * @param category the top folder that holds it, such as {@code distort}; {@code user} if none
 * @param source named by its path, unless it is bundled
 */
public record Entry(String name, String category, Origin origin, Source source) {
  private static final String TAGS = "# @tags ";

  /** Where a filter comes from. Of two with one name, the one listed first here is used. */
  public enum Origin {
    FOLDER,
    USER,
    BUNDLED
  }

  /** The doc string, or the empty string. */
  public String doc() {
    return Header.of(source).doc();
  }

  /** The first sentence of the doc string, on one line. */
  public String summary() {
    String line = doc().strip().replaceAll("\\s+", " ");
    int stop = line.indexOf(". ");
    return stop < 0 ? line : line.substring(0, stop + 1);
  }

  /** The search words of the comments that start with {@code # @tags}. */
  public String tags() {
    return source
        .text()
        .lines()
        .filter(line -> line.startsWith(TAGS))
        .map(line -> line.substring(TAGS.length()))
        .collect(Collectors.joining(" "));
  }

  /** Whether each word of the query is in the name, the category, the doc string or the tags. */
  public boolean matches(String query) {
    String text = fold(name + " " + category + " " + doc() + " " + tags());
    return Arrays.stream(fold(query).split("\\s+")).allMatch(text::contains);
  }

  private static String fold(String text) {
    return text.toLowerCase(Locale.ROOT)
        .replace('_', ' ')
        .replace('-', ' ')
        .replace("colour", "color")
        .replace("grey", "gray")
        .replace("ise", "ize");
  }
}
