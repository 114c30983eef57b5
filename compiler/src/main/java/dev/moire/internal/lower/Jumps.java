package dev.moire.internal.lower;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Label;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Rewrites {@code break}, {@code continue} and {@code return} as branches and loops. Each block
 * gets a flag that is 1 until it is left, and what follows a jump runs only while the flag holds:
 *
 * <pre>
 * while c do p; if d then break end; q end
 * on = 1; while (if on then c end) do p; if d then on = 0 end; if on then q end end</pre>
 *
 * The checker lets jumps stand only in steps, branches and loop bodies, so no other node changes.
 */
final class Jumps {
  /** A rewritten node, and the blocks that it may leave. */
  private record Rewritten(Node node, Set<Label> leaves) {}

  private record Open(Variable flag, Variable result) {}

  private final Map<Label, Open> blocks = new HashMap<>();

  private Jumps() {}

  /** A node with the meaning of a block whose jumps all stay within it. */
  static Node remove(Node.Block block) {
    return new Jumps().rewrite(block).node;
  }

  private Rewritten rewrite(Node node) {
    return switch (node) {
      case Node.Block block -> block(block);
      case Node.Leave leave -> leave(leave);
      case Node.Sequence sequence -> sequence(sequence);
      case Node.If choice -> choice(choice);
      case Node.While loop -> loop(loop);
      default -> new Rewritten(node, Set.of());
    };
  }

  private Rewritten block(Node.Block block) {
    Span span = block.span();
    var open = new Open(new Variable("", Type.NUMBER), new Variable("", block.type()));
    blocks.put(block.label(), open);
    Rewritten body = rewrite(block.body());
    Node last = body.node;
    if (last.type().equals(block.type())) {
      var value = new Variable("", block.type());
      Node keep = when(open.flag, assign(open.result, read(value, span)));
      last = steps(List.of(assign(value, last), keep));
    }
    Set<Label> leaves = new LinkedHashSet<>(body.leaves);
    leaves.remove(block.label());
    return new Rewritten(
        steps(List.of(assign(open.flag, number(span, 1)), last, read(open.result, span))), leaves);
  }

  private Rewritten leave(Node.Leave leave) {
    Open open = requireNonNull(blocks.get(leave.label()));
    Node clear = assign(open.flag, number(leave.span(), 0));
    Node steps = steps(List.of(assign(open.result, leave.value()), clear));
    return new Rewritten(as(leave.type(), steps), Set.of(leave.label()));
  }

  /** The steps after each jump are guarded as a run of their own, which keeps the tree shallow. */
  private Rewritten sequence(Node.Sequence sequence) {
    List<Node> runs = new ArrayList<>();
    List<Node> run = new ArrayList<>();
    Set<Label> leaves = new LinkedHashSet<>();
    for (Node step : sequence.steps()) {
      Rewritten rewritten = rewrite(step);
      run.add(rewritten.node);
      if (!rewritten.leaves.isEmpty()) {
        runs.add(unlessLeft(leaves, steps(run)));
        run.clear();
        leaves.addAll(rewritten.leaves);
      }
    }
    if (!run.isEmpty()) {
      runs.add(unlessLeft(leaves, steps(run)));
    }
    return new Rewritten(steps(runs), leaves);
  }

  private Rewritten choice(Node.If choice) {
    Rewritten then = rewrite(choice.then());
    Optional<Rewritten> otherwise = choice.otherwise().map(this::rewrite);
    Set<Label> leaves = new LinkedHashSet<>(then.leaves);
    otherwise.ifPresent(side -> leaves.addAll(side.leaves));
    Type type = choice.type();
    return new Rewritten(
        new Node.If(
            type,
            choice.span(),
            choice.condition(),
            as(type, then.node),
            otherwise.map(side -> as(type, side.node))),
        leaves);
  }

  /** The condition of a {@code do} loop holds its body, so it may jump too. */
  private Rewritten loop(Node.While loop) {
    Rewritten condition = rewrite(loop.condition());
    Rewritten body = rewrite(loop.body());
    Set<Label> leaves = new LinkedHashSet<>(condition.leaves);
    leaves.addAll(body.leaves);
    return new Rewritten(
        new Node.While(
            loop.type(), loop.span(), unlessLeft(body.leaves, condition.node), body.node),
        leaves);
  }

  /** A node that is skipped, and gives zeros, once one of some blocks has been left. */
  private Node unlessLeft(Set<Label> labels, Node node) {
    Node guarded = node;
    for (Label label : labels) {
      guarded = when(requireNonNull(blocks.get(label)).flag, guarded);
    }
    return guarded;
  }

  /** A node that always jumps may have any type, since nothing uses its value. */
  private static Node as(Type type, Node node) {
    return node.type().equals(type)
        ? node
        : steps(List.of(node, read(new Variable("", type), node.span())));
  }

  private static Node when(Variable flag, Node node) {
    return new Node.If(node.type(), node.span(), read(flag, node.span()), node, Optional.empty());
  }

  private static Node steps(List<Node> steps) {
    Node last = steps.getLast();
    return steps.size() == 1
        ? last
        : new Node.Sequence(last.type(), last.span(), List.copyOf(steps));
  }

  private static Node assign(Variable variable, Node value) {
    return new Node.Assign(value.type(), value.span(), variable, value);
  }

  private static Node read(Variable variable, Span span) {
    return new Node.Read(variable.type(), span, variable);
  }

  private static Node number(Span span, float value) {
    return new Node.Literal(Type.NUMBER, span, value);
  }
}
