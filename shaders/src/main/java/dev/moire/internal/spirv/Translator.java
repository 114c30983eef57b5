package dev.moire.internal.spirv;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.scene.RenderException;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.ShaderCode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Runs a module's {@code main} with SSA values for numbers, and so appends its code. */
public final class Translator {
  /**
   * The end of a run.
   *
   * @param globals what each variable outside the functions holds, by its name
   * @param discarded a BOOL
   */
  public record Outcome(Map<String, List<Value>> globals, Value discarded) {}

  /** The variable that {@code discard} sets. No id of SPIR-V is 0. */
  private static final int DISCARDED = 0;

  private static final int MAX_DEPTH = 500;

  private final SpirvModule module;
  private final ShaderCode.Host host;
  private final GlslArithmetic b;
  private final Variables variables;
  private final Constructs constructs;
  private final Expressions expressions;
  private final TextureReads textures;

  /** No function calls itself, so an id has one value at a time. */
  private final Map<Integer, List<Value>> values;

  private final Map<Integer, Variables.Pointer> pointers = new HashMap<>();

  /** The functions in progress, the innermost first. Each id also names its result's variable. */
  private final Deque<Integer> calls = new ArrayDeque<>();

  private Translator(SpirvModule module, ShaderCode.Host host, List<SamplerBinding> channels) {
    this.module = module;
    this.host = host;
    this.b = new GlslArithmetic(host.builder());
    this.variables = new Variables(b);
    this.constructs = new Constructs(variables);
    this.values = new HashMap<>(module.constants());
    this.expressions = new Expressions(module, b, this::value);
    this.textures = new TextureReads(b, host, channels, this::value);
  }

  /**
   * Appends a module's code.
   *
   * @param given the first values of some globals by name; a sampler's is its channel's number
   */
  public static Outcome run(
      SpirvModule module,
      ShaderCode.Host host,
      Map<String, List<Value>> given,
      List<SamplerBinding> channels) {
    return new Translator(module, host, channels).run(given);
  }

  private Outcome run(Map<String, List<Value>> given) {
    variables.set(DISCARDED, List.of(GlslArithmetic.FALSE));
    for (SpirvModule.Global global : module.globals()) {
      List<Value> value = given.get(global.name());
      boolean takes = value != null && global.storage() != SpirvModule.Storage.PRIVATE;
      declare(
          global.id(),
          value != null && takes ? converted(value, global.initial()) : global.initial());
    }
    call(module.main(), List.of());
    Map<String, List<Value>> globals = new HashMap<>();
    module.globals().forEach(global -> globals.put(global.name(), variables.get(global.id())));
    return new Outcome(globals, variables.get(DISCARDED).getFirst());
  }

  /** Gives numbers the kinds of a variable's scalars. Those that are missing keep their value. */
  private List<Value> converted(List<Value> given, List<Value> initial) {
    List<Value> result = new ArrayList<>(initial);
    for (int i = 0; i < Math.min(given.size(), initial.size()); i++) {
      Value number = given.get(i);
      Kind kind = initial.get(i).kind();
      result.set(
          i,
          kind == number.kind()
              ? number
              : kind == Kind.BOOL
                  ? b.ne(number, 0)
                  : kind == Kind.I32 && number.kind() == Kind.F32
                      ? new Integers(b).fromFloat(number)
                      : b.apply(kind == Kind.F32 ? Op.TO_F32 : Op.TO_I32, number));
    }
    return result;
  }

  private void declare(int id, List<Value> initial) {
    pointers.put(id, Variables.Pointer.to(id, module.typeOf(id)));
    variables.set(id, initial);
  }

  private List<Value> call(int id, List<Integer> arguments) {
    SpirvModule.Callable function = module.function(id);
    for (int i = 0; i < arguments.size(); i++) {
      int argument = arguments.get(i);
      if (pointers.containsKey(argument)) {
        pointers.put(function.parameters().get(i), pointer(argument));
      } else {
        values.put(function.parameters().get(i), value(argument));
      }
    }
    List<SpirvInstruction> locals =
        module.block(function.entry()).body().stream()
            .filter(i -> i.op() == Opcode.VARIABLE)
            .toList();
    locals.forEach(
        i ->
            declare(
                i.id(),
                i.operands().size() > 1 ? value(i.operand(1)) : module.typeOf(i.id()).zeros()));
    variables.set(id, module.typeOf(id).zeros());
    calls.push(id);
    constructs.within(id, () -> walk(function.entry(), 0));
    calls.pop();
    List<Value> result = variables.get(id);
    variables.forget(id);
    locals.forEach(i -> variables.forget(i.id()));
    return result;
  }

  /** Translates from a label on, until a stop is reached or every path has jumped. */
  private void walk(int start, int stop) {
    if (b.builder.current().depth() > MAX_DEPTH) {
      throw RenderException.limit(
          "the shader has more than "
              + MAX_DEPTH
              + " branches and loops within each other; each early exit before a statement counts"
              + " as one");
    }
    int label = start;
    while (label != stop) {
      int first = label;
      if (!constructs.running().equals(GlslArithmetic.TRUE)) {
        constructs.ifRunning(() -> walk(first, stop));
        return;
      }
      if (constructs.endsAt(label)) {
        constructs.leave(label);
        return;
      }
      BasicBlock block = module.block(label);
      block.body().forEach(this::perform);
      label = finish(block, stop);
    }
  }

  /** Translates the end of a block with all that it starts, and gives the label that follows. */
  private int finish(BasicBlock block, int stop) {
    SpirvInstruction exit = block.exit();
    if (block.startsLoop()) {
      loop(block);
      return block.end();
    }
    switch (exit.op()) {
      case BRANCH -> {
        return follow(block, exit.operand(0));
      }
      case BRANCH_CONDITIONAL -> {
        return select(block, block.merge().isPresent() ? block.end() : stop);
      }
      case SWITCH -> {
        constructs.within(block.end(), () -> cases(block));
        return block.end();
      }
      case KILL -> {
        variables.set(DISCARDED, List.of(GlslArithmetic.TRUE));
        constructs.leave(module.main());
      }
      default -> {
        exit.operands().forEach(result -> variables.set(calls.getFirst(), value(result)));
        constructs.leave(calls.getFirst());
      }
    }
    return stop;
  }

  private int select(BasicBlock block, int end) {
    SpirvInstruction exit = block.exit();
    if (block.merge().isPresent()) {
      phis(end).forEach(phi -> variables.set(phi.id(), module.type(phi.type()).zeros()));
    }
    variables.branch(
        value(exit.operand(0)).getFirst(),
        () -> walk(follow(block, exit.operand(1)), end),
        () -> walk(follow(block, exit.operand(2)), end));
    return end;
  }

  /**
   * Takes an edge. A phi, which only {@code &&} and {@code ||} make, is a variable that it sets.
   */
  private int follow(BasicBlock from, int to) {
    phis(to)
        .forEach(
            phi -> {
              for (int i = 0; i < phi.operands().size(); i += 2) {
                if (phi.operand(i + 1) == from.label()) {
                  variables.set(phi.id(), value(phi.operand(i)));
                }
              }
            });
    return to;
  }

  private Stream<SpirvInstruction> phis(int label) {
    return module.block(label).body().stream().takeWhile(i -> i.op() == Opcode.PHI);
  }

  /** A case runs if it or one above it matches, and no {@code break} has come between. */
  private void cases(BasicBlock block) {
    SpirvInstruction exit = block.exit();
    Value selector = value(exit.operand(0)).getFirst();
    // glslang numbers the cases in the order of the text.
    NavigableMap<Integer, Value> matches = new TreeMap<>();
    Value any = GlslArithmetic.FALSE;
    for (int i = 2; i < exit.operands().size(); i += 2) {
      Value match = b.eq(selector, exit.operand(i));
      matches.merge(exit.operand(i + 1), match, b::or);
      any = b.or(any, match);
    }
    matches.merge(exit.operand(1), b.not(any), b::or);
    matches.remove(block.end());
    Value reached = GlslArithmetic.FALSE;
    for (Map.Entry<Integer, Value> match : matches.entrySet()) {
      reached = b.or(reached, match.getValue());
      int next = Objects.requireNonNullElse(matches.higherKey(match.getKey()), 0);
      variables.branch(reached, () -> walk(match.getKey(), next), () -> {});
    }
  }

  private void loop(BasicBlock header) {
    Stream<Integer> named =
        module.effects().between(header.label(), 0, header.end()).stored().stream()
            .map(id -> pointer(id).variable());
    List<Integer> stored =
        Stream.concat(Stream.of(DISCARDED, calls.getFirst()), named).distinct().toList();
    new LoopTranslator(module, b, variables, constructs, this::walk, header).translate(stored);
  }

  private void perform(SpirvInstruction i) {
    host.checkSize();
    switch (i.op()) {
      case VARIABLE -> {}
      case PHI -> {
        values.put(i.id(), variables.get(i.id()));
        variables.forget(i.id());
      }
      case LOAD -> values.put(i.id(), variables.load(pointer(i.operand(0))));
      case STORE -> variables.store(pointer(i.operand(0)), value(i.operand(1)));
      case ACCESS_CHAIN -> {
        Variables.Pointer pointer = pointer(i.operand(0));
        for (int index : i.from(1)) {
          pointer = variables.part(pointer, value(index).getFirst());
        }
        pointers.put(i.id(), pointer);
      }
      case FUNCTION_CALL -> values.put(i.id(), call(i.operand(0), i.from(1)));
      case SAMPLE_IMPLICIT_LOD,
          SAMPLE_EXPLICIT_LOD,
          SAMPLE_PROJ_IMPLICIT_LOD,
          SAMPLE_PROJ_EXPLICIT_LOD,
          IMAGE_FETCH,
          IMAGE_QUERY_SIZE_LOD ->
          values.put(i.id(), textures.read(i));
      default -> {
        List<Value> result = expressions.evaluate(i);
        if (i.op() == Opcode.EXT_INST && i.function() == GlslFunction.MODF) {
          variables.store(pointer(i.operand(3)), result.subList(result.size() / 2, result.size()));
          result = result.subList(0, result.size() / 2);
        }
        values.put(i.id(), result);
      }
    }
  }

  private List<Value> value(int id) {
    return requireNonNull(values.get(id));
  }

  private Variables.Pointer pointer(int id) {
    return requireNonNull(pointers.get(id));
  }
}
