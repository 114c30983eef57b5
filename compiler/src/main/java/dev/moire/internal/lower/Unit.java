package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.builtin.Hashing;
import dev.moire.internal.lower.Coordinates.Pair;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Term;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.Definition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The state of one procedure while it is lowered, which all that is inlined into it shares. */
final class Unit {
  /** Deeper inlining gains nothing over a call. */
  private static final int MAX_INLINING_DEPTH = 64;

  final Lowering lowering;
  final Builder b;

  final Images images;

  /** That of the step being lowered. */
  Coordinates geometry;

  /** The column and row being rendered. */
  final Pair pixel;

  /** The I32 count of this pixel's {@code rand} calls so far, threaded like a variable. */
  Value draws;

  private final List<Definition> inlining = new ArrayList<>();

  /** Where the definitions of the step being lowered begin among those. */
  private int stepStart;

  private @Nullable Place own;

  /** For a normalised position that was clamped on its way into a panorama, what it was before. */
  final Map<Pair, Pair> onSphere = new HashMap<>();

  Unit(Lowering lowering, Builder b, int canvas, Pair pixel, Value draws) {
    this.lowering = lowering;
    this.b = b;
    this.geometry = new Coordinates(b, canvas);
    this.pixel = pixel;
    this.draws = draws;
    this.images = new Images(this);
  }

  /** The place of the centre of the pixel being rendered, which is recognised from then on. */
  Place ownPlace() {
    own = geometry.placeOf(pixel, Inputs.TIME);
    return own;
  }

  boolean isOwn(Place place) {
    return own != null && own.u().equals(place.u()) && own.v().equals(place.v());
  }

  /** Whether to inline a definition here. A procedure always holds the one that it is for. */
  boolean mayInline(Definition definition) {
    return inlining.isEmpty()
        || (lowering.mayInline(b.size())
            && inlining.size() < MAX_INLINING_DEPTH
            && inlining.lastIndexOf(definition) < stepStart);
  }

  Term<Value> inline(
      Definition definition, CoordinateSystem system, List<Term<Value>> arguments, Place place) {
    inlining.add(definition);
    Term<Value> result = new Evaluation(this, definition, system, place).run(arguments);
    inlining.removeLast();
    return result;
  }

  /** Lowers an earlier step of a chain, which may use its reader's filter without recursing. */
  <T> T asStep(Supplier<T> contents) {
    int outer = stepStart;
    stepStart = inlining.size();
    T result = contents.get();
    stepStart = outer;
    return result;
  }

  /** Lowers something on the canvas of the numbered size. */
  <T> T onCanvas(int size, Supplier<T> contents) {
    Coordinates outer = geometry;
    geometry = size == outer.number ? outer : new Coordinates(b, size);
    T result = contents.get();
    geometry = outer;
    return result;
  }

  /** The values of one of two sides, with the count of draws carried through. */
  List<Value> branch(Value condition, Supplier<List<Value>> then, Supplier<List<Value>> otherwise) {
    Value before = draws;
    return takeDraws(
        b.branch(
            condition,
            () -> withDraws(then.get()),
            () -> {
              draws = before;
              return withDraws(otherwise.get());
            }));
  }

  /** The values, then the count of draws. */
  List<Value> withDraws(List<Value> values) {
    List<Value> all = new ArrayList<>(values);
    all.add(draws);
    return all;
  }

  /** Undoes {@link #withDraws}. */
  List<Value> takeDraws(List<Value> values) {
    draws = values.getLast();
    return values.subList(0, values.size() - 1);
  }

  /** A fresh number in 0..1, 1 excluded: a hash of seed, frame, pixel and draw count. */
  Value draw() {
    Value hash = Hashing.mix(b, b.xor(Inputs.SEED, b.apply(Op.BITCAST, pixel.y())));
    hash = Hashing.mix(b, b.add(hash, Hashing.mix(b, b.apply(Op.BITCAST, pixel.x()))));
    draws = b.add(draws, i32(Hashing.STRIDE));
    return Hashing.fraction(b, Hashing.mix(b, b.add(hash, draws)));
  }
}
