package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Statement.Phi;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes a procedure as text. */
public final class Printer {
  private final StringBuilder text = new StringBuilder();

  private Printer() {}

  public static String print(Procedure procedure) {
    var printer = new Printer();
    printer.line(0, procedure.name() + "(" + list(procedure.parameters()) + ") {");
    printer.block(1, procedure.body());
    if (!procedure.results().isEmpty()) {
      printer.line(1, "return " + list(procedure.results()));
    }
    printer.line(0, "}");
    return printer.text.toString();
  }

  private void block(int depth, List<Statement> block) {
    for (Statement statement : block) {
      switch (statement) {
        case Instruction instruction -> {
          String results =
              instruction.results().isEmpty() ? "" : list(instruction.results()) + " = ";
          line(depth, results + name(instruction.operation()) + " " + list(instruction.operands()));
        }
        case Statement.If branch -> {
          line(depth, "if " + name(branch.condition()) + " {");
          block(depth + 1, branch.then());
          if (!branch.otherwise().isEmpty()) {
            line(depth, "} else {");
            block(depth + 1, branch.otherwise());
          }
          line(depth, "}");
          phis(depth, branch.phis());
        }
        case Statement.Loop loop -> {
          line(depth, "loop {");
          phis(depth + 1, loop.phis());
          block(depth + 1, loop.header());
          line(depth, "} while " + name(loop.condition()) + " {");
          block(depth + 1, loop.body());
          line(depth, "}");
          loop.exits().forEach(e -> line(depth, name(e.result()) + " = exit " + name(e.value())));
        }
      }
    }
  }

  private void phis(int depth, List<Phi> phis) {
    for (Phi phi : phis) {
      line(depth, name(phi.result()) + " = phi " + name(phi.first()) + ", " + name(phi.second()));
    }
  }

  private void line(int depth, String line) {
    text.repeat("  ", depth).append(line.stripTrailing()).append('\n');
  }

  private static String name(Operation operation) {
    return switch (operation) {
      case Op op -> lowerCase(op);
      case Operation.Table table -> "table " + table.name();
      case Operation.Lookup _ -> "lookup";
      case Operation.Position position -> "this_" + lowerCase(position.axis());
      case Operation.Sample sample -> "sample." + sample.sampler().name();
      case Operation.Shifted shifted -> "shifted." + shifted.sampler().name();
      case Operation.Load load -> "load." + lowerCase(load.format());
      case Operation.Window window ->
          "window_" + lowerCase(window.combination()) + "." + window.sampler().name();
      case Operation.FrameTable table -> "frame_table " + table.firstSlot() + ",";
      case Operation.Level _ -> "level";
      case Operation.Average average -> average.code().name();
      case Operation.Footprint footprint -> footprint.toString();
      case Operation.MakeMap make -> "make_map #" + make.site();
      case Operation.Allocate _ -> "allocate";
      case Operation.Field field -> "field #" + field.index();
      case Operation.Call call -> "call #" + call.procedure();
      case Operation.Print _ -> "print";
      case Operation.Note note -> "note " + note.variable();
      case Operation.Export export -> "store " + name(export.slot()) + ",";
    };
  }

  private static String name(Value value) {
    return switch (value) {
      case Value.Register register -> "%" + register.number();
      case Value.Slot slot -> lowerCase(slot.rate()) + "[" + slot.index() + "]";
      case Value.Constant constant ->
          switch (constant.kind()) {
            case BOOL -> String.valueOf(constant.bits() != 0);
            case I32, I64 -> String.valueOf(constant.bits());
            case F32 -> String.valueOf((float) constant.value());
            case F64 -> constant.value() + "d";
          };
    };
  }

  private static String list(List<? extends Value> values) {
    return values.stream().map(Printer::name).collect(Collectors.joining(", "));
  }

  private static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
