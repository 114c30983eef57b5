package dev.moire.internal.engine;

import dev.moire.internal.codegen.CodePlan;
import dev.moire.internal.codegen.Generator;
import dev.moire.internal.codegen.Helper;
import dev.moire.internal.jit.Backend;
import dev.moire.internal.jit.CacheFolder;
import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrModule;
import dev.moire.internal.lower.Lowering;
import dev.moire.internal.optimise.Optimiser;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Specification;
import dev.moire.internal.render.Kernel;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.slice.Slicer;
import dev.moire.internal.slice.Slices;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** The stages from checked filters to machine code, in order. */
final class Pipeline {
  private final Tuning tuning;
  private final CacheFolder cache = CacheFolder.standard();

  Pipeline(Tuning tuning) {
    this.tuning = tuning;
  }

  Kernel compile(Specification specification) {
    Slices slices = slices(specification);
    Target target = Target.of(tuning.cpu());
    if (!target.runsHere()) {
      throw RenderException.limit("this machine cannot run code for " + tuning.cpu());
    }
    CodePlan plan = CodePlan.of(slices, target, tuning.lanes());
    try (var module = new IrModule("kernel")) {
      List<CompletableFuture<byte[]>> helpers = new ArrayList<>();
      for (Helper helper : Generator.generate(module, slices, target, plan)) {
        helpers.add(Threads.start(() -> object(helper, slices, target, plan)));
      }
      List<byte[]> objects = new ArrayList<>(List.of(object(module, target, plan.effort())));
      helpers.forEach(helper -> objects.add(Threads.join(helper)));
      return new Kernel(slices, plan, objects);
    }
  }

  String explain(Specification specification, Listing listing) {
    return switch (listing) {
      case PLAN -> throw new IllegalArgumentException("a kernel has no plan");
      case SSA -> optimised(specification).print();
      case SLICES -> slices(specification).print();
      case LLVM -> list(slices(specification), (_, module) -> module.print());
      case ASM -> list(slices(specification), Backend::assembly);
    };
  }

  private Program optimised(Specification specification) {
    return Optimiser.optimise(Lowering.lower(specification));
  }

  private Slices slices(Specification specification) {
    Program program = optimised(specification);
    return tuning.slicing() ? Slicer.slice(program) : Slicer.whole(program);
  }

  /** The IR holds all that shapes a kernel's code but the target. */
  private byte[] object(IrModule module, Target target, Backend.Effort effort) {
    Supplier<byte[]> compile = () -> optimised(module, target, effort, Backend::object);
    return cache.keeps() && effort == Backend.Effort.FULL
        ? cache.get(target + module.print(), compile)
        : compile.get();
  }

  private byte[] object(Helper helper, Slices slices, Target target, CodePlan plan) {
    Supplier<byte[]> compile = () -> optimised(helper, slices, target, plan, Backend::object);
    return cache.shared(target + helper.name(), compile);
  }

  /** The kernel's module, then those of its helpers. */
  private String list(Slices slices, BiFunction<Backend, IrModule, String> printer) {
    Target target = Target.of(tuning.cpu());
    CodePlan plan = CodePlan.of(slices, target, tuning.lanes());
    try (var module = new IrModule("kernel")) {
      List<Helper> helpers = Generator.generate(module, slices, target, plan);
      var text = new StringBuilder(optimised(module, target, plan.effort(), printer));
      helpers.forEach(
          helper -> text.append('\n').append(optimised(helper, slices, target, plan, printer)));
      return text.toString();
    }
  }

  private static <T> T optimised(
      Helper helper,
      Slices slices,
      Target target,
      CodePlan plan,
      BiFunction<Backend, IrModule, T> last) {
    try (var module = new IrModule(helper.name())) {
      Generator.generate(module, slices, target, plan, helper);
      return optimised(module, target, Backend.Effort.FULL, last);
    }
  }

  private static <T> T optimised(
      IrModule module,
      Target target,
      Backend.Effort effort,
      BiFunction<Backend, IrModule, T> last) {
    try (var backend = new Backend(target, effort)) {
      backend.optimise(module);
      return last.apply(backend, module);
    }
  }
}
