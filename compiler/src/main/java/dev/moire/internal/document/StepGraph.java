package dev.moire.internal.document;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Sorts steps so that each comes after those that it reads. In what is added, an {@link
 * Operand.Result} is the index of a step; in what comes out, that of a node.
 */
final class StepGraph {
  /** The nodes that reach the output, and the steps that they come from. */
  record Ordered(List<BoundStep> nodes, Operand output, BitSet seen) {}

  /** A step: what it reads, and how to make its nodes once those have theirs. */
  private record Vertex(List<Operand> reads, Supplier<Operand> emit) {}

  /** A vertex on the path of the search, with the operands that are still to follow. */
  private record Visit(int step, Iterator<Operand> reads) {}

  private final IntFunction<String> label;
  private final List<Vertex> vertices = new ArrayList<>();
  private final List<BoundStep> nodes = new ArrayList<>();
  private final Map<Integer, Operand> results = new HashMap<>();
  private final BitSet finished = new BitSet();

  /** The label names a step to the user. */
  StepGraph(IntFunction<String> label) {
    this.label = label;
  }

  void add(BoundStep node) {
    vertices.add(new Vertex(node.operands(), () -> emit(resolved(node))));
  }

  void addBypass(Operand passedOn) {
    vertices.add(new Vertex(List.of(passedOn), () -> resolved(passedOn)));
  }

  void addComposited(
      BoundStep node, Compositing compositing, Operand under, Optional<Operand> mask) {
    // A bad value is refused also in a step that the output does not read.
    var _ = Compositor.values(compositing);
    List<Operand> reads = new ArrayList<>(node.operands());
    reads.add(under);
    mask.ifPresent(reads::add);
    vertices.add(
        new Vertex(
            reads,
            () ->
                emit(
                    Compositor.node(
                        resolved(under),
                        emit(resolved(node)),
                        mask.map(this::resolved),
                        compositing))));
  }

  /** Refuses a cycle anywhere, also among steps that the output does not read. */
  Ordered order(Operand output) {
    if (output instanceof Operand.Result(int step)) {
      search(step, done -> results.put(done, vertices.get(done).emit().get()));
    }
    var seen = (BitSet) finished.clone();
    for (int step = 0; step < vertices.size(); step++) {
      search(step, _ -> {});
    }
    return new Ordered(nodes, resolved(output), seen);
  }

  /** Depth first, with a stack of its own, since a chain may have thousands of steps. */
  private void search(int start, IntConsumer onFinished) {
    Deque<Visit> path = new ArrayDeque<>();
    Set<Integer> entered = new HashSet<>();
    if (!finished.get(start)) {
      path.addLast(visit(start));
      entered.add(start);
    }
    while (!path.isEmpty()) {
      Visit top = path.getLast();
      if (!top.reads().hasNext()) {
        finished.set(path.removeLast().step());
        onFinished.accept(top.step());
      } else if (top.reads().next() instanceof Operand.Result(int step) && !finished.get(step)) {
        if (!entered.add(step)) {
          throw cycle(path, step);
        }
        path.addLast(visit(step));
      }
    }
  }

  private Visit visit(int step) {
    return new Visit(step, vertices.get(step).reads().iterator());
  }

  private DocumentException cycle(Deque<Visit> path, int start) {
    List<String> others =
        path.stream()
            .map(Visit::step)
            .dropWhile(step -> step != start)
            .skip(1)
            .map(label::apply)
            .toList();
    String through =
        others.stream().map(name -> name + ", which reads ").collect(Collectors.joining());
    return new DocumentException(
        "the steps form a cycle: "
            + label.apply(start)
            + " reads "
            + (others.isEmpty() ? "itself" : through + label.apply(start)));
  }

  private Operand emit(BoundStep node) {
    nodes.add(node);
    return new Operand.Result(nodes.size() - 1);
  }

  private BoundStep resolved(BoundStep node) {
    return new BoundStep(node.filter(), node.operands().stream().map(this::resolved).toList());
  }

  private Operand resolved(Operand operand) {
    return operand instanceof Operand.Result(int step)
        ? requireNonNull(results.get(step))
        : operand;
  }
}
