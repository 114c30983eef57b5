package dev.moire.internal.check;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Declaration;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.UserFunction;
import dev.moire.internal.tree.Variable;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** A {@code function}: a body that is checked once for each list of argument types. */
final class Template implements Callee {
  /** The depth that a call counts for, beyond that of its body. */
  private static final int CALL_DEPTH = 2;

  private final Declaration.Function declaration;
  private final Globals globals;
  private final boolean isSound;
  private final Map<List<Type>, Budget.Measured<Instance>> instances = new HashMap<>();

  private record Instance(UserFunction function, Optional<Diagnostic> error) {}

  /** Reports at once the errors that no choice of arguments could mend. */
  Template(Declaration.Function declaration, Globals globals, Problems problems) {
    this.declaration = declaration;
    this.globals = globals;
    int before = problems.errorCount();
    instantiate(Collections.nCopies(arity(), Unknown.TYPE), problems);
    isSound = problems.errorCount() == before;
  }

  int arity() {
    return declaration.parameters().size();
  }

  /** A call, whose errors are the caller's: the function may be right for other types. */
  Node call(Source caller, Word name, Span span, List<Node> arguments, Problems problems) {

    if (!isSound || problems.isFull() || Unknown.isAmong(arguments)) {
      return Unknown.at(span);
    }
    List<Type> types = arguments.stream().map(Node::type).toList();
    Instance instance = instance(types, caller, span);
    if (instance.error().isPresent()) {
      Diagnostic cause = instance.error().get();
      return problems.error(name.span(), Wording.cannotTake(name, types), Wording.cause(cause));
    }
    return new Node.Call(instance.function().body().type(), span, instance.function(), arguments);
  }

  List<String> parameters() {
    return declaration.parameters().stream().map(Word::text).toList();
  }

  String usage() {
    return "it is declared as "
        + declaration.name().text()
        + "("
        + Wording.list(parameters())
        + ")";
  }

  private Instance instance(List<Type> types, Source caller, Span span) {
    Budget budget = globals.budget();
    budget.descend(CALL_DEPTH, caller, span);
    Budget.Measured<Instance> known = instances.get(types);
    if (known == null) {
      known = budget.measure(() -> instantiate(types, Problems.firstOnly(globals.source())));
      instances.put(types, known);
    } else {
      budget.spendAgain(known.cost(), caller, span);
    }
    budget.ascend(CALL_DEPTH);
    return known.result();
  }

  private Instance instantiate(List<Type> types, Problems problems) {
    List<Variable> parameters =
        IntStream.range(0, arity())
            .mapToObj(i -> new Variable(declaration.parameters().get(i).text(), types.get(i)))
            .toList();
    var function = new UserFunction(declaration.name().text(), globals.source(), parameters);
    function.define(
        BodyChecker.check(declaration.body(), parameters, List.of(), globals, problems));
    return new Instance(function, problems.firstError());
  }
}
