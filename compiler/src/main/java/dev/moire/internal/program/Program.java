package dev.moire.internal.program;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Statistic;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Printer;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Verifier;
import dev.moire.internal.ssa.Walk;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The SSA for one specification.
 *
 * @param main gives the four channels of the pixel being rendered
 * @param procedures what is called instead of inlined, by number
 * @param sites the calls of whole-image stages, by number
 * @param records the shape of each sort of record; field 0 holds an index into this list and the
 *     shape's words follow
 * @param inputWords how many of the frame's slots are inputs
 */
public record Program(
    Specification specification,
    Procedure main,
    List<Procedure> procedures,
    List<Site> sites,
    List<Term<Kind>> records,
    int inputWords) {

  /**
   * A place where a script asks for a stage.
   *
   * @param canvas the number of the stage's size
   */
  public record Site(Maker maker, List<Term<Kind>> arguments, int canvas) {
    /** Whether its stage is read like a bitmap. */
    public boolean isInterpolated() {
      return maker == Maker.Store.LAYER
          || maker == Maker.Store.PASSES
          || maker instanceof Maker.OnDemand;
    }
  }

  /** What a site calls. */
  public sealed interface Maker {
    /** A native filter. */
    record Native(NativeFilter filter) implements Maker {}

    /** One channel of a statistic, whose arguments are an image and a share. */
    record Measure(Statistic statistic, int channel) implements Maker {}

    /** The builtins that store their one image as it is. */
    enum Store implements Maker {
      RENDER,
      LAYER,
      /** The image is a shader with several passes. */
      PASSES
    }

    /** What filtering needs, if and when a pixel turns out to shrink an image. */
    enum OnDemand implements Maker {
      /** A fused step, stored. */
      STEP,
      /**
       * The {@link Pyramid} of the raster whose handle is the first word, down to the level of the
       * second.
       */
      PYRAMID
    }
  }

  /** How many rasters a run has room for, a power of two. A loop may make a stage in each round. */
  public int rasterCapacity() {
    if (sites.isEmpty()) {
      return 2 * Integer.highestOneBit(specification.picture().size() + 1);
    }
    var looped = new AtomicBoolean();
    Walk.statements(
        main.body(),
        statement -> {
          if (statement instanceof Statement.Loop) {
            Walk.instructions(
                List.of(statement),
                i -> looped.compareAndSet(false, i.operation() instanceof Operation.MakeMap));
          }
        });
    return looped.get() ? Limits.STAGES : Limits.RASTERS;
  }

  /** Applies a pass to every procedure. In tests, the verifier checks each result. */
  public Program transform(UnaryOperator<Procedure> pass) {
    UnaryOperator<Procedure> checked =
        procedure -> {
          Procedure result = pass.apply(procedure);
          assert Verifier.verify(result);
          return result;
        };
    return new Program(
        specification,
        checked.apply(main),
        procedures.stream().map(checked).toList(),
        sites,
        records,
        inputWords);
  }

  /** The main procedure, then the others. */
  public List<Procedure> all() {
    return Stream.concat(Stream.of(main), procedures.stream()).toList();
  }

  public String print() {
    return Printer.print(main) + printProcedures();
  }

  /** The listing of the numbered procedures. */
  public String printProcedures() {
    var text = new StringBuilder();
    for (int i = 0; i < procedures.size(); i++) {
      text.append("\n#").append(i).append(' ').append(Printer.print(procedures.get(i)));
    }
    return text.toString();
  }
}
