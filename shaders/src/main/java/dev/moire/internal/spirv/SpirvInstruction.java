package dev.moire.internal.spirv;

import java.util.List;

/**
 * One instruction.
 *
 * @param type the id of its result's type, or 0
 * @param id that of its result, or 0
 * @param line where it comes from in the compiled text
 */
record SpirvInstruction(Opcode op, int type, int id, List<Integer> operands, int line) {
  int operand(int index) {
    return operands.get(index);
  }

  List<Integer> from(int index) {
    return operands.subList(index, operands.size());
  }

  /** The function that an {@link Opcode#EXT_INST} applies. */
  GlslFunction function() {
    return GlslFunction.of(operand(1)).orElseThrow();
  }
}
