package dev.moire.internal.render;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.codegen.CodePlan;
import dev.moire.internal.codegen.ThreadField;
import dev.moire.internal.interpret.RoutineMaths;
import dev.moire.internal.jit.MachineCode;
import dev.moire.internal.program.Program;
import dev.moire.internal.slice.Slices;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** The machine code of a program, with what the renderer has to know to run it. */
public final class Kernel implements AutoCloseable {
  final Slices slices;
  final CodePlan plan;
  final int rasterCapacity;

  /**
   * Whether every stage that the script asks for is known, and none has been read, when the frame's
   * slice ends. They can then be computed later, and in part.
   */
  final boolean defersMaps;

  /** The handles that the frame's slice reads from. */
  private final Set<Value> frameImages = new HashSet<>();

  private final MachineCode code;
  private final Map<Rate, MachineCode.Entry> entries = new EnumMap<>(Rate.class);

  public Kernel(Slices slices, CodePlan plan, List<byte[]> objects) {
    this.slices = slices;
    this.plan = plan;
    this.rasterCapacity = slices.program().rasterCapacity();
    var late = new AtomicBoolean();
    for (Procedure part : slices.all()) {
      boolean ofFrame = part.name().equals(Slices.name(Rate.FRAME)) && part.parameters().isEmpty();
      Walk.instructions(
          part.body(),
          i -> {
            late.compareAndSet(
                false,
                !ofFrame
                    && i.operation() instanceof Operation.MakeMap(int site)
                    && !(slices.program().sites().get(site).maker()
                        instanceof Program.Maker.OnDemand));
            if (ofFrame && i.operation().readsPixels()) {
              frameImages.add(i.operand(0));
            }
          });
    }
    this.defersMaps =
        !late.get() && frameImages.stream().allMatch(Value.Constant.class::isInstance);
    this.code = new MachineCode(objects);
    for (Rate rate : Rate.values()) {
      entries.put(rate, code.entry(Slices.name(rate)));
    }
  }

  boolean frameReads(int bitmapHandle) {
    return frameImages.contains(Arithmetic.i32(bitmapHandle));
  }

  void run(Rate rate, MemorySegment context) {
    if (rate == Rate.FRAME && slices.shortcut().isPresent()) {
      MemorySegment slots =
          context
              .get(ValueLayout.ADDRESS, ThreadField.FRAME_SLOTS.offset())
              .reinterpret((long) slices.words(rate) * Integer.BYTES);
      slices
          .shortcut()
          .get()
          .prepare(slots, plan.fuses() ? RoutineMaths.INSTANCE : RoutineMaths.UNFUSED);
    }
    requireNonNull(entries.get(rate)).call(context);
  }

  /** It may not be running. */
  @Override
  public void close() {
    code.close();
  }
}
