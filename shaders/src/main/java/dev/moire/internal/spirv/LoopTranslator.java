package dev.moire.internal.spirv;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Value;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Translates one loop. Its first test is made before it, so a round is the body, the step and the
 * next test. A short loop with constant bounds is unrolled: what depends on its counter alone then
 * folds, or leaves the pixel's slice.
 */
final class LoopTranslator {
  /** Translates the blocks from one label up to another. */
  @FunctionalInterface
  interface Walker {
    void walk(int start, int stop);
  }

  /** The most operations that unrolling may make of one loop, and may bring a shader to. */
  private static final int UNROLLED_LOOP = 600;

  private static final int UNROLLED_SHADER = 2000;

  private final SpirvModule module;
  private final GlslArithmetic b;
  private final Variables variables;
  private final Constructs constructs;
  private final Walker walker;
  private final BasicBlock header;
  private final int test;
  private final int body;

  LoopTranslator(
      SpirvModule module,
      GlslArithmetic b,
      Variables variables,
      Constructs constructs,
      Walker walker,
      BasicBlock header) {
    this.module = module;
    this.b = b;
    this.variables = variables;
    this.constructs = constructs;
    this.walker = walker;
    this.header = header;
    this.test = header.exit().operand(0);
    this.body = findBody();
  }

  /** The loop may write to some variables, and to no others that outlive a round. */
  void translate(List<Integer> stored) {
    constructs.within(
        header.end(),
        () -> {
          walker.walk(test, body);
          for (int left = roundsToUnroll();
              left > 0 && constructs.running().equals(GlslArithmetic.TRUE);
              left--) {
            body();
            step();
          }
          constructs.ifRunning(() -> repeat(stored));
        });
  }

  /** A loop's own test is a branch to its end that starts no selection. Some loops have none. */
  private int findBody() {
    int label = test;
    while (label != header.continuation() && label != header.end()) {
      BasicBlock block = module.block(label);
      if (block.merge().isPresent()) {
        label = block.end();
      } else if (block.exit().op() == Opcode.BRANCH) {
        label = block.exit().operand(0);
      } else {
        return block.exit().op() == Opcode.BRANCH_CONDITIONAL ? block.exit().operand(1) : test;
      }
    }
    return test;
  }

  private void body() {
    constructs.within(header.continuation(), () -> walker.walk(body, header.continuation()));
  }

  private void step() {
    walker.walk(header.continuation(), header.label());
    walker.walk(test, body);
  }

  /** Whether the step and the test are sure to end, whatever the variables hold. */
  private boolean stepIsPlain() {
    return !module.effects().between(header.continuation(), header.label(), header.end()).branches()
        && !module.effects().between(test, body, header.end()).branches();
  }

  /** It counts by running the step and the test alone, in code that is thrown away. */
  private int roundsToUnroll() {
    if (!stepIsPlain()
        || module.effects().between(body, header.continuation(), header.end()).exits() > 0) {
      return 0;
    }
    long weight = 1 + module.effects().between(test, header.label(), header.end()).weight();
    long most = Math.min(UNROLLED_LOOP, UNROLLED_SHADER - b.count()) / weight;
    Map<Integer, List<Value>> before = variables.snapshot();
    var rounds = new AtomicInteger();
    variables.side(
        () -> {
          while (rounds.get() < most && constructs.running().equals(GlslArithmetic.TRUE)) {
            step();
            rounds.incrementAndGet();
          }
        });
    boolean ends = constructs.running().equals(GlslArithmetic.FALSE);
    variables.restore(before);
    return ends ? rounds.get() : 0;
  }

  private void repeat(List<Integer> stored) {
    List<Integer> leaving = Stream.concat(stored.stream(), constructs.flags().stream()).toList();
    List<Value> results =
        b.builder.loop(
            variables.flatten(stored),
            state -> {
              variables.assign(stored, state);
              return round(leaving);
            },
            _ -> variables.flatten(stored));
    variables.assign(leaving, results);
  }

  /**
   * Lanes that have left the body take a plain step too, and keep what they had before it. So a
   * counter does not depend on {@code break}, and stays a scalar.
   */
  private Builder.Test round(List<Integer> leaving) {
    body();
    if (!stepIsPlain()) {
      step();
      return new Builder.Test(constructs.running(), variables.flatten(leaving));
    }
    Value stayed = constructs.running();
    List<Value> left = variables.flatten(leaving);
    constructs.resume();
    step();
    List<Value> stepped = variables.flatten(leaving);
    List<Value> results =
        IntStream.range(0, left.size())
            .mapToObj(i -> b.select(stayed, stepped.get(i), left.get(i)))
            .toList();
    return new Builder.Test(b.and(stayed, constructs.running()), results);
  }
}
