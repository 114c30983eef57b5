package dev.moire.internal.engine;

import dev.moire.internal.lower.Lowering;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Specification;
import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Dependence;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import dev.moire.internal.syntax.Lines;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds how often each line of a filter's source runs. */
final class LineRates {
  private final Source source;
  private final Lines lines;
  private final Map<Integer, Rate> rates = new TreeMap<>();

  private LineRates(Source source) {
    this.source = source;
    this.lines = source.lines();
  }

  static Map<Integer, Rate> of(Filter filter) {
    Program program = Lowering.lowerWithNotes(Specification.alone(filter));
    var finder = new LineRates(filter.source());
    finder.visit(program.main().body(), Dependence.of(program.main()), Rate.FRAME);
    // Procedures are not sliced.
    program
        .procedures()
        .forEach(procedure -> finder.visit(procedure.body(), Dependence.of(procedure), Rate.PIXEL));
    return finder.rates;
  }

  /** What is in a loop runs at least as often as the loop. */
  private void visit(List<Statement> block, Dataflow dependence, Rate least) {
    for (Statement statement : block) {
      if (statement instanceof Statement.Instruction i
          && i.operation() instanceof Operation.Note note
          && note.variable().isEmpty()
          && note.source().equals(source)) {
        rates.merge(
            lines.position(note.offset()).line(),
            join(least, i.operands(), dependence),
            Rate::join);
      }
      Rate inner =
          statement instanceof Statement.Loop loop
              ? join(least.join(dependence.rate(loop.condition())), loop.results(), dependence)
              : least;
      Walk.blocks(statement).forEach(nested -> visit(nested, dependence, inner));
    }
  }

  private static Rate join(Rate least, List<? extends Value> values, Dataflow dependence) {
    return values.stream().map(dependence::rate).reduce(least, Rate::join);
  }
}
