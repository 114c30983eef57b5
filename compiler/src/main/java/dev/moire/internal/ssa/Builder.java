package dev.moire.internal.ssa;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.ssa.Statement.Exit;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Statement.Phi;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.ssa.Value.Register;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Builds one procedure, statement by statement. It evaluates primitives of constants at once. */
public final class Builder extends Arithmetic {
  private enum Role {
    PLAIN,
    HEADER,
    BODY
  }

  /** A block under construction. */
  public static final class Scope {
    private final @Nullable Scope parent;
    private final Role role;
    private final int depth;
    private final List<Statement> statements = new ArrayList<>();

    private Scope(@Nullable Scope parent, Role role) {
      this.parent = parent;
      this.role = role;
      this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /** The block whose registers this one sees: for a loop's body, its header. */
    public Scope parent() {
      return requireNonNull(parent);
    }

    /** Whether this is the header or body of a loop. */
    public boolean repeats() {
      return role != Role.PLAIN;
    }

    public boolean isHeader() {
      return role == Role.HEADER;
    }

    public int depth() {
      return depth;
    }

    public List<Statement> statements() {
      return Collections.unmodifiableList(statements);
    }
  }

  /** A finished side of a branch and the values that it gives. */
  public record Side(Scope scope, List<Value> values) {}

  /** What a loop's header gives: whether to go on, and the loop's results if not. */
  public record Test(Value proceed, List<Value> results) {}

  private final Scope top = new Scope(null, Role.PLAIN);
  private final List<Register> parameters = new ArrayList<>();
  private final List<Scope> homes = new ArrayList<>();
  private final Map<Value, Instruction> definitions = new HashMap<>();
  private Scope current = top;

  public Value parameter(Kind kind) {
    Register register = register(kind, top);
    parameters.add(register);
    return register;
  }

  @Override
  public Value apply(Op op, Value... operands) {
    List<Value> list = List.of(operands);
    Kind kind = op.resultKind(list);
    if (op == Op.SELECT && operands[0] instanceof Constant condition) {
      return operands[condition.bits() != 0 ? 1 : 2];
    }
    boolean constant = op.isPrimitive() && op != Op.MUL_ADD;
    long[] bits = new long[3];
    for (int i = 0; constant && i < operands.length; i++) {
      if (operands[i] instanceof Constant operand) {
        bits[i] = operand.bits();
      } else {
        constant = false;
      }
    }
    return constant
        ? new Constant(kind, Primitives.apply(op, list.getLast().kind(), bits[0], bits[1], bits[2]))
        : emit(op, List.of(kind), list).getFirst();
  }

  public Value entry(Operation.Table table, Value index) {
    return emit(table, List.of(table.entries().getFirst().kind()), List.of(index)).getFirst();
  }

  /** Appends an instruction as it is. */
  public List<Value> emit(Operation operation, List<Kind> kinds, List<Value> operands) {
    List<Register> results = new ArrayList<>(kinds.size());
    for (Kind kind : kinds) {
      results.add(register(kind, current));
    }
    var instruction = new Instruction(List.copyOf(results), operation, List.copyOf(operands));
    current.statements.add(instruction);
    for (Register result : results) {
      definitions.put(result, instruction);
    }
    return List.copyOf(results);
  }

  /** The values of whichever side the condition picks. */
  public List<Value> branch(
      Value condition, Supplier<List<Value>> then, Supplier<List<Value>> otherwise) {
    return join(condition, side(then), side(otherwise), false);
  }

  /** The usual values, or where the condition holds, which it seldom does, those of a slow path. */
  public List<Value> rarely(Value condition, Supplier<List<Value>> slowPath, List<Value> usual) {
    return join(condition, side(slowPath), side(() -> usual), true);
  }

  /** Builds a side of a branch, to be passed to {@link #join}. */
  public Side side(Supplier<List<Value>> contents) {
    Scope scope = open();
    return new Side(scope, within(scope, contents));
  }

  /** An empty side of a branch, to be filled through {@link #within}. */
  public Scope open() {
    return new Scope(current, Role.PLAIN);
  }

  /** Appends a branch, with a phi for each pair of values that differ. */
  public List<Value> join(Value condition, Side then, Side otherwise, boolean rare) {
    List<Phi> phis = new ArrayList<>();
    List<Value> results = new ArrayList<>();
    for (int i = 0; i < then.values.size(); i++) {
      Value first = then.values.get(i);
      Value second = otherwise.values.get(i);
      if (first.equals(second)) {
        results.add(first);
      } else {
        phis.add(new Phi(register(first.kind(), current), first, second));
        results.add(phis.getLast().result());
      }
    }
    current.statements.add(
        new Statement.If(
            condition,
            then.scope.statements(),
            otherwise.scope.statements(),
            List.copyOf(phis),
            rare));
    return results;
  }

  /**
   * Appends a loop over a state, and gives the results of its last test.
   *
   * @param header tests the state
   * @param body gives the next state; it may use values that the header made
   */
  public List<Value> loop(
      List<Value> initial, Function<List<Value>, Test> header, UnaryOperator<List<Value>> body) {
    Scope head = new Scope(current, Role.HEADER);
    Scope tail = new Scope(head, Role.BODY);
    List<Register> state = initial.stream().map(v -> register(v.kind(), head)).toList();
    Test test = within(head, () -> header.apply(List.copyOf(state)));
    List<Value> next = within(tail, () -> body.apply(List.copyOf(state)));
    List<Phi> phis = new ArrayList<>();
    for (int i = 0; i < state.size(); i++) {
      phis.add(new Phi(state.get(i), initial.get(i), next.get(i)));
    }
    List<Exit> exits = new ArrayList<>();
    List<Value> results = new ArrayList<>();
    for (Value value : test.results) {
      if (home(value).depth < head.depth) {
        results.add(value);
      } else {
        exits.add(new Exit(register(value.kind(), current), value));
        results.add(exits.getLast().result());
      }
    }
    current.statements.add(
        new Statement.Loop(
            List.copyOf(phis),
            head.statements(),
            test.proceed,
            tail.statements(),
            List.copyOf(exits)));
    return results;
  }

  /** Appends to another block for a while: an open side, or one that encloses the current block. */
  public <T> T within(Scope scope, Supplier<T> contents) {
    Scope resumed = current;
    current = scope;
    T result = contents.get();
    current = resumed;
    return result;
  }

  public Scope current() {
    return current;
  }

  /** The block that defines a value; the outermost one for constants and slots. */
  public Scope home(Value value) {
    return value instanceof Register register ? homes.get(register.number()) : top;
  }

  /** The instruction that gave a value, if one did. */
  public Optional<Instruction> definition(Value value) {
    return Optional.ofNullable(definitions.get(value));
  }

  /** How many registers have been made. */
  public int size() {
    return homes.size();
  }

  public Procedure finish(String name, List<Value> results) {
    return new Procedure(
        name, List.copyOf(parameters), top.statements(), List.copyOf(results), size());
  }

  private Register register(Kind kind, Scope home) {
    homes.add(home);
    return new Register(kind, homes.size() - 1);
  }
}
