package dev.moire.internal.footprint;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.builtin.Colours;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Pyramid;
import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Operation.Footprint;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Verifier;
import dev.moire.internal.ssa.Walk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The pass: it differentiates a program, and turns each {@link Footprint} into plain code. */
public final class Footprints {
  /** A footprint up to this long, which allows for rounding, takes a plain bilinear sample. */
  private static final double UNFILTERED = 1.002;

  /** From this length on it is wholly filtered. In between, the two are mixed. */
  private static final double FILTERED = 1.06;

  private static final List<Kind> COLOUR = Collections.nCopies(4, Kind.F32);

  /** The depths to which a pyramid may be asked for. Its first level is most of its cost. */
  private static final List<Integer> DEPTHS = List.of(2, Pyramid.ALL_LEVELS);

  private final Program program;
  private final List<Procedure> originals;
  private final Demand demand;
  private final List<Program.Site> sites;

  /** Each image and depth has a site, which is then always asked the question that it remembers. */
  private final Map<List<Value>, Operation.MakeMap> pyramids = new HashMap<>();

  private final int recordWords;

  /**
   * With adaptive supersampling, a pixel that takes one position has to match those that take many.
   */
  private final boolean thorough;

  private Footprints(Program program) {
    this.program = program;
    this.originals = program.all();
    this.sites = new ArrayList<>(program.sites());
    this.demand = new Demand(program);
    int longest =
        program.records().stream().mapToInt(shape -> 1 + shape.flatten().size()).max().orElse(0);
    this.recordWords = IntStream.range(0, longest).anyMatch(demand::wantsField) ? longest : 0;
    this.thorough = program.specification().antialiasing() instanceof Antialiasing.Adaptive;
  }

  public static Program resolve(Program program) {
    var asked = new AtomicBoolean(program.specification().sampling() == Sampling.AUTO);
    for (Procedure procedure : program.all()) {
      Walk.instructions(
          procedure.body(),
          i -> asked.compareAndSet(false, i.operation() instanceof Footprint.Change));
    }
    return asked.get() ? new Footprints(program).resolved() : program;
  }

  /** How much of a sample is filtered, from 0 to 1, given its footprint's length. NaN gives 0. */
  public static Value filtering(Arithmetic b, Value length) {
    return b.clamp(b.mul(b.sub(length, UNFILTERED), 1 / (FILTERED - UNFILTERED)), 0, 1);
  }

  /** Goes from one colour to another, weighted by alpha. A share of 1 is exactly the second. */
  public static List<Value> mix(Builder b, List<Value> first, List<Value> second, Value share) {
    return b.branch(
        b.lt(share, 1),
        () -> new Mean(b).plus(first, b.sub(f32(1), share)).plus(second, share).colour(),
        () -> second);
  }

  private Program resolved() {
    List<Procedure> all = new ArrayList<>();
    for (int i = 0; i < originals.size(); i++) {
      all.add(new Derivatives(this, demand, i, originals.get(i)).procedure());
    }
    assert all.stream().allMatch(Verifier::verify);
    return new Program(
        program.specification(),
        all.getFirst(),
        List.copyOf(all.subList(1, all.size())),
        List.copyOf(sites),
        program.records(),
        program.inputWords());
  }

  Procedure original(int index) {
    return originals.get(index);
  }

  /** The length to which records are padded ahead of their derivatives, or 0 if they have none. */
  int recordWords() {
    return recordWords;
  }

  /**
   * The results of an operation.
   *
   * @param position its column and row, or nothing if its footprint is known to be one pixel
   * @param onCanvas whether the footprint is of a square that lies wholly on the canvas
   */
  List<Value> resolve(
      Builder b, Footprint operation, List<Value> operands, List<Dual> position, Value onCanvas) {
    boolean moves = !position.stream().allMatch(Dual::isLevel);
    if (!(operation instanceof Footprint.Filtered(Sampler sampler))) {
      return List.of(moves ? b.sqrt(squaredLength(b, position)) : f32(1));
    }
    if (!moves) {
      return b.emit(new Operation.Sample(sampler), COLOUR, operands.subList(0, 3));
    }
    if (thorough) {
      return filtered(b, sampler, operands, position, onCanvas);
    }
    Value square = squaredLength(b, position);
    Value wholly = b.ge(square, FILTERED * FILTERED);
    // A sample outside any branch is the quickest. Where it is not wanted, it stays in the cache.
    List<Value> plain =
        b.emit(
            new Operation.Sample(sampler),
            COLOUR,
            List.of(
                operands.get(0),
                b.select(wholly, f32(0), operands.get(1)),
                b.select(wholly, f32(0), operands.get(2))));
    return b.rarely(
        b.gt(square, UNFILTERED * UNFILTERED),
        () ->
            mix(
                b,
                plain,
                filtered(b, sampler, operands, position, onCanvas),
                b.select(wholly, f32(1), filtering(b, b.sqrt(square)))),
        plain);
  }

  private List<Value> filtered(
      Builder b, Sampler sampler, List<Value> operands, List<Dual> position, Value onCanvas) {
    boolean linear = program.specification().linear();
    Value handle = operands.getFirst();
    List<Value> arguments = new ArrayList<>(operands);
    arguments.add(1, pyramid(b, handle, position, linear));
    for (Dual coordinate : position) {
      arguments.addAll(coordinate.changes());
      arguments.add(coordinate.folded() ? f32(0) : b.apply(Op.TO_F32, onCanvas));
    }
    List<Value> results =
        b.emit(
            FootprintFilter.of(sampler, linear, thorough),
            Collections.nCopies(5, Kind.F32),
            arguments);
    List<Value> colour = new ArrayList<>(results.subList(0, 4));
    for (int c = 0; linear && c < 3; c++) {
      colour.set(c, Colours.toSrgb(b, colour.get(c)));
    }
    if (sampler.edgeX() != Edge.COLOR && sampler.edgeY() != Edge.COLOR) {
      return colour;
    }
    Value covered = results.getLast();
    // A position that is not finite gives the edge colour.
    Supplier<List<Value>> edge =
        () ->
            b.emit(new Operation.Sample(sampler), COLOUR, List.of(handle, f32(Double.NaN), f32(0)));
    return b.rarely(
        b.lt(covered, 1), () -> mix(b, colour, edge.get(), b.sub(f32(1), covered)), colour);
  }

  /** The handle of an image's pyramid, with as many levels as a footprint can need; else 0. */
  private Value pyramid(Builder b, Value image, List<Dual> position, boolean linear) {
    List<Value> squares = squaredSteps(b, position);
    Value width = FootprintFilter.squaredWidth(b, squares.get(0), squares.get(1));
    Value handle = linear ? ask(b, image, 0) : i32(0);
    int enough = 0;
    for (int depth : DEPTHS) {
      Value shallower = handle;
      // With a NaN, the other derivatives may still be anything.
      Value deeper = b.not(b.lt(width, Math.pow(FootprintFilter.widthUpTo(enough, thorough), 2)));
      handle =
          b.branch(deeper, () -> List.of(ask(b, image, depth)), () -> List.of(shallower))
              .getFirst();
      enough = depth;
    }
    return handle;
  }

  private Value ask(Builder b, Value image, int depth) {
    Operation.MakeMap site =
        pyramids.computeIfAbsent(
            List.of(image, i32(depth)),
            _ -> {
              sites.add(
                  new Program.Site(
                      Program.Maker.OnDemand.PYRAMID,
                      List.of(Term.leaf(TermHead.Plain.NUMBERS, List.of(Kind.I32, Kind.I32))),
                      0));
              return new Operation.MakeMap(sites.size() - 1);
            });
    return b.emit(site, List.of(Kind.I32), List.of(image, i32(depth))).getFirst();
  }

  private static Value squaredLength(Builder b, List<Dual> position) {
    return squaredSteps(b, position).stream().reduce(b::max).orElseThrow();
  }

  /** The squares of how far a column and a row of the output move in the image. */
  private static List<Value> squaredSteps(Builder b, List<Dual> position) {
    List<Value> x = position.get(0).changes();
    List<Value> y = position.get(1).changes();
    return IntStream.range(0, 2)
        .mapToObj(i -> b.add(b.mul(x.get(i), x.get(i)), b.mul(y.get(i), y.get(i))))
        .toList();
  }
}
