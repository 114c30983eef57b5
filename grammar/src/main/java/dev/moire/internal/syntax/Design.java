package dev.moire.internal.syntax;

import java.util.List;
import java.util.Map;

/** A composition as it was written: filters from a library, wired into a graph. */
public record Design(Word name, Word root, List<Part> parts) {
  /**
   * A node: one use of the filter that {@code type} names.
   *
   * @param notes the properties under {@code :aux}, such as {@code :x}, which only editors read
   */
  public record Part(Word name, Word type, List<Wire> wires, Map<String, String> notes) {}

  /** Feeds the result of the node {@code from} to an image parameter. */
  public record Wire(Word parameter, Word from) {}

  /** Tells a composition from a script, and from a formula that starts with a bracket. */
  public static boolean isComposition(Source source) {
    var reader = new DatumReader(source);
    return reader.startsWithList() && (source.name().endsWith(".mmc") || reader.startsWithDesign());
  }

  public static Design parse(Source source) throws ScriptException {
    Characters.requireText(source);
    return new DesignBuilder(source).design(new DatumReader(source).readAll());
  }
}
