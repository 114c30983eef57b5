package dev.moire.internal.codegen;

import dev.moire.internal.jit.Backend;
import dev.moire.internal.jit.Target;
import dev.moire.internal.program.Program;
import dev.moire.internal.shortcut.WindowTable;
import dev.moire.internal.slice.Slices;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Reach;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How a program is turned into code, decided from a count of what it holds.
 *
 * @param inlines whether routines are expanded where they are used
 * @param samples whether it reads images away from the pixel being rendered
 * @param fuses whether the CPU multiplies and adds with one rounding
 */
public record CodePlan(
    int lanes,
    boolean inlines,
    Backend.Effort effort,
    boolean samples,
    boolean prints,
    boolean allocates,
    int messageWords,
    int windowWords,
    boolean fuses) {
  /** A kernel that samples works in tiles, each of which reads a small patch of a warped image. */
  public static final int TILE_WIDTH = 64;

  public static final int TILE_HEIGHT = 64;

  /** About how many instructions an inlined routine has, and a call of a sampler. */
  private static final int ROUTINE_SIZE = 35;

  private static final int NOISE_SIZE = 300;
  private static final int SAMPLE_SIZE = 10;

  /**
   * A value gets up to four registers, whose independent work hides the latency of each, as long as
   * the code stays below this size. A twirl gets four, and a long script one.
   */
  private static final int WIDENED_SIZE = 1600;

  /**
   * Colour arithmetic that is a chain of so few steps, as a blend is, has enough to do with two
   * registers and spills with more. A chain of so many, as a trip through HSV is, gains from eight.
   */
  private static final int SHORT_CHAIN = 10;

  private static final int LONG_CHAIN = 24;

  /** Past this size, as for thirty sines, inlining costs more time than it saves. */
  private static final int INLINED_SIZE = 1200;

  /** Past this size LLVM's optimising code generator takes seconds, and is worse than linear. */
  private static final int OPTIMISED_SIZE = 8000;

  /**
   * These three sizes are so many times larger for a kernel with a shader. Shaders are long, all
   * their calls are inlined, and they spend their time in loops: four registers make a ray marcher
   * up to three times as fast.
   */
  private static final int SHADER_ALLOWANCE = 6;

  /** Plans with a number of lanes, a power of two up to 64, or with 0 for the best. */
  public static CodePlan of(Slices slices, Target target, int lanes) {
    List<Instruction> all = new ArrayList<>();
    slices.all().forEach(procedure -> Walk.instructions(procedure.body(), all::add));

    int longestPrint = 0;
    boolean samples = false;
    boolean allocates = false;
    for (Instruction instruction : all) {
      Operation operation = instruction.operation();

      samples |= operation instanceof Operation.Sample || operation instanceof Operation.Shifted;
      allocates |= operation instanceof Operation.Allocate || operation instanceof Operation.Field;
      if (operation instanceof Operation.Print) {
        longestPrint = Math.max(longestPrint, instruction.operands().size());
      }
    }
    Program program = slices.program();
    List<Procedure> hot = new ArrayList<>(program.procedures());
    hot.add(slices.part(Rate.PIXEL));
    hot.add(slices.part(Rate.COLUMN));
    int expanded = 1 + hot.stream().mapToInt(procedure -> size(procedure.body())).sum();
    boolean shades =
        Reach.nodes(program.specification().picture().filters()).stream()
            .anyMatch(Node.Shader.class::isInstance);
    int allowance = shades ? SHADER_ALLOWANCE : 1;
    int registers = Integer.highestOneBit(Math.clamp(allowance * WIDENED_SIZE / expanded, 1, 4));
    if (slices.shortcut().isPresent() && !samples) {
      int depth = depth(slices.part(Rate.PIXEL));
      registers =
          depth <= SHORT_CHAIN
              ? Math.min(registers, 2)
              : depth >= LONG_CHAIN && 8 * expanded <= WIDENED_SIZE ? 8 : registers;
    }
    int best = Math.min(target.floats() * registers, TILE_WIDTH);
    return new CodePlan(
        // Lines are printed in the order of their pixels.
        longestPrint > 0 ? 1 : lanes > 0 ? lanes : best,
        expanded <= allowance * INLINED_SIZE,
        all.size() <= allowance * OPTIMISED_SIZE ? Backend.Effort.FULL : Backend.Effort.LINEAR,
        samples,
        longestPrint > 0,
        allocates,
        HostCalls.messageStart(program, program.sites().size()) + longestPrint,
        WindowTable.SCRATCH_WORDS
            * (int) all.stream().filter(i -> i.operation() instanceof Operation.Window).count(),
        target.fuses());
  }

  /** The width of the tiles of a kernel that samples. */
  int tileWidth() {
    return windowWords > 0 ? WindowTable.TILE_WIDTH : TILE_WIDTH;
  }

  /** The most instructions that each wait for the one before. */
  private static int depth(Procedure slice) {
    Map<Value, Integer> depths = new HashMap<>();
    Walk.instructions(
        slice.body(),
        i -> {
          int depth =
              1 + i.operands().stream().mapToInt(v -> depths.getOrDefault(v, 0)).max().orElse(0);
          i.results().forEach(result -> depths.put(result, depth));
        });
    return depths.values().stream().max(Integer::compare).orElse(0);
  }

  /** What seldom runs counts for less, as it calls its routines. */
  private static int size(List<Statement> block) {
    int size = 0;
    for (Statement statement : block) {
      size +=
          switch (statement) {
            case Instruction instruction -> size(instruction.operation());
            case Statement.If branch ->
                size(branch.then()) / (branch.rare() ? 4 : 1) + size(branch.otherwise());
            case Statement.Loop loop -> size(loop.header()) + size(loop.body());
          };
    }
    return size;
  }

  private static int size(Operation operation) {
    return switch (operation) {
      case Op op when op == Op.NOISE || op == Op.VORONOI -> NOISE_SIZE;
      case Op op when !op.isPrimitive() -> ROUTINE_SIZE;
      case Operation.Sample _, Operation.Shifted _ -> SAMPLE_SIZE;
      default -> 1;
    };
  }
}
