package dev.moire.internal.plan;

import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.footprint.Offsets;
import dev.moire.internal.lower.Lowering;
import dev.moire.internal.optimise.Optimiser;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.plan.Summary.Trait;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Specification;
import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Reach;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Compiles a filter by itself as far as tidy SSA, and reads its {@link Summary} off that. */
final class Summariser {
  /** About how many instructions an elementary function or a sample becomes. */
  private static final int ROUTINE_WEIGHT = 30;

  /** This many values before optimisation count as one instruction after it. */
  private static final int VALUES_A_WEIGHT = 8;

  private final Filter filter;
  private final Program lowered;
  private final Program program;
  private final List<Node> nodes;

  /** The filter and those that it calls. */
  private final List<Filter> filters = new ArrayList<>();

  private final Offsets offsets;
  private final List<Instruction> instructions = new ArrayList<>();

  private final Set<Value> used = new HashSet<>();

  Summariser(Filter filter) {
    this.filter = filter;
    this.lowered = Lowering.lower(Specification.alone(filter));
    this.program = Optimiser.tidy(lowered);
    this.nodes = Reach.nodes(List.of(filter));
    filters.add(filter);
    for (Node node : nodes) {
      if (node instanceof Node.Closure closure) {
        filters.add(closure.filter());
      }
    }
    this.offsets = Offsets.bounded(program.main());
    for (Procedure procedure : program.all()) {
      Walk.instructions(procedure.body(), instructions::add);
      Walk.statements(procedure.body(), statement -> used.addAll(Walk.operands(statement)));
      used.addAll(procedure.results());
    }
  }

  Summary summary() {
    List<Reading> readings =
        IntStream.range(0, program.specification().bitmaps().size())
            .mapToObj(this::reading)
            .toList();
    Set<Trait> traits = EnumSet.allOf(Trait.class);
    traits.removeIf(trait -> !holds(trait, readings));
    return new Summary(readings, Collections.unmodifiableSet(traits), weight());
  }

  private boolean holds(Trait trait, List<Reading> readings) {
    return switch (trait) {
      case CHANGES_WITH_TIME ->
          uses(Inputs.TIME, Inputs.FRAME_NUMBER, Inputs.SEED)
              || holds(Trait.MAKES_STAGES, readings);
      case MAKES_STAGES -> has(Operation.MakeMap.class);
      case COUNTS_PIXELS ->
          filters.stream().anyMatch(each -> each.system() == CoordinateSystem.PIXEL)
              || usesView(CoordinateSystem.PIXEL);
      case MEASURES_IMAGES ->
          calls(Meaning.Special.PIXEL_SIZE)
              || calls(Meaning.Special.PANORAMA)
              || usesView(CoordinateSystem.STRETCHED)
              || usesView(CoordinateSystem.PIXEL);
      case PROJECTS ->
          !readings.isEmpty()
              && readings.getFirst().range() == Reading.Range.ANYWHERE
              && (calls(Meaning.Special.PANORAMA)
                  || (firstView() == CoordinateSystem.STRETCHED
                      && filter.system() != CoordinateSystem.STRETCHED));
      case COLOUR_ONLY ->
          !has(Operation.Position.class)
              && !has(Operation.Call.class)
              && !holds(Trait.MAKES_STAGES, readings)
              && !uses(Inputs.CANVAS_WIDTH, Inputs.CANVAS_HEIGHT)
              && readings.stream().anyMatch(Reading.OWN::equals);
      case ONLY_MOVES -> onlyMoves();
      case IDENTITY ->
          readings.equals(List.of(Reading.OWN))
              && !filter.readsPrevious()
              && filter.system() == CoordinateSystem.DEFAULT
              && firstView() == CoordinateSystem.DEFAULT
              && !holds(Trait.MEASURES_IMAGES, readings)
              && program.main().body().size() == 1
              && program.main().body().getFirst().results().equals(program.main().results());
    };
  }

  private Reading reading(int image) {
    // A lookup table is no picture, so reading it moves nothing.
    if (filter.parameters().stream()
            .filter(p -> p.kind() == Parameter.Kind.IMAGE)
            .toList()
            .get(image)
            .role()
        == Parameter.Role.LUT) {
      return Reading.NONE;
    }
    Reading reading = reading(program.main().body(), image);
    for (Procedure called : program.procedures()) {
      if (reading(called.body(), image).range() != Reading.Range.NOTHING) {
        return new Reading(Reading.Range.ANYWHERE, true);
      }
    }
    return reading;
  }

  private Reading reading(List<Statement> block, int image) {
    Reading all = Reading.NONE;
    for (Statement statement : block) {
      all =
          all.and(
              switch (statement) {
                case Instruction instruction -> reading(instruction, image);
                case Statement.If branch ->
                    reading(branch.then(), image).or(reading(branch.otherwise(), image));
                case Statement.Loop loop ->
                    reading(loop.header(), image).and(reading(loop.body(), image)).repeated();
              });
    }
    return all;
  }

  private Reading reading(Instruction instruction, int image) {
    if (instruction.operation() instanceof Operation.MakeMap(int number)) {
      Program.Site site = program.sites().get(number);
      boolean spectral =
          site.maker() instanceof Program.Maker.Native(NativeFilter called)
              && called != NativeFilter.GAUSSIAN_BLUR;
      return site.arguments().stream().anyMatch(argument -> holdsImage(argument, image))
          ? new Reading(
              spectral || site.maker() == Program.Maker.Store.PASSES
                  ? Reading.Range.ANYWHERE
                  : Reading.Range.NEARBY,
              true)
          : Reading.NONE;
    }
    if (!instruction.operation().readsPixels()
        || !instruction.operand(0).equals(Arithmetic.i32(Inputs.rasterHandle(image)))) {
      return Reading.NONE;
    }
    return instruction.operation() instanceof Operation.Load
        ? Reading.OWN
        : new Reading(
            offsets.isShift(instruction.operand(1), instruction.operand(2))
                ? Reading.Range.NEARBY
                : Reading.Range.ANYWHERE,
            false);
  }

  private static boolean holdsImage(Term<Kind> term, int image) {
    return term.form().equals(new TermHead.Bitmap(image))
        || term.parts().stream().anyMatch(part -> holdsImage(part, image));
  }

  private int weight() {
    int weight = 0;
    for (Instruction instruction : instructions) {
      weight += instruction.operation() instanceof Op op && op.isPrimitive() ? 1 : ROUTINE_WEIGHT;
    }
    return Math.max(
        weight, lowered.all().stream().mapToInt(Procedure::registers).sum() / VALUES_A_WEIGHT);
  }

  private CoordinateSystem firstView() {
    return filter.parameters().stream()
        .filter(p -> p.kind() == Parameter.Kind.IMAGE)
        .findFirst()
        .orElseThrow()
        .system();
  }

  /** Whether the colour is that of one sample, as it is. */
  private boolean onlyMoves() {
    List<Statement> body = program.main().body();
    return !body.isEmpty()
        && body.getLast() instanceof Instruction last
        && last.operation().readsPixels()
        // A shader filters nothing where its reader shrinks it.
        && !(last.operation() instanceof Operation.Sample sample && sample.sampler().texture())
        && last.results().equals(program.main().results());
  }

  private boolean calls(Meaning.Special builtin) {
    return nodes.stream()
        .anyMatch(
            node -> node instanceof Node.Apply apply && apply.overload().meaning() == builtin);
  }

  private boolean usesView(CoordinateSystem system) {
    return filters.stream()
        .flatMap(each -> each.parameters().stream())
        .anyMatch(p -> p.system() == system);
  }

  private boolean has(Class<? extends Operation> operation) {
    return instructions.stream().map(Instruction::operation).anyMatch(operation::isInstance);
  }

  private boolean uses(Value... values) {
    return Arrays.stream(values).anyMatch(used::contains);
  }
}
