package dev.moire.internal.syntax;

import java.util.List;

/** A composition as it was written: filters from a library, wired into a graph. */
public record Design(Word name, Word root, List<Part> parts) {
  /** A node: one use of the filter that {@code type} names. */
  public record Part(Word name, Word type, List<Wire> wires) {}

  /** Feeds the result of the node {@code from} to an image parameter. */
  public record Wire(Word parameter, Word from) {}

  /** Tells the two kinds of file apart by content: no script starts with a parenthesis. */
  public static boolean isComposition(Source source) {
    return new DatumReader(source).startsWithList();
  }

  public static Design parse(Source source) throws ScriptException {
    Characters.requireText(source);
    return new DesignBuilder(source).design(new DatumReader(source).readAll());
  }
}
