package dev.moire.internal.spirv;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Instructions that run one after another.
 *
 * @param merge what says that it starts a selection or a loop, and where that ends
 * @param exit the branch or return that ends it
 */
record BasicBlock(
    int label,
    List<SpirvInstruction> body,
    Optional<SpirvInstruction> merge,
    SpirvInstruction exit) {
  boolean startsLoop() {
    return merge.filter(m -> m.op() == Opcode.LOOP_MERGE).isPresent();
  }

  /** The label at which the selection or loop that it starts has ended. */
  int end() {
    return merge.orElseThrow().operand(0);
  }

  /** The label to which {@code continue} goes in the loop that it starts. */
  int continuation() {
    return merge.orElseThrow().operand(1);
  }

  List<Integer> successors() {
    return switch (exit.op()) {
      case BRANCH -> exit.operands();
      case BRANCH_CONDITIONAL -> exit.operands().subList(1, 3);
      case SWITCH ->
          IntStream.range(0, exit.operands().size() / 2)
              .mapToObj(i -> exit.operand(2 * i + 1))
              .toList();
      default -> List.of();
    };
  }
}
