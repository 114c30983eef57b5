package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Statement.Phi;
import dev.moire.internal.ssa.Value.Register;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** Checks that registers are defined once, used only where visible, and of fitting kinds. */
public final class Verifier {
  private final Procedure procedure;
  private final BitSet defined = new BitSet();
  private final BitSet visible = new BitSet();
  private final Deque<Register> stack = new ArrayDeque<>();

  private Verifier(Procedure procedure) {
    this.procedure = procedure;
  }

  /** Gives true, for use in an assertion, or throws with the fault and the listing. */
  public static boolean verify(Procedure procedure) {
    var verifier = new Verifier(procedure);
    procedure.parameters().forEach(verifier::define);
    verifier.block(procedure.body());
    procedure.results().forEach(verifier::use);
    return true;
  }

  private void block(List<Statement> block) {
    for (Statement statement : block) {
      switch (statement) {
        case Instruction instruction -> instruction(instruction);
        case Statement.If branch -> {
          use(branch.condition(), Kind.BOOL);
          side(branch.then(), branch.phis(), Phi::first);
          side(branch.otherwise(), branch.phis(), Phi::second);
        }
        case Statement.Loop loop -> loop(loop);
      }
      statement.results().forEach(this::define);
    }
  }

  private void instruction(Instruction instruction) {
    List<Value> operands = instruction.operands();
    operands.forEach(this::use);
    if (instruction.operation() instanceof Op op) {
      require(instruction.result().kind() == op.resultKind(operands), "wrong kind", instruction);
      for (int i = 0; op != Op.NOISE && i < operands.size(); i++) {
        use(operands.get(i), op == Op.SELECT && i == 0 ? Kind.BOOL : operands.getLast().kind());
      }
    }
  }

  private void loop(Statement.Loop loop) {
    int mark = stack.size();
    loop.phis().forEach(phi -> use(phi.first(), phi.result().kind()));
    loop.phis().forEach(phi -> define(phi.result()));
    block(loop.header());
    use(loop.condition(), Kind.BOOL);
    loop.exits().forEach(exit -> use(exit.value(), exit.result().kind()));
    side(loop.body(), loop.phis(), Phi::second);
    leave(mark);
  }

  private void side(List<Statement> block, List<Phi> phis, Function<Phi, Value> incoming) {
    int mark = stack.size();
    block(block);
    phis.forEach(phi -> use(incoming.apply(phi), phi.result().kind()));
    leave(mark);
  }

  private void leave(int mark) {
    while (stack.size() > mark) {
      visible.clear(stack.pop().number());
    }
  }

  private void define(Register register) {
    require(!defined.get(register.number()), "defined twice", register);
    defined.set(register.number());
    visible.set(register.number());
    stack.push(register);
  }

  private void use(Value value, Kind kind) {
    use(value);
    require(value.kind() == kind, "wrong kind", value);
  }

  private void use(Value value) {
    require(!(value instanceof Register r) || visible.get(r.number()), "not visible", value);
  }

  private void require(boolean holds, String fault, Object subject) {
    if (!holds) {
      throw new IllegalStateException(fault + ": " + subject + " in\n" + Printer.print(procedure));
    }
  }
}
