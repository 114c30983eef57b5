package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.dialect.Translation;
import dev.moire.internal.syntax.Declaration;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks the filters and functions of one file, from the top down. */
final class FileChecker {
  private final Source source;
  private final Problems problems;
  private final Map<String, Callee> definitions = new LinkedHashMap<>();
  private final Map<String, Integer> order = new HashMap<>();
  private final Loader loader;
  private final WholeRemainders remainders;

  private FileChecker(Source source, Loader loader) {
    this.source = source;
    this.loader = loader;
    problems = new Problems(source);
    remainders = new WholeRemainders(source, problems);
  }

  static CheckedFile check(Translation translation, List<Declaration> declarations, Loader loader)
      throws ScriptException {
    var checker = new FileChecker(translation.source(), loader);
    translation.warnings().forEach(w -> checker.problems.warn(w.span(), w.message(), w.hint()));
    return checker.checkAll(declarations);
  }

  private CheckedFile checkAll(List<Declaration> declarations) throws ScriptException {
    for (int i = 0; i < declarations.size(); i++) {
      declare(declarations.get(i).name(), i);
    }
    Optional<Filter> main = Optional.empty();
    for (int i = 0; i < declarations.size(); i++) {
      switch (declarations.get(i)) {
        case Declaration.Filter filter -> main = Optional.of(filter(filter, i));
        case Declaration.Function function -> function(function, i);
      }
    }
    if (problems.errorCount() == 0) {
      main.ifPresent(filter -> ScaledAlpha.check(filter, problems));
      main.ifPresent(filter -> MultipliedSamples.check(filter, problems));
      main.filter(_ -> !problems.hasWarnings())
          .ifPresent(filter -> PixelLengths.check(filter, problems));
    }
    return new CheckedFile(main, definitions, problems.finish(), problems.pitfalls());
  }

  private void declare(Word name, int index) {
    if (Callee.Native.named(name.text()).isPresent()) {
      problems.error(
          name.span(), name.quoted() + " is the name of a native filter", "choose another name");
    } else if (order.putIfAbsent(name.text(), index) != null) {
      problems.error(
          name.span(),
          name.quoted() + " is already defined above",
          "each filter and function needs a name of its own");
    }
  }

  private Filter filter(Declaration.Filter declared, int index) {
    var parameters = new ParameterChecker(problems);
    String name = declared.name().text();
    var filter =
        new Filter(
            name,
            source,
            declared.doc(),
            parameters.system(declared.options()),
            parameters.check(declared.parameters()));
    definitions.putIfAbsent(name, new Callee.Scripted(filter));
    List<Variable> variables = new ArrayList<>(filter.variables());
    variables.replaceAll(
        v -> parameters.isUntyped(v.name()) ? new Variable(v.name(), Unknown.TYPE) : v);
    Node body =
        BodyChecker.check(
            declared.body(), variables, filter.parameters(), globals(declared, index), problems);
    if (!Unknown.is(body) && !body.type().equals(Type.RGBA)) {
      Node last = body instanceof Node.Sequence sequence ? sequence.steps().getLast() : body;
      problems.error(
          last.span(),
          "a filter's result must be a colour (rgba:4), but this is " + body.type(),
          resultHint(body.type()));
    }
    filter.define(body);
    if (problems.errorCount() == 0) {
      remainders.check(filter);
    }
    return filter;
  }

  private static String resultHint(Type type) {
    if (type.equals(Type.IMAGE)) {
      return "sample the image at a position, such as xy";
    }
    if (type.equals(new Type("hsva", 4))) {
      return "convert it with toRGBA(...)";
    }
    return switch (type.length()) {
      case 1 -> "grayColor(v) makes a colour of a number";
      case 4 -> "label it as a colour with rgba:(...)";
      default -> "rgbColor(red, green, blue) makes a colour";
    };
  }

  private void function(Declaration.Function declared, int index) {
    new ParameterChecker(problems).requireDistinct(declared.parameters());
    definitions.putIfAbsent(
        declared.name().text(), new Template(declared, globals(declared, index), problems));
  }

  private Globals globals(Declaration owner, int index) {
    return new Globals(source, definitions, order, owner, index, loader);
  }
}
