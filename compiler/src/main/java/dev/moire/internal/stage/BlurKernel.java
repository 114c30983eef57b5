package dev.moire.internal.stage;

import dev.moire.internal.jit.Target;
import java.lang.foreign.Arena;

/** Runs the machine code of the blur. */
public record BlurKernel(PassCache code) {
  /** The functions, which {@link RowBlurCode} and {@link ColumnBlurCode} describe. */
  enum Pass {
    SAMPLED_ROWS,
    RECURSIVE_ROWS,
    SAMPLED_COLUMNS,
    ADVANCE_COLUMNS,
    RECURSIVE_COLUMNS
  }

  Target target() {
    return code.target();
  }

  /** Runs a function on the bytes of its rows from {@code start} up to {@code end}. */
  void run(Pass pass, BlurArguments arguments, long start, long end) {
    try (Arena arena = Arena.ofConfined()) {
      code.run(
          pass.name(),
          (b, address, target) -> emit(pass, new BlurArguments.Reader(b, address), target),
          arguments.forPart(arena, start, end));
    }
  }

  private static void emit(Pass pass, BlurArguments.Reader arguments, Target target) {
    switch (pass) {
      case SAMPLED_ROWS -> new RowBlurCode(arguments, target).sampled();
      case RECURSIVE_ROWS -> new RowBlurCode(arguments, target).recursive();
      case SAMPLED_COLUMNS -> new ColumnBlurCode(arguments, target).sampled();
      case ADVANCE_COLUMNS -> new ColumnBlurCode(arguments, target).advance();
      case RECURSIVE_COLUMNS -> new ColumnBlurCode(arguments, target).recursive();
    }
  }
}
