package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Statement.Exit;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Statement.Phi;
import dev.moire.internal.ssa.Value.Register;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The part of a procedure that some values and statements need: their definitions, and the branches
 * and loops around those, each with only the statements and phis that are needed.
 */
public final class Extract {
  /** Where a register comes from, and the values that its definition reads. */
  private record Origin(Statement statement, List<Value> inputs) {}

  private final Procedure procedure;
  private final Function<Register, Optional<Value>> substitute;
  private final Map<Register, Origin> origins = new HashMap<>();
  private final IdentityHashMap<Statement, Statement> parents = new IdentityHashMap<>();
  private final Set<Statement> statements = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Register, Value> needed = new HashMap<>();
  private final Deque<Value> pending = new ArrayDeque<>();

  /** The substitute is asked once for each needed register; it may give a value to use instead. */
  public Extract(Procedure procedure, Function<Register, Optional<Value>> substitute) {
    this.procedure = procedure;
    this.substitute = substitute;
    Walk.statements(procedure.body(), this::index);
  }

  public void need(Value value) {
    pending.push(value);
    drain();
  }

  /** Keeps a statement and what decides whether and how long it runs, or an effect's operands. */
  public void need(Statement statement) {
    keep(statement);
    if (statement instanceof Instruction instruction) {
      pending.addAll(instruction.operands());
    }
    drain();
  }

  public boolean holds(Statement statement) {
    return statements.contains(statement);
  }

  /**
   * Builds the extract.
   *
   * @param after what to insert after the definition of a register
   */
  public Procedure build(
      String name, List<Value> results, Function<Register, List<Statement>> after) {
    return new Procedure(
        name,
        procedure.parameters(),
        block(procedure.body(), after),
        replace(results),
        procedure.registers());
  }

  private void index(Statement statement) {
    Walk.blocks(statement).forEach(block -> block.forEach(child -> parents.put(child, statement)));
    switch (statement) {
      case Instruction i -> i.results().forEach(r -> origins.put(r, new Origin(i, i.operands())));
      case Statement.If branch -> index(branch, branch.phis());
      case Statement.Loop loop -> {
        index(loop, loop.phis());
        loop.exits().forEach(e -> origins.put(e.result(), new Origin(loop, List.of(e.value()))));
      }
    }
  }

  private void index(Statement owner, List<Phi> phis) {
    phis.forEach(p -> origins.put(p.result(), new Origin(owner, List.of(p.first(), p.second()))));
  }

  private void drain() {
    while (!pending.isEmpty()) {
      if (pending.pop() instanceof Register register && !needed.containsKey(register)) {
        Optional<Value> replacement = substitute.apply(register);
        needed.put(register, replacement.orElse(register));
        Origin origin = origins.get(register);
        if (replacement.isEmpty() && origin != null) {
          pending.addAll(origin.inputs);
          keep(origin.statement);
        }
      }
    }
  }

  private void keep(Statement start) {
    for (Statement s = start; s != null && statements.add(s); s = parents.get(s)) {
      switch (s) {
        case Statement.If branch -> pending.push(branch.condition());
        case Statement.Loop loop -> pending.push(loop.condition());
        case Instruction _ -> {}
      }
    }
  }

  private List<Statement> block(List<Statement> block, Function<Register, List<Statement>> after) {
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : block) {
      if (holds(statement)) {
        kept.add(
            switch (statement) {
              case Instruction i ->
                  new Instruction(i.results(), i.operation(), replace(i.operands()));
              case Statement.If s ->
                  new Statement.If(
                      replace(s.condition()),
                      block(s.then(), after),
                      block(s.otherwise(), after),
                      phis(s.phis()),
                      s.rare());
              case Statement.Loop s ->
                  new Statement.Loop(
                      phis(s.phis()),
                      block(s.header(), after),
                      replace(s.condition()),
                      block(s.body(), after),
                      exits(s.exits()));
            });
        kept.getLast().results().forEach(result -> kept.addAll(after.apply(result)));
      }
    }
    return List.copyOf(kept);
  }

  private List<Phi> phis(List<Phi> phis) {
    return phis.stream()
        .filter(phi -> isComputed(phi.result()))
        .map(phi -> new Phi(phi.result(), replace(phi.first()), replace(phi.second())))
        .toList();
  }

  private List<Exit> exits(List<Exit> exits) {
    return exits.stream()
        .filter(exit -> isComputed(exit.result()))
        .map(exit -> new Exit(exit.result(), replace(exit.value())))
        .toList();
  }

  private boolean isComputed(Register register) {
    return register.equals(needed.get(register));
  }

  private List<Value> replace(List<Value> values) {
    List<Value> replaced = new ArrayList<>(values.size());
    for (Value value : values) {
      replaced.add(replace(value));
    }
    return replaced;
  }

  private Value replace(Value value) {
    return value instanceof Register register ? needed.getOrDefault(register, value) : value;
  }
}
