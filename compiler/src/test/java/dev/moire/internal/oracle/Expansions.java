package dev.moire.internal.oracle;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.interpret.Environment;
import dev.moire.internal.interpret.Interpreter;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.Node;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Computes the builtins that are plain arithmetic. It runs their own expansions, one call at a
 * time, since those have tests against independent references.
 */
final class Expansions {
  private final Maths maths;
  private final IdentityHashMap<Node.Apply, Procedure> procedures = new IdentityHashMap<>();

  Expansions(Maths maths) {
    this.maths = maths;
  }

  float[] apply(Node.Apply node, List<float[]> arguments, Slack slack) {
    // A power is rounded in another way if its exponent is known when compiling.
    Procedure procedure =
        node.overload().name().equals("^") && slack.toss()
            ? expand(node, arguments, i -> i == 1)
            : procedures.computeIfAbsent(
                node, _ -> expand(node, arguments, i -> isLiteral(node.arguments().get(i))));
    long[] bits = new long[procedure.parameters().size()];
    int next = 0;
    for (float[] argument : arguments) {
      for (float element : argument) {
        bits[next++] = Float.floatToRawIntBits(element);
      }
    }
    long[] results = Interpreter.run(procedure, maths, Environment.NONE, bits);
    float[] elements = new float[results.length];
    for (int i = 0; i < elements.length; i++) {
      elements[i] = Float.intBitsToFloat((int) results[i]);
    }
    return elements;
  }

  private static boolean isLiteral(Node node) {
    return node instanceof Node.Literal;
  }

  private static Procedure expand(Node.Apply node, List<float[]> arguments, IntPredicate isKnown) {
    var b = new Builder();
    List<List<Value>> operands = new ArrayList<>();
    for (float[] argument : arguments) {
      List<Value> elements = new ArrayList<>();
      for (float element : argument) {
        Value parameter = b.parameter(Kind.F32);
        elements.add(isKnown.test(operands.size()) ? f32(element) : parameter);
      }
      operands.add(elements);
    }
    return b.finish("", ((Meaning.Expansion) node.overload().meaning()).expand(b, operands));
  }
}
