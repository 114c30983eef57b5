package dev.moire.internal.shortcut;

import dev.moire.internal.interpret.Environment;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.ssa.Extract;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Primitives;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rewrite;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs a script's loops for one frame with symbols for pixels, to learn which pixels each of its
 * sums and extremes takes, and with what weight. A symbol is the number of a node.
 */
final class Trace implements Environment {
  /** Half the distance from 1 to the next float: the relative error of one rounding. */
  static final double ROUNDING = 0x1p-24;

  /** No F32 has this bit and not the sign. */
  private static final long SYMBOL = 1L << 32;

  /** Enough for the largest window several times over. */
  private static final int MAX_ROUNDS = 20_000;

  private static final float FARTHEST = 0x1p24f;

  /** One channel of a pixel. */
  record Tap(Offset offset, int channel) {}

  /**
   * A weighted sum of taps.
   *
   * @param error how far the script's roundings can take it from that
   */
  record Sum(Map<Tap, Double> weights, double constant, double error) {}

  /** The first and last column, then the first and last row, to which the script clamps. */
  record Bounds(int left, int right, int top, int bottom) {}

  private record Part(int node, double weight) {}

  /** A tap, or else a sum or an extreme of earlier nodes and a constant. */
  private record Node(
      @Nullable Tap tap, List<Part> parts, double constant, double size, double error) {}

  private final int[] inputs;
  private final Linearity linearity;
  private final double range;
  private final List<Node> nodes = new ArrayList<>();
  private final Set<Offset> opaque = new HashSet<>();
  private final Set<Bounds> bounds = new HashSet<>();
  private boolean readsOwnPixel;
  private int rounds;

  /** No channel of a pixel is larger than the range. */
  Trace(int[] inputs, Linearity linearity, double range) {
    this.inputs = inputs;
    this.linearity = linearity;
    this.range = range;
  }

  /** The part of a script that gives some values, with each sample's shifts for its operands. */
  static Procedure extract(Procedure main, Linearity linearity, List<Value> wanted) {
    Procedure plain =
        new Rewrite(main)
            .apply(
                i ->
                    switch (i.operation()) {
                      case Operation.Shifted _ ->
                          new Instruction(i.results(), i.operation(), linearity.shifts(i));
                      case Operation.Load _ ->
                          new Instruction(i.results(), i.operation(), List.of());
                      default -> i;
                    });
    var extract = new Extract(plain, _ -> Optional.empty());
    wanted.forEach(extract::need);
    return extract.build("trace", wanted, _ -> List.of());
  }

  /** The pixels that must be opaque for the sums to be right. */
  Set<Offset> opaque() {
    return opaque;
  }

  Bounds bounds() {
    Declined.unless(bounds.size() == 1);
    Bounds all = bounds.iterator().next();
    boolean coversCanvas =
        all.left <= 0
            && all.top <= 0
            && all.right >= number(read(Inputs.CANVAS_WIDTH)) - 1
            && all.bottom >= number(read(Inputs.CANVAS_HEIGHT)) - 1;
    Declined.unless(coversCanvas || !readsOwnPixel);
    return all;
  }

  Sum sum(long value) {
    int root = node(value);
    double[] weights = new double[root + 1];
    weights[root] = 1;
    Map<Tap, Double> taps = new HashMap<>();
    double constant = 0;
    for (int i = root; i >= 0; i--) {
      Node node = nodes.get(i);
      if (weights[i] != 0) {
        constant += weights[i] * node.constant;
        for (Part part : node.parts) {
          weights[part.node] += weights[i] * part.weight;
        }
        if (node.tap != null) {
          taps.merge(node.tap, weights[i], Double::sum);
        }
      }
    }
    return new Sum(taps, constant, nodes.get(root).error);
  }

  /** The pixels of a maximum or minimum, which must be whole and have no other value among them. */
  Set<Offset> members(long value, Predicate<Double> isNeutral) {
    int root = node(value);
    var reached = new BitSet();
    reached.set(root);
    Set<Offset> members = new HashSet<>();
    for (int i = root; i >= 0; i = reached.previousSetBit(i - 1)) {
      Node node = nodes.get(i);
      Declined.unless(node.error == 0);
      node.parts.forEach(part -> reached.set(part.node));
      if (node.tap != null) {
        members.add(node.tap.offset);
      } else if (node.parts.isEmpty()) {
        Declined.unless(isNeutral.test(node.constant));
      }
    }
    return members;
  }

  @Override
  public long read(Value.Slot slot) {
    return inputs[slot.index()];
  }

  @Override
  public void poll() {
    Declined.unless(++rounds < MAX_ROUNDS);
  }

  @Override
  public boolean overrides(Instruction instruction) {
    return instruction.operation() != Op.SELECT && !linearity.isKnown(instruction.result());
  }

  @Override
  public long[] perform(Operation operation, long[] operands) {
    return switch (operation) {
      case Op op -> new long[] {arithmetic(op, operands)};
      case Operation.Load _ -> {
        readsOwnPixel = true;
        yield sample(0, 0);
      }
      default -> {
        Declined.unless(number(operands[0]) == 1 && number(operands[4]) == 1);
        bounds.add(
            new Bounds(
                bound(operands[2]), bound(operands[3]), bound(operands[6]), bound(operands[7])));
        yield sample(number(operands[1]), number(operands[5]));
      }
    };
  }

  private static int bound(long bits) {
    float bound = Math.clamp(number(bits), -4 * FARTHEST, 4 * FARTHEST);
    Declined.unless(bound == Math.rint(bound));
    return (int) bound;
  }

  private long[] sample(double across, double down) {
    Declined.unless(Math.abs(across) < FARTHEST && Math.abs(down) < FARTHEST);
    Map<Offset, Double> shares = new HashMap<>();
    for (int j = (int) Math.floor(down); j < down + 1; j++) {
      for (int i = (int) Math.floor(across); i < across + 1; i++) {
        shares.put(new Offset(i, j), (1 - Math.abs(i - across)) * (1 - Math.abs(j - down)));
      }
    }
    boolean blends = shares.size() > 1;
    boolean assumesOpaque = linearity.assumesOpaque();
    if (blends || assumesOpaque) {
      opaque.addAll(shares.keySet());
    }
    long[] colour = new long[4];
    for (int c = 0; c < colour.length; c++) {
      List<Part> parts = new ArrayList<>();
      for (Map.Entry<Offset, Double> share : shares.entrySet()) {
        nodes.add(new Node(new Tap(share.getKey(), c), List.of(), 0, range, 0));
        parts.add(new Part(nodes.size() - 1, share.getValue()));
      }
      colour[c] = symbol(new Node(null, parts, 0, range, blends ? 8 * ROUNDING * range : 0));
    }
    if (assumesOpaque) {
      colour[Linearity.ALPHA] = Float.floatToRawIntBits(1);
    }
    return colour;
  }

  private long arithmetic(Op op, long[] operands) {
    long p = operands[0];
    long q = operands[Math.min(1, operands.length - 1)];
    if (op == Op.MUL_ADD) {
      return arithmetic(Op.ADD, new long[] {arithmetic(Op.MUL, new long[] {p, q}), operands[2]});
    }
    if (!isSymbol(p) && !isSymbol(q)) {
      return Primitives.apply(op, Kind.F32, p, q, 0);
    }
    return switch (op) {
      case ADD -> linear(part(p, 1), part(q, 1));
      case SUB -> linear(part(p, 1), part(q, -1));
      case NEG -> linear(part(p, -1));
      case MUL -> isSymbol(p) ? linear(part(p, number(q))) : linear(part(q, number(p)));
      case DIV -> linear(part(p, 1.0 / number(q)));
      default -> symbol(new Node(null, List.of(part(p, 1), part(q, 1)), 0, range, 0));
    };
  }

  private long linear(Part... parts) {
    double size = 0;
    double error = 0;
    for (Part part : parts) {
      size += Math.abs(part.weight) * nodes.get(part.node).size;
      error += Math.abs(part.weight) * nodes.get(part.node).error;
    }
    // Past the largest float the script's sum is infinite, and no later factor brings it back.
    error += size < Float.MAX_VALUE / 2 ? ROUNDING * (size + error) + Float.MIN_NORMAL : Double.NaN;
    return symbol(new Node(null, List.of(parts), 0, size, error));
  }

  private Part part(long value, double weight) {
    return new Part(node(value), weight);
  }

  private int node(long value) {
    float constant = number(value);
    return (int)
        (isSymbol(value)
            ? value
            : symbol(new Node(null, List.of(), constant, Math.abs(constant), 0)));
  }

  private long symbol(Node node) {
    nodes.add(node);
    return SYMBOL + nodes.size() - 1;
  }

  private static boolean isSymbol(long value) {
    return value >= SYMBOL;
  }

  private static float number(long bits) {
    return Float.intBitsToFloat((int) bits);
  }
}
