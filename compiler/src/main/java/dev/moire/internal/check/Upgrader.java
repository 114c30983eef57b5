package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.dialect.Dialect;
import dev.moire.internal.dialect.Translation;
import dev.moire.internal.dialect.Translation.ArgumentTypes;
import dev.moire.internal.syntax.Design;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Rewrites a script for an older MathMap in today's language. */
public final class Upgrader {
  private Upgrader() {}

  /** The new text, and the warnings about the old one. */
  public record Upgraded(Source source, List<Diagnostic> warnings) {}

  /**
   * With no dialect, the text is read as {@link Checker#check} reads it.
   *
   * @throws ScriptException with the places of the old text, if the script has errors
   */
  public static Upgraded upgrade(Source source, Optional<Dialect> dialect, Library library)
      throws ScriptException {
    if (Design.isComposition(source) || ShaderText.isShader(source)) {
      return new Upgraded(source, Checker.check(source, library).warnings());
    }
    Translation translation = Translation.ofFile(source);
    if (dialect.isPresent()) {
      ArgumentTypes types =
          dialect.get() == Dialect.V0_13 ? types(source, library) : ArgumentTypes.UNKNOWN;
      translation = Translation.of(source, dialect.get(), types);
    }
    Script script = Checker.checkSnippet(translation, library);
    return new Upgraded(
        new Source(source.name(), translation.text()), script.warningsButPitfalls());
  }

  private static ArgumentTypes types(Source source, Library library) throws ScriptException {
    Translation trial = Translation.of(source, Dialect.V0_14, ArgumentTypes.UNKNOWN);
    Deque<Node> pending =
        new ArrayDeque<>(List.of(Checker.checkSnippet(trial, library).main().body()));
    Map<Integer, Type> types = new HashMap<>();
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      List<Node> operands = node.children();
      boolean named =
          node instanceof Node.Call
              || (node instanceof Node.Apply apply
                  && Character.isLetter(apply.overload().name().charAt(0))
                  && !apply.overload().name().equals("xor"));
      if (named && !operands.isEmpty()) {
        types.putIfAbsent(node.span().start(), operands.getFirst().type());
      }
      pending.addAll(operands);
    }
    return new ArgumentTypes(types);
  }
}
