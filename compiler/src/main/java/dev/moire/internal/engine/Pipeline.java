package dev.moire.internal.engine;

import dev.moire.internal.codegen.Generator;
import dev.moire.internal.codegen.Plan;
import dev.moire.internal.jit.Backend;
import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrModule;
import dev.moire.internal.lower.Lowering;
import dev.moire.internal.optimise.Optimiser;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Specification;
import dev.moire.internal.render.Kernel;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.slice.Slicer;
import dev.moire.internal.slice.Slices;
import java.util.function.BiFunction;

/** The stages from checked filters to machine code, in order. */
record Pipeline(Tuning tuning) {
  Kernel compile(Specification specification) {
    Slices slices = slices(specification);
    Target target = Target.of(tuning.cpu());
    if (!target.runsHere()) {
      throw RenderException.limit("this machine cannot run code for " + tuning.cpu());
    }
    return new Kernel(slices, plan(slices), withModule(slices, Backend::object));
  }

  String explain(Specification specification, Listing listing) {
    return switch (listing) {
      case SSA -> optimised(specification).print();
      case SLICES -> slices(specification).print();
      case LLVM -> withModule(slices(specification), (_, module) -> module.print());
      case ASM -> withModule(slices(specification), Backend::assembly);
    };
  }

  private Program optimised(Specification specification) {
    return Optimiser.optimise(
        Lowering.lower(specification),
        tuning.exact() ? Optimiser.Identities.EXACT : Optimiser.Identities.ALL);
  }

  private Slices slices(Specification specification) {
    Program program = optimised(specification);
    return tuning.slicing() ? Slicer.slice(program) : Slicer.whole(program);
  }

  private Plan plan(Slices slices) {
    return Plan.of(slices, Target.of(tuning.cpu()), tuning.lanes());
  }

  /** Generates and optimises the LLVM IR, and gives what the last stage makes of it. */
  private <T> T withModule(Slices slices, BiFunction<Backend, IrModule, T> last) {
    Target target = Target.of(tuning.cpu());
    Plan plan = plan(slices);
    try (var backend = new Backend(target, plan.effort());
        var module = new IrModule("moire")) {
      Generator.generate(module, slices, target, plan);
      backend.optimise(module);
      return last.apply(backend, module);
    }
  }
}
