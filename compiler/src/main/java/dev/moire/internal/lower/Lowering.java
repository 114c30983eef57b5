package dev.moire.internal.lower;

import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.footprint.Footprints;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Limits;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Specification;
import dev.moire.internal.program.TermHead;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Operation.Purity;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Verifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Lowers a whole program, and keeps what its procedures share. */
public final class Lowering {
  /**
   * Calls are inlined until the program has this many values. The largest real scripts have a few
   * thousand, while 40 filters that each call the one before twice would have 2^40.
   */
  private static final int INLINING_BUDGET = 10_000;

  /** Whether the program tells the inspector what it computes. */
  enum Notes {
    ON,
    OFF
  }

  private final Specification specification;
  private final Notes notes;
  private final Survey survey;
  private final List<Subroutine> callees = new ArrayList<>();
  private final Map<Subroutine, Integer> calleeNumbers = new HashMap<>();
  private final List<Program.Site> sites = new ArrayList<>();
  private final List<Subroutine.Image> records = new ArrayList<>();
  private final Set<TermHead> boxedRasters = new LinkedHashSet<>();
  private int finishedSize;

  private Lowering(Specification specification, Notes notes) {
    this.specification = specification;
    this.notes = notes;
    this.survey = new Survey(specification.picture());
  }

  public static Program lower(Specification specification) {
    return Footprints.resolve(new Lowering(specification, Notes.OFF).program());
  }

  /** Lowers with a note for each assignment and statement, for the interpreter only. */
  public static Program lowerWithNotes(Specification specification) {
    return Footprints.resolve(new Lowering(specification, Notes.ON).program());
  }

  private Program program() {
    Procedure main = finished(Pixel.lower(this));
    // Each callee may add more. A dispatcher needs them all, and adds none, so those come last.
    Map<Integer, Procedure> procedures = new TreeMap<>();
    for (int i = 0; i < callees.size(); i++) {
      if (!(callees.get(i) instanceof Subroutine.Dispatcher)) {
        procedures.put(i, finished(CallingConvention.define(this, callees.get(i))));
      }
    }
    for (int i = 0; i < callees.size(); i++) {
      if (callees.get(i) instanceof Subroutine.Dispatcher) {
        procedures.put(i, finished(CallingConvention.define(this, callees.get(i))));
      }
    }
    return new Program(
        specification,
        main,
        List.copyOf(procedures.values()),
        List.copyOf(sites),
        records.stream().map(Subroutine.Image::shape).toList(),
        Inputs.count(specification));
  }

  private Procedure finished(Procedure procedure) {
    assert Verifier.verify(procedure);
    checkSize(procedure.registers());
    finishedSize += procedure.registers();
    return procedure;
  }

  Specification specification() {
    return specification;
  }

  Survey survey() {
    return survey;
  }

  boolean takesNotes() {
    return notes == Notes.ON;
  }

  /** Refuses the program if, with this much of a procedure, it is past the limit. */
  void checkSize(int current) {
    if (finishedSize + current > Limits.OPERATIONS) {
      throw Limits.tooManyOperations();
    }
  }

  boolean mayInline(int current) {
    return finishedSize + current < INLINING_BUDGET;
  }

  /** The operation that calls a callee, which is lowered later if it is new. */
  Operation.Call call(Subroutine callee) {
    Integer number = calleeNumbers.get(callee);
    if (number == null) {
      number = callees.size();
      callees.add(callee);
      calleeNumbers.put(callee, number);
    }
    return new Operation.Call(
        number, survey.uses(Meaning.Special.PRINT) ? Purity.EFFECT : Purity.GUARDED);
  }

  Operation.MakeMap site(Program.Site site) {
    if (!sites.contains(site)) {
      sites.add(site);
    }
    return new Operation.MakeMap(sites.indexOf(site));
  }

  /** The number of a sort of record. */
  int recordSort(Subroutine.Image image) {
    if (!records.contains(image)) {
      records.add(image);
      call(image);
    }
    return records.indexOf(image);
  }

  List<Subroutine.Image> records() {
    return records;
  }

  /** The bitmaps, and sorts of float map, that a boxed image may turn out to be. */
  Set<TermHead> boxedRasters() {
    return boxedRasters;
  }
}
