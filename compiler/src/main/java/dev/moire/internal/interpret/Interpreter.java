package dev.moire.internal.interpret;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Primitives;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Statement.Phi;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.function.Function;

/** Runs one procedure for one lane. Values are bits, as {@link Value.Constant} holds them. */
public final class Interpreter {
  private final Maths maths;
  private final Environment environment;
  private final long[] registers;

  private Interpreter(Procedure procedure, Maths maths, Environment environment) {
    this.maths = maths;
    this.environment = environment;
    this.registers = new long[procedure.registers()];
  }

  public static long[] run(
      Procedure procedure, Maths maths, Environment environment, long... arguments) {
    var interpreter = new Interpreter(procedure, maths, environment);
    interpreter.store(procedure.parameters(), arguments);
    interpreter.execute(procedure.body());
    return interpreter.load(procedure.results());
  }

  private void execute(List<Statement> block) {
    for (Statement statement : block) {
      switch (statement) {
        case Instruction instruction -> execute(instruction);
        case Statement.If branch -> {
          boolean taken = load(branch.condition()) != 0;
          execute(taken ? branch.then() : branch.otherwise());
          assign(branch.phis(), taken ? Phi::first : Phi::second);
        }
        case Statement.Loop loop -> execute(loop);
      }
    }
  }

  private void execute(Statement.Loop loop) {
    assign(loop.phis(), Phi::first);
    execute(loop.header());
    while (load(loop.condition()) != 0) {
      environment.poll();
      execute(loop.body());
      assign(loop.phis(), Phi::second);
      execute(loop.header());
    }
    for (Statement.Exit exit : loop.exits()) {
      registers[exit.result().number()] = load(exit.value());
    }
  }

  private void execute(Instruction instruction) {
    List<Value> operands = instruction.operands();
    switch (instruction.operation()) {
      case Op op when environment.overrides(instruction) ->
          store(instruction.results(), environment.perform(op, load(operands)));
      case Op op when op == Op.MUL_ADD && !maths.fuses() -> {
        Kind kind = instruction.result().kind();
        long product =
            Primitives.apply(Op.MUL, kind, load(operands.get(0)), load(operands.get(1)), 0);
        registers[instruction.result().number()] =
            Primitives.apply(Op.ADD, kind, product, load(operands.get(2)), 0);
      }
      case Op op when op.isPrimitive() -> {
        int count = operands.size();
        long q = count > 1 ? load(operands.get(1)) : 0;
        long r = count > 2 ? load(operands.get(2)) : 0;
        registers[instruction.result().number()] =
            Primitives.apply(op, operands.getLast().kind(), load(operands.getFirst()), q, r);
      }
      case Op function ->
          registers[instruction.result().number()] =
              maths.apply(function, operands.getFirst().kind(), load(operands));
      case Operation.Table table -> {
        int index = (int) load(operands.getFirst()) & (table.entries().size() - 1);
        registers[instruction.result().number()] = table.entries().get(index).bits();
      }
      default ->
          store(
              instruction.results(), environment.perform(instruction.operation(), load(operands)));
    }
  }

  /** Phis take their values all at once, so two may swap. */
  private void assign(List<Phi> phis, Function<Phi, Value> incoming) {
    long[] values = new long[phis.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = load(incoming.apply(phis.get(i)));
    }
    for (int i = 0; i < values.length; i++) {
      registers[phis.get(i).result().number()] = values[i];
    }
  }

  private void store(List<Value.Register> targets, long[] values) {
    for (int i = 0; i < targets.size(); i++) {
      registers[targets.get(i).number()] = values[i];
    }
  }

  private long[] load(List<Value> values) {
    long[] bits = new long[values.size()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = load(values.get(i));
    }
    return bits;
  }

  private long load(Value value) {
    return switch (value) {
      case Value.Constant constant -> constant.bits();
      case Value.Register register -> registers[register.number()];
      case Value.Slot slot -> environment.read(slot);
    };
  }
}
