package dev.moire.internal.codegen;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.program.Specification;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.ssa.Value.Register;
import dev.moire.internal.ssa.Walk;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A slice for pixels, cut at its outermost samples. Each phase between two of them is a loop over a
 * tile's row, and each sample is then taken for the whole row at once. A sampler is twice as fast
 * on 64 pixels as on 8, while the code of the phases stays as narrow as their time to compile
 * demands.
 */
final class Phases {
  /** Every phase is a loop to compile. */
  private static final int MAX_SAMPLES = 8;

  private static final int ROW = CodePlan.TILE_WIDTH;

  /** Runs some code for each vector of the row, with the lanes that are inside it. */
  @FunctionalInterface
  interface Columns {
    void forEach(Consumer<LaneMask> code);
  }

  private final Activation at;
  private final IrBuilder b;
  private final Procedure slice;
  private final Columns columns;

  /** The array with the row's values of each register that a later phase reads. */
  private final Map<Value, IrValue> arrays = new HashMap<>();

  Phases(Activation at, Procedure slice, Columns columns) {
    this.at = at;
    this.b = at.b;
    this.slice = slice;
    this.columns = columns;
  }

  /**
   * Records last for one vector, and a value that passes through an array is no longer a scalar.
   */
  static boolean suit(Procedure slice, CodePlan plan) {
    long samples = slice.body().stream().filter(Phases::isCut).count();
    var scalars = new AtomicBoolean();
    Walk.instructions(
        slice.body(),
        i ->
            scalars.compareAndSet(
                false,
                i.operation() instanceof Operation.Shifted
                    || (i.operation() instanceof Operation.MakeMap
                        && !i.operands().stream().allMatch(Constant.class::isInstance))));
    return samples > 0
        && samples <= MAX_SAMPLES
        && !plan.prints()
        && !plan.allocates()
        && !scalars.get();
  }

  private static boolean isCut(Statement statement) {
    return statement instanceof Instruction i
        && i.operation() instanceof Operation.Sample
        && i.operands().size() == 3
        && (i.operand(0) instanceof Constant
            || (i.operand(0) instanceof Value.Slot slot && !Uniformity.varies(slot.rate())));
  }

  /** Computes the row, and writes it to a place that has room for {@code count} pixels. */
  void emit(IrValue target, IrValue count) {
    IrValue running = b.ushr(b.i64(-1), b.convert(b.sub(b.i32(ROW), count), IrType.I64));
    List<Statement> body = slice.body();
    boolean finished = false;
    Channels.Content content = Channels.Content.COLOURS;
    Channels data = newChannels();
    int start = 0;
    for (int end = 0; end < body.size(); end++) {
      if (isCut(body.get(end))) {
        var sample = (Instruction) body.get(end);
        Sampler sampler = ((Operation.Sample) sample.operation()).sampler();
        data = newChannels();
        phase(start, end, sample.operands().subList(1, 3), data);
        Raster raster =
            new Operations(at, LaneMask.everyLane(b)).raster(sample.operand(0), sampler.format());
        finished = end == body.size() - 1 && sample.results().equals(slice.results());
        content = finished && mayPack(sampler) ? Channels.Content.PIXELS : Channels.Content.COLOURS;
        SampleCode.call(at.generator, sampler, raster, data, content, running);
        for (int c = 0; c < Channels.COUNT; c++) {
          arrays.put(sample.results().get(c), data.element(c, b.i32(0)));
        }
        start = end + 1;
      }
    }
    if (!finished) {
      data = newChannels();
      phase(start, body.size(), slice.results(), data);
    }
    new Output(at, ROW).call(data, content, target, count);
  }

  /**
   * A sample that is the result need not be divided by 255 and multiplied again, which rounds
   * twice.
   */
  private boolean mayPack(Sampler sampler) {
    Specification specification = at.generator.program.specification();
    return specification.rounding() == Rounding.BOUNDED
        && sampler.format() == PixelFormat.U8
        && specification.output() == PixelFormat.U8;
  }

  /** Runs some statements, leaves what is wanted in the channels, and keeps what is read later. */
  private void phase(int start, int end, List<Value> wanted, Channels data) {
    List<Statement> statements = slice.body().subList(start, end);
    List<Register> given =
        Walk.reads(statements, wanted).stream()
            .filter(arrays::containsKey)
            .map(Register.class::cast)
            .toList();
    Set<Value> later =
        Walk.reads(
            slice.body().subList(Math.min(end + 1, slice.body().size()), slice.body().size()),
            end < slice.body().size() ? slice.results() : List.of());
    List<Register> kept =
        statements.stream().flatMap(s -> s.results().stream()).filter(later::contains).toList();
    kept.forEach(register -> arrays.put(register, b.memory().local(stored(register).times(ROW))));
    var phase =
        new Procedure(
            slice.name(),
            given,
            statements,
            Stream.concat(wanted.stream(), kept.stream()).toList(),
            slice.registers());
    columns.forEach(
        mask -> {
          IrValue lane = b.sub(at.index(Rate.COLUMN), at.tileLeft());
          List<IrValue> results =
              Emitter.script(
                  at, phase, given.stream().map(register -> load(register, lane)).toList(), mask);
          for (int i = 0; i < wanted.size(); i++) {
            b.memory().store(b.widen(results.get(i), at.lanes()), data.element(i, lane));
          }
          for (int i = 0; i < kept.size(); i++) {
            IrValue value = b.convert(results.get(wanted.size() + i), stored(kept.get(i)));
            b.memory().store(b.widen(value, at.lanes()), address(kept.get(i), lane));
          }
        });
  }

  private IrValue load(Register register, IrValue lane) {
    IrValue value = b.memory().load(stored(register).times(at.lanes()), address(register, lane));
    return register.kind() == Kind.BOOL ? b.ne(value, b.i32(0)) : value;
  }

  private IrValue address(Register register, IrValue lane) {
    return b.memory()
        .element(requireNonNull(arrays.get(register)), lane, stored(register).bits() / Byte.SIZE);
  }

  private static IrType stored(Register register) {
    return register.kind() == Kind.BOOL ? IrType.I32 : Generator.type(register.kind());
  }

  private Channels newChannels() {
    return new Channels(b, ROW, b.memory().local(IrType.F32.times(Channels.COUNT * ROW)));
  }
}
