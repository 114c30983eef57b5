package dev.moire.internal.optimise;

import dev.moire.internal.scene.Rounding;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Dependence;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Statement.Phi;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Builds a procedure anew, passing each operation through the rewrites and {@link Placement}. On
 * the way it folds constants and constant branches, and turns phis into selects or copies.
 */
final class Simplifier extends Arithmetic {
  private final Builder b;
  private final Placement placement;
  private final Peepholes peepholes;
  private final PolarIdentities polar;
  private final Rounding rounding;
  private final Dataflow dependence;
  private final Map<Value, Value> copies = new HashMap<>();

  /** The rate of the value being rebuilt, which bounds that of everything made for it. */
  private Rate rate = Rate.PIXEL;

  private Simplifier(Builder b, Placement placement, Procedure procedure, Rounding rounding) {
    this.b = b;
    this.placement = placement;
    this.peepholes = new Peepholes(this, b);
    this.polar = new PolarIdentities(this, b);
    this.rounding = rounding;
    this.dependence = Dependence.of(procedure);
  }

  static Procedure simplify(Procedure procedure, Rounding rounding) {
    var b = new Builder();
    var simplifier = new Simplifier(b, new Placement(b), procedure, rounding);
    procedure.parameters().forEach(p -> simplifier.copies.put(p, b.parameter(p.kind())));
    return b.finish(procedure.name(), simplifier.block(procedure.body(), procedure.results()));
  }

  /** Appends a procedure that has no parameters, and gives what some of its values have become. */
  static List<Value> inline(
      Builder b, Placement placement, Procedure procedure, List<Value> wanted) {
    return new Simplifier(b, placement, procedure, Rounding.EXACT).block(procedure.body(), wanted);
  }

  @Override
  public Value apply(Op op, Value... given) {
    List<Value> operands = Peepholes.canonical(op, List.of(given));
    Optional<Value> rewritten = peepholes.rewrite(op, operands);
    if (rewritten.isEmpty() && rounding == Rounding.BOUNDED) {
      rewritten = polar.rewrite(op, operands).or(() -> Doubling.rewrite(this, b, op, operands));
    }
    return rewritten.orElseGet(
        () -> placement.emit(op, List.of(op.resultKind(operands)), operands, rate).getFirst());
  }

  /** Rebuilds a block and gives what some of its values have become. */
  private List<Value> block(List<Statement> block, List<Value> results) {
    for (Statement statement : block) {
      switch (statement) {
        case Instruction instruction -> instruction(instruction);
        case Statement.If branch -> branch(branch);
        case Statement.Loop loop -> loop(loop);
      }
    }
    return copies(results);
  }

  private void instruction(Instruction instruction) {
    List<Value> operands = copies(instruction.operands());
    rate = instruction.results().isEmpty() ? Rate.PIXEL : dependence.rate(instruction.result());
    if (instruction.operation() instanceof Op op) {
      copies.put(instruction.result(), apply(op, operands.toArray(new Value[0])));
    } else {
      List<Kind> kinds = instruction.results().stream().map(Value::kind).toList();
      bind(instruction.results(), placement.emit(instruction.operation(), kinds, operands, rate));
    }
  }

  private void branch(Statement.If branch) {
    Value condition = copy(branch.condition());
    Supplier<List<Value>> then =
        () -> block(branch.then(), branch.phis().stream().map(Phi::first).toList());
    Supplier<List<Value>> otherwise =
        () -> block(branch.otherwise(), branch.phis().stream().map(Phi::second).toList());
    if (condition instanceof Constant constant) {
      bind(branch.results(), (constant.bits() != 0 ? then : otherwise).get());
      return;
    }
    Builder.Side first = b.side(then);
    Builder.Side second = b.side(otherwise);
    bind(branch.results(), b.join(condition, first, second, branch.rare()));
    // phi(p, q) = select(c, p, q) if neither p nor q is made inside the branch.
    for (int i = 0; i < branch.phis().size(); i++) {
      Value p = first.values().get(i);
      Value q = second.values().get(i);
      if (Math.max(b.home(p).depth(), b.home(q).depth()) <= b.current().depth()) {
        Value result = branch.phis().get(i).result();
        rate = dependence.rate(result);
        copies.put(result, select(condition, p, q));
      }
    }
  }

  private void loop(Statement.Loop loop) {
    if (copy(loop.condition()).equals(Constant.of(false))) {
      bind(
          loop.phis().stream().map(Phi::result).toList(),
          copies(loop.phis().stream().map(Phi::first).toList()));
      bind(
          loop.results(),
          block(loop.header(), loop.exits().stream().map(Statement.Exit::value).toList()));
      return;
    }
    List<Phi> changing = new ArrayList<>();
    for (Phi phi : loop.phis()) {
      if (phi.second().equals(phi.result()) || phi.second().equals(phi.first())) {
        copies.put(phi.result(), copy(phi.first()));
      } else {
        changing.add(phi);
      }
    }
    List<Value> results =
        b.loop(
            copies(changing.stream().map(Phi::first).toList()),
            state -> {
              bind(changing.stream().map(Phi::result).toList(), state);
              List<Value> exits =
                  block(loop.header(), loop.exits().stream().map(Statement.Exit::value).toList());
              return new Builder.Test(copy(loop.condition()), exits);
            },
            _ -> block(loop.body(), changing.stream().map(Phi::second).toList()));
    bind(loop.results(), results);
  }

  private void bind(List<Value.Register> old, List<Value> rebuilt) {
    for (int i = 0; i < old.size(); i++) {
      copies.put(old.get(i), rebuilt.get(i));
    }
  }

  private List<Value> copies(List<Value> values) {
    List<Value> copied = new ArrayList<>(values.size());
    for (Value value : values) {
      copied.add(copy(value));
    }
    return copied;
  }

  private Value copy(Value value) {
    return copies.getOrDefault(value, value);
  }
}
