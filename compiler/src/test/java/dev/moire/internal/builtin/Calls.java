package dev.moire.internal.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.interpret.Environment;
import dev.moire.internal.interpret.Interpreter;
import dev.moire.internal.interpret.JavaMaths;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Primitives;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Resolves, expands and interprets one call of a builtin. */
final class Calls {
  private Calls() {}

  /** An argument or a result; its elements are rounded to F32 on their way in. */
  record Tuple(String tag, List<Double> elements) {
    Type type() {
      return new Type(tag, elements.size());
    }

    double get(int index) {
      return elements.get(index);
    }

    List<Value> constants() {
      return elements.stream().<Value>map(Arithmetic::f32).toList();
    }

    double[] array() {
      return elements.stream().mapToDouble(v -> v).toArray();
    }
  }

  static Tuple tuple(String tag, double... elements) {
    return new Tuple(tag, Arrays.stream(elements).boxed().toList());
  }

  static Tuple scalar(double value) {
    return tuple("nil", value);
  }

  static Optional<Overload> resolve(String name, List<Type> types) {
    return Builtins.named(name).stream().filter(o -> o.resultFor(types).isPresent()).findFirst();
  }

  /** A function of plain numbers. */
  static double real(String name, double... arguments) {
    return call(name, Arrays.stream(arguments).mapToObj(Calls::scalar).toArray(Tuple[]::new))
        .get(0);
  }

  /** A call whose arguments are unknown to the expansion. */
  static Tuple call(String name, Tuple... arguments) {
    return callWithConstant(-1, name, arguments);
  }

  /** A call whose expansion sees one argument as a constant. */
  static Tuple callWithConstant(int place, String name, Tuple... arguments) {
    List<Type> types = Arrays.stream(arguments).map(Tuple::type).toList();
    Overload overload = resolve(name, types).orElseThrow();
    var b = new Builder();
    List<List<Value>> operands = new ArrayList<>();
    for (int i = 0; i < arguments.length; i++) {
      List<Value> unknown = arguments[i].elements.stream().map(_ -> b.parameter(Kind.F32)).toList();
      operands.add(i == place ? arguments[i].constants() : unknown);
    }
    List<Value> results = ((Meaning.Expansion) overload.meaning()).expand(b, operands);
    Type type = overload.resultFor(types).orElseThrow();
    assertThat(results).hasSize(type.length()).allMatch(v -> v.kind() == Kind.F32);
    long[] inputs =
        Arrays.stream(arguments)
            .flatMap(argument -> argument.elements.stream())
            .mapToLong(v -> Primitives.encode(Kind.F32, v))
            .toArray();
    long[] outputs =
        Interpreter.run(b.finish(name, results), JavaMaths.INSTANCE, Environment.NONE, inputs);
    return tuple(
        type.tag(),
        Arrays.stream(outputs).mapToDouble(v -> Primitives.decode(Kind.F32, v)).toArray());
  }

  /** A number that F32 holds exactly. */
  static double draw(SplittableRandom random, double low, double high) {
    return (float) random.nextDouble(low, high);
  }
}
