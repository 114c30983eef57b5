package dev.moire.internal.spirv;

import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The functions, loops, loop bodies and switches around the point that is being translated. Each
 * has a BOOL variable that holds until a jump leaves it, and so do all within it. Code after a jump
 * runs under the innermost one:
 *
 * <pre>
 * if (c) break; p();        running = !c; if (running) p();</pre>
 */
final class Constructs {
  private final Variables variables;

  /** For each, the label whose branch leaves it, or for a function its own id. */
  private final List<Integer> ends = new ArrayList<>();

  Constructs(Variables variables) {
    this.variables = variables;
  }

  /** Translates the contents of a construct. */
  void within(int end, Runnable contents) {
    Value running = ends.isEmpty() ? GlslArithmetic.TRUE : running();
    ends.add(end);
    variables.set(flags().getLast(), List.of(running));
    contents.run();
    variables.forget(flags().getLast());
    ends.removeLast();
  }

  /** Whether nothing has left the innermost construct. */
  Value running() {
    return variables.get(-ends.size()).getFirst();
  }

  /** The variables of all, the outermost first. No id of SPIR-V is negative. */
  List<Integer> flags() {
    return IntStream.rangeClosed(1, ends.size()).mapToObj(depth -> -depth).toList();
  }

  boolean endsAt(int label) {
    return ends.contains(label);
  }

  /** Leaves the construct that has an end, and those within it. */
  void leave(int end) {
    setFrom(ends.lastIndexOf(end), GlslArithmetic.FALSE);
  }

  /** Translates code that runs only if nothing has been left. */
  void ifRunning(Runnable contents) {
    variables.branch(
        running(),
        () -> {
          resume();
          contents.run();
        },
        () -> variables.set(-ends.size(), List.of(GlslArithmetic.FALSE)));
  }

  /** Goes on as if nothing had been left. */
  void resume() {
    setFrom(0, GlslArithmetic.TRUE);
  }

  private void setFrom(int depth, Value value) {
    flags().stream().skip(depth).forEach(flag -> variables.set(flag, List.of(value)));
  }
}
