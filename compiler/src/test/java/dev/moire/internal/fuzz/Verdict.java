package dev.moire.internal.fuzz;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Reference;
import dev.moire.internal.engine.Tuning;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.oracle.Oracle;
import dev.moire.internal.program.Levels;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What comparing the compiled code of a script with the interpreter and the tree showed. */
record Verdict(Finding finding, String detail) {
  /** The kinds of verdict; a shrunk script must keep its own. */
  enum Finding {
    AGREED,
    /** The interpreter reached a limit, which optimised code need not, or was too slow. */
    UNDECIDED,
    /** The checker refused the script, which is a fault of the generator. */
    REFUSED,
    THREW,
    STOPPED,
    DIFFERED,
    /** The interpreter and the tree disagree, so the lowering is at fault. */
    MISLOWERED;

    boolean isFault() {
      return this != AGREED && this != UNDECIDED;
    }
  }

  private static final Duration INTERPRETING = Duration.ofSeconds(20);

  /** Only code that hangs takes this long. */
  private static final Duration COMPILING = Duration.ofMinutes(1);

  static Verdict on(String script, Conditions conditions) {
    Filter filter;
    try {
      filter = Checker.check(new Source("random.mm", script), Library.EMPTY).main();
    } catch (ScriptException refusal) {
      return new Verdict(Finding.REFUSED, String.valueOf(refusal.getMessage()));
    }
    Maths maths = Reference.mathsOf(conditions.tuning().cpu());
    Outcome expected =
        Outcome.of(
            filter,
            conditions,
            INTERPRETING,
            (frame, viewport, output, control) ->
                Reference.render(frame, viewport, output, maths, control));
    return switch (expected) {
      case Outcome.Threw(Throwable thrown) -> threw(thrown);
      case Outcome.Stopped stopped -> new Verdict(Finding.UNDECIDED, stopped.message());
      case Outcome.Rendered rendered ->
          faultByTheTree(filter, conditions, maths, rendered)
              .map(fault -> new Verdict(Finding.MISLOWERED, fault))
              .orElseGet(() -> onCompiled(filter, conditions, rendered));
    };
  }

  private static Verdict onCompiled(
      Filter filter, Conditions conditions, Outcome.Rendered expected) {
    return (conditions.alsoInexact()
            ? onShortcut(filter, conditions.bounded())
            : Optional.<Verdict>empty())
        .orElseGet(() -> compare(expected, compiled(filter, conditions)));
  }

  /** A kernel that is not sliced has no shortcut. One that has may round a level the other way. */
  private static Optional<Verdict> onShortcut(Filter filter, Conditions bounded) {
    Outcome sliced = compiled(filter, bounded, bounded.tuning().withSlicing(true));
    if (sliced instanceof Outcome.Threw(Throwable thrown)) {
      return Optional.of(threw(thrown));
    }
    if (!(sliced instanceof Outcome.Rendered quick
        && compiled(filter, bounded, bounded.tuning().withSlicing(false))
            instanceof Outcome.Rendered plain)) {
      return Optional.empty();
    }
    double level =
        bounded.format() == PixelFormat.F32 ? 0 : 1.01 * Levels.of(bounded.format()).high();
    return IntStream.range(0, 4 * plain.pixels().size())
        .filter(
            i ->
                !isWithin(
                    level,
                    quick.pixels().get(i / 4).channel(i % 4),
                    plain.pixels().get(i / 4).channel(i % 4)))
        .mapToObj(i -> new Verdict(Finding.DIFFERED, "the shortcut changes pixel " + i / 4))
        .findFirst();
  }

  private static boolean isWithin(double distance, float p, float q) {
    return Float.compare(p, q) == 0 || Math.abs(p - q) < distance;
  }

  private static Optional<String> faultByTheTree(
      Filter filter, Conditions conditions, Maths maths, Outcome.Rendered rendered) {
    // The tree has no derivatives; those are tested against finite differences.
    if (conditions.settings().sampling() == Sampling.AUTO) {
      return Optional.empty();
    }
    List<PixelBuffer> bitmaps = conditions.bitmaps().stream().map(Swatch::paint).toList();
    try {
      return new Oracle(
              conditions.frame(filter, bitmaps),
              conditions.viewport(),
              conditions.output().width(),
              conditions.format(),
              maths)
          .fault(rendered.pixels(), rendered.printed().size());
    } finally {
      bitmaps.forEach(PixelBuffer::close);
    }
  }

  private static Outcome compiled(Filter filter, Conditions conditions) {
    return compiled(filter, conditions, conditions.tuning());
  }

  private static Outcome compiled(Filter filter, Conditions conditions, Tuning tuning) {
    try (var engine = new Engine(tuning)) {
      return Outcome.of(filter, conditions, COMPILING, engine::render);
    }
  }

  static Verdict compare(Outcome.Rendered expected, Outcome compiled) {
    return switch (compiled) {
      case Outcome.Threw(Throwable thrown) -> threw(thrown);
      case Outcome.Stopped stopped -> new Verdict(Finding.STOPPED, stopped.message());
      case Outcome.Rendered actual ->
          difference("pixel", expected.pixels(), actual.pixels())
              .or(() -> difference("printed line", expected.printed(), actual.printed()))
              .map(detail -> new Verdict(Finding.DIFFERED, detail))
              .orElse(new Verdict(Finding.AGREED, ""));
    };
  }

  private static Optional<String> difference(String item, List<?> expected, List<?> actual) {
    int index = Arrays.mismatch(expected.toArray(), actual.toArray());
    return index < 0
        ? Optional.empty()
        : Optional.of(
            "%s %d is %s, and by the interpreter %s"
                .formatted(item, index, at(actual, index), at(expected, index)));
  }

  private static Object at(List<?> items, int index) {
    return index < items.size() ? items.get(index) : "missing";
  }

  private static Verdict threw(Throwable thrown) {
    var trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    return new Verdict(Finding.THREW, trace.toString());
  }
}
