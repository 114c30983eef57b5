package dev.moire.internal.spirv;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What a function or a loop may do, found without running it. Threads may share one. */
final class SideEffects {
  /**
   * The effects of some blocks and of all that they call.
   *
   * @param stored the variables and pointer parameters that may be written; none of a callee's own
   * @param used the globals that are named
   * @param weight about how many scalar operations they are, if each loop counts once
   * @param branches whether they call a function or hold a loop
   * @param exits how many edges leave them, by a branch to their end, a return or a discard
   */
  record Found(Set<Integer> stored, Set<Integer> used, long weight, boolean branches, int exits) {}

  private final SpirvModule module;
  private final Map<List<Integer>, Found> known = new HashMap<>();

  SideEffects(SpirvModule module) {
    this.module = module;
  }

  Found ofFunction(int id) {
    return between(module.function(id).entry(), 0, 0);
  }

  /** Of the blocks that a label leads to, short of two others; the second of those is their end. */
  synchronized Found between(int start, int stop, int end) {
    Found found = known.get(List.of(start, stop, end));
    if (found == null) {
      found = survey(start, stop, end);
      known.put(List.of(start, stop, end), found);
    }
    return found;
  }

  private Found survey(int start, int stop, int end) {
    Set<Integer> stored = new TreeSet<>();
    Set<Integer> used = new HashSet<>();
    long weight = 0;
    boolean branches = false;
    int exits = 0;
    Set<Integer> seen = new HashSet<>(List.of(stop, end));
    Deque<Integer> pending = new ArrayDeque<>(List.of(start));
    while (!pending.isEmpty()) {
      int label = pending.pop();
      exits += label == end ? 1 : 0;
      if (!seen.add(label)) {
        continue;
      }
      BasicBlock block = module.block(label);
      pending.addAll(block.successors());
      branches |= block.startsLoop();
      exits += block.successors().isEmpty() ? 1 : 0;
      for (SpirvInstruction i : block.body()) {
        weight += weight(i);
        for (int pointer : pointers(i)) {
          int variable = variableOf(pointer);
          if (module.isGlobal(variable)) {
            used.add(variable);
          }
          if (i.op() != Opcode.LOAD && !(module.typeOf(variable) instanceof SpirvType.Sampler2D)) {
            stored.add(variable);
          }
        }
        if (i.op() == Opcode.FUNCTION_CALL) {
          Found callee = ofFunction(i.operand(0));
          callee.stored.stream().filter(module::isGlobal).forEach(stored::add);
          used.addAll(callee.used);
          weight = Math.min(weight + callee.weight + 1, Integer.MAX_VALUE);
          branches = true;
        }
      }
    }
    return new Found(stored, used, weight, branches, exits);
  }

  /** The pointers that an instruction reads or writes through; an argument may be either. */
  private List<Integer> pointers(SpirvInstruction i) {
    return switch (i.op()) {
      case LOAD, STORE -> List.of(i.operand(0));
      case FUNCTION_CALL -> i.from(1).stream().filter(this::isPointer).toList();
      case EXT_INST -> i.function() == GlslFunction.MODF ? i.from(3) : List.of();
      default -> List.of();
    };
  }

  private boolean isPointer(int id) {
    return module.definition(module.definition(id).type()).op() == Opcode.TYPE_POINTER;
  }

  private int variableOf(int pointer) {
    SpirvInstruction definition = module.definition(pointer);
    return definition.op() == Opcode.ACCESS_CHAIN ? variableOf(definition.operand(0)) : pointer;
  }

  private int weight(SpirvInstruction i) {
    return switch (i.op()) {
      case VARIABLE,
          LOAD,
          STORE,
          ACCESS_CHAIN,
          FUNCTION_CALL,
          VECTOR_SHUFFLE,
          COMPOSITE_CONSTRUCT,
          COMPOSITE_EXTRACT,
          COMPOSITE_INSERT ->
          0;
      case EXT_INST,
          DOT,
          MATRIX_TIMES_VECTOR,
          VECTOR_TIMES_MATRIX,
          MATRIX_TIMES_MATRIX,
          SAMPLE_IMPLICIT_LOD,
          SAMPLE_EXPLICIT_LOD ->
          4 * module.type(i.type()).size();
      default -> module.type(i.type()).size();
    };
  }
}
