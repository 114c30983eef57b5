package dev.moire.internal.codegen;

import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import java.util.List;

/**
 * A function that many kernels call, such as a sampler, and that is compiled once in a module of
 * its own. For one target, the name decides the code.
 */
public record Helper(String name, List<IrType> parameters, List<IrType> results, Helper.Body body) {
  /**
   * Builds the function from its parameters. Whoever calls it must declare any helper that it
   * calls.
   */
  @FunctionalInterface
  interface Body {
    List<IrValue> build(Generator generator, IrBuilder b, List<IrValue> parameters);
  }
}
