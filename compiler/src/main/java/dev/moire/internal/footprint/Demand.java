package dev.moire.internal.footprint;

import dev.moire.internal.program.Program;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Operation.Footprint;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the values whose derivatives reach the position of a sample, through all procedures. */
final class Demand {
  /** A value of the procedure with this index in {@link Program#all}, or a field of any record. */
  private sealed interface Node {}

  private record Local(int procedure, Value value) implements Node {}

  private record Field(int index) implements Node {}

  private final Map<Node, List<Node>> sources = new HashMap<>();
  private final Set<Node> wanted = new HashSet<>();
  private final Deque<Node> pending = new ArrayDeque<>();
  private final List<Procedure> procedures;
  private final Offsets offsets;

  Demand(Program program) {
    this.procedures = program.all();
    this.offsets = Offsets.level(program.main());
    for (int i = 0; i < procedures.size(); i++) {
      int procedure = i;
      Walk.statements(procedures.get(i).body(), statement -> connect(procedure, statement));
    }
    while (!pending.isEmpty()) {
      Node node = pending.pop();
      if (wanted.add(node)) {
        pending.addAll(sources.getOrDefault(node, List.of()));
      }
    }
  }

  boolean wants(int procedure, Value value) {
    return wanted.contains(new Local(procedure, value));
  }

  boolean wantsField(int index) {
    return wanted.contains(new Field(index));
  }

  /**
   * The column and row whose footprint an instruction needs. A shift's is known to be one pixel.
   */
  List<Value> position(int procedure, Instruction instruction) {
    List<Value> position =
        switch (instruction.operation()) {
          case Footprint.Filtered _ -> instruction.operands().subList(1, 3);
          case Footprint.Length _ -> instruction.operands();
          default -> List.of();
        };
    boolean shifts =
        procedure == 0 && !position.isEmpty() && offsets.isShift(position.get(0), position.get(1));
    return shifts ? List.of() : position;
  }

  private void connect(int procedure, Statement statement) {
    switch (statement) {
      case Instruction instruction -> connect(procedure, instruction);
      case Statement.If branch -> branch.phis().forEach(phi -> connect(procedure, phi));
      case Statement.Loop loop -> {
        loop.phis().forEach(phi -> connect(procedure, phi));
        loop.exits()
            .forEach(exit -> link(new Local(procedure, exit.result()), procedure, exit.value()));
      }
    }
  }

  private void connect(int procedure, Statement.Phi phi) {
    link(new Local(procedure, phi.result()), procedure, phi.first());
    link(new Local(procedure, phi.result()), procedure, phi.second());
  }

  private void connect(int procedure, Instruction instruction) {
    List<Value> operands = instruction.operands();
    position(procedure, instruction).forEach(value -> pending.add(new Local(procedure, value)));
    switch (instruction.operation()) {
      case Op op when Tangents.isSmooth(op) ->
          operands.forEach(
              operand -> link(new Local(procedure, instruction.result()), procedure, operand));
      case Footprint.Change _ -> pending.add(new Local(procedure, operands.getFirst()));
      case Operation.Sample sample when sample.sampler().texture() ->
          instruction
              .results()
              .forEach(
                  result ->
                      operands.forEach(
                          operand -> link(new Local(procedure, result), procedure, operand)));
      case Operation.Call call -> {
        int called = call.procedure() + 1;
        Procedure callee = procedures.get(called);
        for (int i = 0; i < operands.size(); i++) {
          link(new Local(called, callee.parameters().get(i)), procedure, operands.get(i));
        }
        for (int i = 0; i < callee.results().size(); i++) {
          link(new Local(procedure, instruction.results().get(i)), called, callee.results().get(i));
        }
      }
      case Operation.Allocate _ -> {
        for (int i = 0; i < operands.size(); i++) {
          link(new Field(i), procedure, operands.get(i));
        }
      }
      case Operation.Field(int index) ->
          sources.put(new Local(procedure, instruction.result()), List.of(new Field(index)));
      default -> {}
    }
  }

  private void link(Node user, int procedure, Value source) {
    if (source instanceof Value.Register && source.kind().isFloat()) {
      sources.computeIfAbsent(user, _ -> new ArrayList<>()).add(new Local(procedure, source));
    }
  }
}
