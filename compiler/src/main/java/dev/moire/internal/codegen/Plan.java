package dev.moire.internal.codegen;

import dev.moire.internal.jit.Backend;
import dev.moire.internal.jit.Target;
import dev.moire.internal.program.Program;
import dev.moire.internal.slice.Slices;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Walk;
import java.util.ArrayList;
import java.util.List;

/**
 * How a program is turned into code, decided from a count of what it holds.
 *
 * @param inlines whether routines and samplers are expanded where they are used
 * @param samples whether it reads images away from the pixel being rendered
 */
public record Plan(
    int lanes,
    boolean inlines,
    Backend.Effort effort,
    boolean samples,
    boolean prints,
    boolean allocates,
    int messageWords) {
  /** About how many instructions a routine, and the usual path of a sampler, expand to. */
  private static final int ROUTINE_SIZE = 40;

  private static final int NOISE_SIZE = 400;
  private static final int SAMPLE_SIZE = 150;

  /**
   * A program up to this size, such as a twirl or a fractal, gets two registers for each value. The
   * halves are independent, which hides the latency of each.
   */
  private static final int DOUBLED_SIZE = 600;

  /** Past this size, as for a sum of nine samples, inlining costs more time than it saves. */
  private static final int INLINED_SIZE = 1200;

  /** Past this size LLVM's optimising code generator takes seconds, and is worse than linear. */
  private static final int OPTIMISED_SIZE = 8000;

  /** Plans with a number of lanes, a power of two up to 64, or with 0 for the best. */
  public static Plan of(Slices slices, Target target, int lanes) {
    List<Instruction> all = new ArrayList<>();
    slices.all().forEach(procedure -> Walk.instructions(procedure.body(), all::add));
    int expanded = 0;
    int longestPrint = 0;
    boolean samples = false;
    boolean allocates = false;
    for (Instruction instruction : all) {
      Operation operation = instruction.operation();
      expanded += size(operation);
      samples |=
          operation instanceof Operation.SampleBitmap || operation instanceof Operation.SampleMap;
      allocates |= operation instanceof Operation.Allocate || operation instanceof Operation.Field;
      if (operation instanceof Operation.Print) {
        longestPrint = Math.max(longestPrint, instruction.operands().size());
      }
    }
    Program program = slices.program();
    boolean doubled = expanded <= DOUBLED_SIZE && program.procedures().isEmpty();
    int best = doubled ? 2 * target.floats() : target.floats();
    return new Plan(
        // Lines are printed in the order of their pixels.
        longestPrint > 0 ? 1 : lanes > 0 ? lanes : best,
        expanded <= INLINED_SIZE,
        all.size() <= OPTIMISED_SIZE ? Backend.Effort.FULL : Backend.Effort.LINEAR,
        samples,
        longestPrint > 0,
        allocates,
        HostCalls.messageStart(program, program.sites().size()) + longestPrint);
  }

  private static int size(Operation operation) {
    return switch (operation) {
      case Op op when op == Op.NOISE || op == Op.VORONOI -> NOISE_SIZE;
      case Op op when !op.isPrimitive() -> ROUTINE_SIZE;
      case Operation.SampleBitmap _, Operation.SampleMap _ -> SAMPLE_SIZE;
      default -> 1;
    };
  }
}
