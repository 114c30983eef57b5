package dev.moire.internal.document;

import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that decides a picture but its inputs. A preset is a document in a file.
 *
 * <p>Steps with no wires are a chain, in which each reads the one before. {@link Binder} has the
 * rules.
 *
 * @param output the name of the step that gives the picture, if it is not the last
 */
public record Document(List<Step> steps, Optional<String> output, Setup setup) {
  public static final int MAX_STEPS = 4096;

  public Document {
    if (steps.size() > MAX_STEPS) {
      throw new DocumentException(
          "there are " + steps.size() + " steps, and the limit is " + MAX_STEPS);
    }
    steps = List.copyOf(steps);
  }

  /** A document whose last step gives the picture. */
  public static Document of(List<Step> steps, Setup setup) {
    return new Document(steps, Optional.empty(), setup);
  }

  public Document withSteps(List<Step> value) {
    return new Document(value, output, setup);
  }

  public Document withSetup(Setup value) {
    return new Document(steps, output, value);
  }

  /** The document with a further step, whose first unwired image reads the picture so far. */
  public Document then(Step step, Filter filter) {
    Step wired = step;
    if (output.isPresent()) {
      wired =
          step.inlet(filter)
              .map(inlet -> step.withImage(inlet.name(), new ImageRef.Result(output.get())))
              .orElse(step);
    }
    return of(Stream.concat(steps.stream(), Stream.of(wired)).toList(), setup);
  }

  /**
   * The index of the last step that is switched on; a {@link DocumentException} if there is none.
   */
  public int lastEnabled() {
    for (int i = steps.size() - 1; i >= 0; i--) {
      if (steps.get(i).enabled()) {
        return i;
      }
    }
    throw new DocumentException("no step is switched on");
  }

  /**
   * The index of the step that is meant by {@code STEP.parameter}, where STEP is a step's name or
   * its number among those that are switched on. Empty for a parameter alone.
   */
  public Optional<Integer> addressedBy(String address) {
    int dot = address.lastIndexOf('.');
    if (dot < 0) {
      return Optional.empty();
    }
    String prefix = address.substring(0, dot);
    List<Integer> enabled =
        IntStream.range(0, steps.size()).filter(i -> steps.get(i).enabled()).boxed().toList();
    return Optional.of(
        enabled.stream()
            .filter(i -> steps.get(i).name().equals(Optional.of(prefix)))
            .findFirst()
            .or(
                () ->
                    Optional.of(prefix)
                        .filter(text -> text.matches("[1-9]\\d{0,3}"))
                        .map(Integer::valueOf)
                        .filter(number -> number <= enabled.size())
                        .map(number -> enabled.get(number - 1)))
            .orElseThrow(
                () ->
                    new DocumentException(
                        "no step that is switched on has the name or number '" + prefix + "'")));
  }

  /** The parameter of {@code STEP.parameter}, or of a parameter alone. */
  public static String parameterOf(String address) {
    return address.substring(address.lastIndexOf('.') + 1);
  }
}
