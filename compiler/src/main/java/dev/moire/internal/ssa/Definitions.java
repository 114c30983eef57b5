package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Statement.Instruction;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The instruction that gives each register of a procedure. Phis and exits have none. */
public final class Definitions {
  private final Map<Value, Instruction> instructions = new HashMap<>();

  public Definitions(Procedure procedure) {
    Walk.instructions(procedure.body(), i -> i.results().forEach(r -> instructions.put(r, i)));
  }

  public @Nullable Instruction of(Value value) {
    return instructions.get(value);
  }

  /** The definition, if it applies this operation. */
  public @Nullable Instruction of(Value value, Operation operation) {
    Instruction definition = instructions.get(value);
    return definition != null && definition.operation().equals(operation) ? definition : null;
  }

  /** Whether an instruction is the language's rule that {@code p / 0} and {@code 0 ^ p} are 0. */
  public boolean guardsAgainstZero(Instruction select) {
    if (select.operation() != Op.SELECT || !select.operand(1).equals(Arithmetic.f32(0))) {
      return false;
    }
    Instruction test = of(select.operand(0), Op.EQ);
    Instruction quotient = of(select.operand(2), Op.DIV);
    Instruction power = of(select.operand(2), Op.POW);
    return test != null
        && test.operand(1).equals(Arithmetic.f32(0))
        && ((quotient != null && quotient.operand(1).equals(test.operand(0)))
            || (power != null && power.operand(0).equals(test.operand(0))));
  }
}
