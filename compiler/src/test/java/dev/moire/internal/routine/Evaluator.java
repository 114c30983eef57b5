package dev.moire.internal.routine;

import dev.moire.internal.interpret.Environment;
import dev.moire.internal.interpret.Interpreter;
import dev.moire.internal.interpret.JavaMaths;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Primitives;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;

/** Computes a function for many arguments, of which there is one array for each operand. */
interface Evaluator {
  double[] evaluate(Op function, Kind kind, double[]... arguments);

  /** The routines, interpreted with a fused MUL_ADD. */
  Evaluator FUSED =
      (function, kind, arguments) -> interpret(function, Routines.of(function, kind), arguments);

  /** The same with two roundings. */
  Evaluator UNFUSED =
      (function, kind, arguments) ->
          interpret(function, unfuse(Routines.of(function, kind)), arguments);

  /** Java's maths, in double whatever the kind. */
  Evaluator REFERENCE =
      (function, _, arguments) -> {
        double[] results = new double[arguments[0].length];
        long[] operands = new long[arguments.length];
        Kind result = function == Op.NOISE || function == Op.VORONOI ? Kind.F32 : Kind.F64;
        for (int i = 0; i < results.length; i++) {
          for (int k = 0; k < operands.length; k++) {
            operands[k] = Primitives.encode(k == 3 ? Kind.I32 : Kind.F64, arguments[k][i]);
          }
          results[i] =
              Primitives.decode(result, JavaMaths.INSTANCE.apply(function, Kind.F64, operands));
        }
        return results;
      };

  private static double[] interpret(Op function, Procedure routine, double[][] arguments) {
    double[] results = new double[arguments[0].length];
    long[] operands = new long[arguments.length];
    int wanted = function == Op.COS ? 1 : 0;
    for (int i = 0; i < results.length; i++) {
      for (int k = 0; k < operands.length; k++) {
        operands[k] = Primitives.encode(routine.parameters().get(k).kind(), arguments[k][i]);
      }
      long[] bits = Interpreter.run(routine, JavaMaths.INSTANCE, Environment.NONE, operands);
      results[i] = Primitives.decode(routine.results().get(wanted).kind(), bits[wanted]);
    }
    return results;
  }

  private static Procedure unfuse(Procedure routine) {
    return new Procedure(
        routine.name(),
        routine.parameters(),
        unfuse(routine.body(), routine.registers()),
        routine.results(),
        routine.registers() + 1);
  }

  private static List<Statement> unfuse(List<Statement> block, int spare) {
    List<Statement> plain = new ArrayList<>();
    for (Statement statement : block) {
      switch (statement) {
        case Statement.Instruction fused when fused.operation() == Op.MUL_ADD -> {
          var product = new Value.Register(fused.result().kind(), spare);
          plain.add(
              new Statement.Instruction(List.of(product), Op.MUL, fused.operands().subList(0, 2)));
          plain.add(
              new Statement.Instruction(
                  fused.results(), Op.ADD, List.of(product, fused.operand(2))));
        }
        case Statement.Instruction other -> plain.add(other);
        case Statement.If(var condition, var then, var otherwise, var phis, var rare) ->
            plain.add(
                new Statement.If(
                    condition, unfuse(then, spare), unfuse(otherwise, spare), phis, rare));
        case Statement.Loop(var phis, var header, var condition, var body, var exits) ->
            plain.add(
                new Statement.Loop(
                    phis, unfuse(header, spare), condition, unfuse(body, spare), exits));
      }
    }
    return plain;
  }
}
