package dev.moire.internal.spirv;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.program.Limits;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A module as it was read. Reading refuses all that could not be translated. */
public final class SpirvModule {
  /** Where a variable outside the functions gets its value. */
  public enum Storage {
    UNIFORM,
    INPUT,
    OUTPUT,
    PRIVATE
  }

  /**
   * A variable outside the functions.
   *
   * @param initial its initialiser, or zeros
   */
  public record Global(int id, String name, Storage storage, SpirvType type, List<Value> initial) {}

  /** A function: the ids of its parameters, and the label of its first block. */
  record Callable(List<Integer> parameters, int entry) {}

  private static final int HEADER_WORDS = 5;

  /**
   * Such a write is an operation for each number, and LLVM's time grows faster than their count.
   */
  private static final int MAX_WRITTEN_SIZE = 1024;

  /** Source text, member names, extensions, modes, capabilities, decorations and the like. */
  private static final Set<Integer> IGNORED =
      Set.of(2, 3, 4, 6, 7, 10, 11, 14, 15, 16, 17, 71, 72, 317, 330);

  /** A pointer type stands for the type that it points to. */
  private final Map<Integer, SpirvType> types = new HashMap<>();

  private final Map<Integer, SpirvInstruction> definitions = new HashMap<>();
  private final Map<Integer, String> names = new HashMap<>();
  private final Map<Integer, List<Value>> constants = new HashMap<>();
  private final Map<Integer, Global> globals = new LinkedHashMap<>();
  private final Map<Integer, Callable> functions = new HashMap<>();
  private final Map<Integer, BasicBlock> blocks = new HashMap<>();
  private final SideEffects effects = new SideEffects(this);
  private int main;

  private SpirvModule() {}

  /**
   * Reads the words of a module.
   *
   * @throws RefusedShader if it is more than GLSL ES 3.00 with two-dimensional samplers
   */
  public static SpirvModule read(int[] words) {
    var module = new SpirvModule();
    Iterator<SpirvInstruction> all = decode(words).iterator();
    while (all.hasNext()) {
      SpirvInstruction next = all.next();
      module.definitions.put(next.id(), next);
      if (next.op() == Opcode.FUNCTION) {
        module.readFunction(next.id(), all);
      } else {
        module.declare(next);
      }
    }
    if (module.effects.ofFunction(module.main).weight() > Limits.OPERATIONS) {
      throw new RefusedShader(
          0,
          "the shader is too large: with its calls spelled out, it needs more than "
              + Limits.OPERATIONS
              + " operations");
    }
    return module;
  }

  /** In the order of their first use, and then of their declaration. */
  public Collection<Global> globals() {
    return globals.values();
  }

  /** Whether the code that can run names a variable. */
  public boolean uses(String name) {
    Set<Integer> used = effects.ofFunction(main).used();
    return globals().stream()
        .anyMatch(global -> global.name.equals(name) && used.contains(global.id));
  }

  int main() {
    return main;
  }

  SideEffects effects() {
    return effects;
  }

  boolean isGlobal(int id) {
    return globals.containsKey(id);
  }

  SpirvType type(int id) {
    return requireNonNull(types.get(id));
  }

  /** The type of a value, or of what a pointer points to. */
  SpirvType typeOf(int id) {
    return type(definition(id).type());
  }

  SpirvInstruction definition(int id) {
    return requireNonNull(definitions.get(id));
  }

  Map<Integer, List<Value>> constants() {
    return constants;
  }

  Callable function(int id) {
    return requireNonNull(functions.get(id));
  }

  BasicBlock block(int label) {
    return requireNonNull(blocks.get(label));
  }

  private static List<SpirvInstruction> decode(int[] words) {
    List<SpirvInstruction> all = new ArrayList<>();
    int line = 0;
    for (int at = HEADER_WORDS; at < words.length; at += words[at] >>> 16) {
      int number = words[at] & 0xffff;
      if (IGNORED.contains(number)) {
        continue;
      }
      Opcode op = Opcode.of(number).orElse(null);
      if (op == null || (op == Opcode.EXT_INST && GlslFunction.of(words[at + 4]).isEmpty())) {
        throw new RefusedShader(line, "this needs a later version of GLSL than ES 3.00");
      }
      List<Integer> operands =
          Arrays.stream(words, at + 1 + op.results, at + (words[at] >>> 16)).boxed().toList();
      if (op == Opcode.LINE) {
        line = operands.get(1);
      } else {
        all.add(
            new SpirvInstruction(
                op,
                op.results == 2 ? words[at + 1] : 0,
                op.results > 0 ? words[at + op.results] : 0,
                operands,
                line));
      }
    }
    return all;
  }

  private void declare(SpirvInstruction i) {
    switch (i.op()) {
      case NAME -> names.put(i.operand(0), text(i.from(1)));
      case VARIABLE -> declareVariable(i);
      case CONSTANT_TRUE -> constants.put(i.id(), List.of(Constant.of(true)));
      case CONSTANT_FALSE, CONSTANT_NULL, UNDEF -> constants.put(i.id(), type(i.type()).zeros());
      case CONSTANT ->
          constants.put(
              i.id(),
              List.of(new Constant(((SpirvType.Scalar) type(i.type())).kind(), i.operand(0))));
      case CONSTANT_COMPOSITE ->
          constants.put(
              i.id(), i.operands().stream().flatMap(part -> constant(part).stream()).toList());
      default -> types.put(i.id(), declaredType(i));
    }
  }

  private List<Value> constant(int id) {
    return requireNonNull(constants.get(id));
  }

  private void declareVariable(SpirvInstruction i) {
    Storage storage =
        switch (i.operand(0)) {
          case 0 -> Storage.UNIFORM;
          case 1 -> Storage.INPUT;
          case 3 -> Storage.OUTPUT;
          case 6 -> Storage.PRIVATE;
          default ->
              throw new RefusedShader(
                  0,
                  "blocks of uniforms and buffers are not supported; declare each uniform by"
                      + " itself");
        };
    SpirvType type = type(i.type());
    List<Value> initial = i.operands().size() > 1 ? constant(i.operand(1)) : type.zeros();
    globals.put(i.id(), new Global(i.id(), names.getOrDefault(i.id(), ""), storage, type, initial));
  }

  private SpirvType declaredType(SpirvInstruction i) {
    return switch (i.op()) {
      case TYPE_VOID, TYPE_FUNCTION -> new SpirvType.Struct(List.of(), 0);
      case TYPE_BOOL -> new SpirvType.Scalar(Kind.BOOL);
      case TYPE_INT, TYPE_FLOAT -> {
        require(
            i.operand(0) == Integer.SIZE,
            "only numbers of 32 bits are supported; write float for double");
        yield new SpirvType.Scalar(i.op() == Opcode.TYPE_INT ? Kind.I32 : Kind.F32);
      }
      case TYPE_IMAGE -> {
        require(i.operand(1) != 3, "cube-map inputs are not supported");
        require(
            type(i.operand(0)).equals(new SpirvType.Scalar(Kind.F32))
                && i.operands().subList(1, 6).equals(List.of(1, 0, 0, 0, 1)),
            "the only sampler that is supported is sampler2D");
        yield new SpirvType.Sampler2D();
      }
      case TYPE_SAMPLED_IMAGE -> type(i.operand(0));
      case TYPE_POINTER -> type(i.operand(1));
      case TYPE_VECTOR, TYPE_MATRIX -> repeated(i.operand(0), i.operand(1));
      case TYPE_ARRAY ->
          repeated(i.operand(0), (int) ((Constant) constant(i.operand(1)).getFirst()).bits());
      case TYPE_STRUCT -> {
        List<SpirvType> members = i.operands().stream().map(this::member).toList();
        yield new SpirvType.Struct(
            members, size(members.stream().mapToLong(SpirvType::size).sum()));
      }
      default ->
          throw new RefusedShader(i.line(), "this needs a later version of GLSL than ES 3.00");
    };
  }

  private SpirvType repeated(int element, int count) {
    return new SpirvType.Repeated(
        member(element), count, size(Integer.toUnsignedLong(count) * type(element).size()));
  }

  private SpirvType member(int id) {
    require(
        !(type(id) instanceof SpirvType.Sampler2D),
        "a sampler in an array or a struct is not supported");
    return type(id);
  }

  private static int size(long scalars) {
    require(
        scalars <= SpirvType.MAX_SIZE,
        "an array or a struct may hold " + SpirvType.MAX_SIZE + " numbers at most");
    return (int) scalars;
  }

  private static void require(boolean holds, String message) {
    if (!holds) {
      throw new RefusedShader(0, message);
    }
  }

  private void readFunction(int id, Iterator<SpirvInstruction> all) {
    List<Integer> parameters = new ArrayList<>();
    List<Integer> labels = new ArrayList<>();
    List<SpirvInstruction> body = new ArrayList<>();
    Optional<SpirvInstruction> merge = Optional.empty();
    for (SpirvInstruction i = all.next(); i.op() != Opcode.FUNCTION_END; i = all.next()) {
      definitions.put(i.id(), i);
      switch (i.op()) {
        case FUNCTION_PARAMETER -> parameters.add(i.id());
        case LABEL -> labels.add(i.id());
        case LOOP_MERGE, SELECTION_MERGE -> merge = Optional.of(i);
        case BRANCH, BRANCH_CONDITIONAL, SWITCH, KILL, RETURN, RETURN_VALUE, UNREACHABLE -> {
          blocks.put(
              labels.getLast(), new BasicBlock(labels.getLast(), List.copyOf(body), merge, i));
          body.clear();
          merge = Optional.empty();
        }
        default -> body.add(checked(i));
      }
    }
    functions.put(id, new Callable(parameters, labels.getFirst()));
    if ("main".equals(names.get(id))) {
      main = id;
    }
  }

  private SpirvInstruction checked(SpirvInstruction i) {
    if (i.op() == Opcode.STORE && definition(i.operand(0)).op() == Opcode.ACCESS_CHAIN) {
      SpirvInstruction chain = definition(i.operand(0));
      if (typeOf(chain.operand(0)).size() > MAX_WRITTEN_SIZE
          && !constants.keySet().containsAll(chain.from(1))) {
        throw new RefusedShader(
            i.line(),
            "an array that is written at a varying index may hold "
                + MAX_WRITTEN_SIZE
                + " numbers at most");
      }
    }
    return i;
  }

  private static String text(List<Integer> words) {
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES * words.size()).order(ByteOrder.LITTLE_ENDIAN);
    words.forEach(bytes::putInt);
    return new String(bytes.array(), StandardCharsets.UTF_8).replace("\0", "");
  }
}
