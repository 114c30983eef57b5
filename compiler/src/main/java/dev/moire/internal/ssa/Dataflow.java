package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Statement.Phi;
import dev.moire.internal.ssa.Value.Register;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/**
 * Finds the rate of each register of a procedure: the join of the rates of all that it depends on.
 * A phi of a branch, and an exit of a loop, depend on the condition too. The time is linear.
 */
public final class Dataflow {
  /** What an analysis knows about instructions. */
  public interface Rules {
    /** The rate that an operation has of its own, whatever its operands. */
    Rate own(Operation operation);

    /** Whether results depend on the operands. */
    boolean followsOperands(Operation operation);

    /** Whether loops and guarded operations depend on the conditions that enclose them. */
    boolean followsGuards();
  }

  private final Rules rules;
  private final List<Rate> rates = new ArrayList<>();
  private final List<List<Integer>> users = new ArrayList<>();

  /** Analyses a procedure whose parameters change with every pixel. */
  public Dataflow(Procedure procedure, Rules rules) {
    this(procedure, Collections.nCopies(procedure.parameters().size(), Rate.PIXEL), rules);
  }

  public Dataflow(Procedure procedure, List<Rate> parameters, Rules rules) {
    this.rules = rules;
    while (rates.size() < procedure.registers()) {
      newNode();
    }
    for (int i = 0; i < parameters.size(); i++) {
      raise(procedure.parameters().get(i).number(), parameters.get(i));
    }
    connect(procedure.body(), newNode());
  }

  public Rate rate(Value value) {
    return switch (value) {
      case Value.Constant _ -> Rate.FRAME;
      case Value.Slot slot -> slot.rate();
      case Register register -> rates.get(register.number());
    };
  }

  private void connect(List<Statement> block, int guard) {
    for (Statement statement : block) {
      switch (statement) {
        case Instruction instruction -> connect(instruction, guard);
        case Statement.If branch -> {
          int inner = nested(guard, branch.condition());
          connect(branch.then(), inner);
          connect(branch.otherwise(), inner);
          for (Phi phi : branch.phis()) {
            depend(phi.result(), List.of(phi.first(), phi.second(), branch.condition()));
          }
        }
        case Statement.Loop loop -> {
          int inner = nested(guard, loop.condition());
          for (Phi phi : loop.phis()) {
            depend(phi.result(), List.of(phi.first(), phi.second()));
          }
          connect(loop.header(), inner);
          connect(loop.body(), inner);
          for (Statement.Exit exit : loop.exits()) {
            depend(exit.result(), List.of(exit.value(), loop.condition()));
            link(guard, exit.result().number());
          }
        }
      }
    }
  }

  private void connect(Instruction instruction, int guard) {
    Operation operation = instruction.operation();
    for (Register result : instruction.results()) {
      raise(result.number(), rules.own(operation));
      if (rules.followsOperands(operation)) {
        depend(result, instruction.operands());
      }
      if (operation.purity() != Operation.Purity.PURE) {
        link(guard, result.number());
      }
    }
  }

  /** A node that stands for all the conditions around a block. */
  private int nested(int guard, Value condition) {
    if (!rules.followsGuards()) {
      return guard;
    }
    int node = newNode();
    link(guard, node);
    depend(node, condition);
    return node;
  }

  private void depend(Register user, List<Value> values) {
    for (Value value : values) {
      depend(user.number(), value);
    }
  }

  private void depend(int user, Value value) {
    if (value instanceof Register register) {
      link(register.number(), user);
    } else {
      raise(user, rate(value));
    }
  }

  private void link(int from, int user) {
    users.get(from).add(user);
    raise(user, rates.get(from));
  }

  private void raise(int start, Rate rate) {
    if (rates.get(start).join(rate) == rates.get(start)) {
      return;
    }
    Deque<Integer> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      int node = pending.pop();
      Rate joined = rates.get(node).join(rate);
      if (rates.set(node, joined) != joined) {
        pending.addAll(users.get(node));
      }
    }
  }

  private int newNode() {
    rates.add(Rate.FRAME);
    users.add(new ArrayList<>());
    return rates.size() - 1;
  }
}
