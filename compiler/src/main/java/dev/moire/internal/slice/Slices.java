package dev.moire.internal.slice;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.program.Program;
import dev.moire.internal.shortcut.Shortcut;
import dev.moire.internal.ssa.Printer;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program with its main procedure in four parts, which hand values on through slots.
 *
 * @param parts the procedure of each rate; that of pixels gives the colour
 * @param words how many 32-bit words of slots each rate has, the frame's inputs included
 * @param shortcut what must prepare the slots of each frame
 */
public record Slices(
    Program program,
    Map<Rate, Procedure> parts,
    Map<Rate, Integer> words,
    Optional<Shortcut> shortcut) {
  /** The name of the function that runs at a rate, which says what it is constant in. */
  public static String name(Rate rate) {
    return switch (rate) {
      case FRAME -> "init_frame";
      case ROW -> "init_x";
      case COLUMN -> "init_y";
      case PIXEL -> "pixel";
    };
  }

  public Procedure part(Rate rate) {
    return requireNonNull(parts.get(rate));
  }

  public int words(Rate rate) {
    return words.getOrDefault(rate, 0);
  }

  /** The parts, then the procedures that they call. */
  public List<Procedure> all() {
    return Stream.concat(
            Arrays.stream(Rate.values()).map(this::part), program.procedures().stream())
        .toList();
  }

  public String print() {
    return Arrays.stream(Rate.values())
            .map(rate -> Printer.print(part(rate)))
            .collect(Collectors.joining("\n"))
        + program.printProcedures();
  }
}
