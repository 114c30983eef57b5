package dev.moire.internal.codegen;

import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrFunction;
import dev.moire.internal.llvm.IrModule;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.program.Limits;
import dev.moire.internal.program.Program;
import dev.moire.internal.slice.Slices;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Fills a module with the functions of a program, and keeps what they share. */
public final class Generator {
  /** How much stack the procedures of one pixel may use. */
  public static final long STACK_BYTES = 96L << 20;

  final IrModule module;
  final Slices slices;
  final Program program;
  final Target target;
  final CodePlan plan;
  final int rasterCapacity;
  private final List<IrFunction> procedures = new ArrayList<>();
  private final List<Helper> helpers = new ArrayList<>();
  private final Map<String, IrFunction> declared = new HashMap<>();
  private final Map<Operation.Table, IrValue> tables = new HashMap<>();

  private Generator(IrModule module, Slices slices, Target target, CodePlan plan) {
    this.module = module;
    this.slices = slices;
    this.program = slices.program();
    this.target = target;
    this.plan = plan;
    this.rasterCapacity = program.rasterCapacity();
    module.keepMasksIn(target.maskLanes());
  }

  /**
   * Adds a function {@code void (ptr context)} for each slice. Those of rows and columns serve the
   * whole output, and that of pixels one region. It gives the helpers that they call.
   */
  public static List<Helper> generate(
      IrModule module, Slices slices, Target target, CodePlan plan) {
    var generator = new Generator(module, slices, target, plan);
    generator.generate();
    return List.copyOf(generator.helpers);
  }

  /** Adds the function of one of a program's helpers. */
  public static void generate(
      IrModule module, Slices slices, Target target, CodePlan plan, Helper helper) {
    var generator = new Generator(module, slices, target, plan);
    module.define(
        generator.helper(helper), (b, parameters) -> helper.body().build(generator, b, parameters));
  }

  private void generate() {
    Map<Rate, IrFunction> entries = new EnumMap<>(Rate.class);
    for (Rate rate : Rate.values()) {
      entries.put(
          rate,
          module.declare(Slices.name(rate), IrFunction.Use.ENTRY, List.of(IrType.PTR), List.of()));
    }
    for (Procedure procedure : program.procedures()) {
      List<IrType> parameters = new ArrayList<>(List.of(IrType.PTR, IrType.I32, IrType.I64));
      parameters.addAll(types(procedure.parameters(), plan.lanes()));
      procedures.add(
          module.declare(
              "call." + procedure.name(),
              IrFunction.Use.INTERNAL,
              parameters,
              types(procedure.results(), plan.lanes())));
    }
    entries.forEach(
        (rate, function) ->
            module.define(
                function,
                (b, parameters) -> {
                  new SliceLoops(new Activation(this, b, parameters.getFirst(), b.i32(0)))
                      .emit(rate);
                  return List.of();
                }));
    for (int i = 0; i < procedures.size(); i++) {
      Procedure procedure = program.procedures().get(i);
      module.define(procedures.get(i), (b, parameters) -> procedureBody(procedure, b, parameters));
    }
  }

  /**
   * A procedure takes the context, the depth of the call and the mask before its own parameters.
   */
  private List<IrValue> procedureBody(Procedure procedure, IrBuilder b, List<IrValue> parameters) {
    IrValue depth = parameters.get(1);
    var activation = new Activation(this, b, parameters.getFirst(), depth);
    IrValue overflows = b.lt(b.memory().stackPointer(), activation.fixed(ThreadField.STACK_LIMIT));
    activation.failIf(b.or(b.lt(b.i32(Limits.CALL_DEPTH), depth), overflows), Status.TOO_DEEP);
    return b.flow()
        .orZeros(
            activation.isRunning(),
            Flow.Odds.MOSTLY,
            () ->
                Emitter.script(
                    activation,
                    procedure,
                    parameters.subList(3, parameters.size()),
                    LaneMask.fromBits(b, parameters.get(2), plan.lanes())));
  }

  IrFunction procedure(int number) {
    return procedures.get(number);
  }

  /** The declaration of a helper. */
  IrFunction helper(Helper helper) {
    if (!declared.containsKey(helper.name())) {
      helpers.add(helper);
    }
    return declared.computeIfAbsent(
        helper.name(),
        name -> module.declare(name, IrFunction.Use.SHARED, helper.parameters(), helper.results()));
  }

  IrValue table(Operation.Table table) {
    return tables.computeIfAbsent(
        table,
        _ ->
            module.table(
                table.name(),
                type(table.entries().getFirst().kind()),
                table.entries().stream().mapToLong(Value.Constant::bits).toArray()));
  }

  static IrType type(Kind kind) {
    return switch (kind) {
      case BOOL -> IrType.I1;
      case I32 -> IrType.I32;
      case I64 -> IrType.I64;
      case F32 -> IrType.F32;
      case F64 -> IrType.F64;
    };
  }

  static List<IrType> types(List<? extends Value> values, int lanes) {
    return values.stream().map(value -> type(value.kind()).times(lanes)).toList();
  }
}
