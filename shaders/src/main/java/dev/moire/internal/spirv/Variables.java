package dev.moire.internal.spirv;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * What each variable holds at the point that is being translated. There is no memory: an index that
 * is not constant is clamped, and chooses among the values of all the elements.
 */
final class Variables {
  /** An index that is known only at run time, over some elements that lie a stride apart. */
  record Choice(Value index, int count, int stride) {}

  /** A part of a variable. */
  record Pointer(int variable, SpirvType type, int offset, List<Choice> choices) {
    static Pointer to(int variable, SpirvType type) {
      return new Pointer(variable, type, 0, List.of());
    }
  }

  /** Up to this many constants are chosen among as fast as a table is read. */
  private static final int SMALL_TABLE = 6;

  private final GlslArithmetic b;
  private Map<Integer, List<Value>> held = new LinkedHashMap<>();

  Variables(GlslArithmetic b) {
    this.b = b;
  }

  List<Value> get(int variable) {
    return requireNonNull(held.get(variable));
  }

  void set(int variable, List<Value> value) {
    held.put(variable, value);
  }

  void forget(int variable) {
    held.remove(variable);
  }

  Map<Integer, List<Value>> snapshot() {
    return new LinkedHashMap<>(held);
  }

  void restore(Map<Integer, List<Value>> snapshot) {
    held = new LinkedHashMap<>(snapshot);
  }

  /** The scalars of some variables, one after another. */
  List<Value> flatten(List<Integer> variables) {
    return variables.stream().flatMap(variable -> get(variable).stream()).toList();
  }

  /** Undoes {@link #flatten}. */
  void assign(List<Integer> variables, List<Value> scalars) {
    int start = 0;
    for (int variable : variables) {
      int end = start + get(variable).size();
      set(variable, scalars.subList(start, end));
      start = end;
    }
  }

  /** Translates both sides of a branch, and joins what they leave in the variables. */
  void branch(Value condition, Runnable then, Runnable otherwise) {
    if (condition instanceof Constant constant) {
      (constant.bits() != 0 ? then : otherwise).run();
      return;
    }
    Map<Integer, List<Value>> before = snapshot();
    Builder.Scope first = side(then);
    Map<Integer, List<Value>> taken = held;
    held = before;
    Builder.Scope second = side(otherwise);
    List<Integer> changed =
        held.keySet().stream()
            .filter(variable -> !get(variable).equals(taken.get(variable)))
            .toList();
    List<Value> firsts =
        changed.stream().flatMap(variable -> requireNonNull(taken.get(variable)).stream()).toList();
    List<Value> seconds = flatten(changed);
    boolean empty = first.statements().isEmpty() && second.statements().isEmpty();
    assign(
        changed,
        empty
            ? IntStream.range(0, firsts.size())
                .mapToObj(i -> b.select(condition, firsts.get(i), seconds.get(i)))
                .toList()
            : b.builder.join(
                condition,
                new Builder.Side(first, firsts),
                new Builder.Side(second, seconds),
                false));
  }

  /** Translates into a block that is not yet part of the procedure, and may never be. */
  Builder.Scope side(Runnable contents) {
    return b.builder
        .side(
            () -> {
              contents.run();
              return List.of();
            })
        .scope();
  }

  Pointer part(Pointer whole, Value index) {
    SpirvType type = whole.type;
    Value safe =
        type instanceof SpirvType.Repeated all ? b.clamp(index, 0, all.count() - 1) : index;
    if (safe instanceof Constant constant) {
      int number = (int) constant.bits();
      return new Pointer(
          whole.variable, type.part(number), whole.offset + type.offset(number), whole.choices);
    }
    List<Choice> choices = new ArrayList<>(whole.choices);
    choices.add(new Choice(safe, ((SpirvType.Repeated) type).count(), type.offset(1)));
    return new Pointer(whole.variable, type.part(0), whole.offset, choices);
  }

  List<Value> load(Pointer pointer) {
    List<Value> whole = get(pointer.variable);
    return pointer.choices.isEmpty() && pointer.type.size() == whole.size()
        ? whole
        : IntStream.range(0, pointer.type.size())
            .mapToObj(i -> scalar(whole, pointer.offset + i, pointer.choices))
            .toList();
  }

  void store(Pointer pointer, List<Value> value) {
    if (pointer.choices.isEmpty() && value.size() == get(pointer.variable).size()) {
      set(pointer.variable, List.copyOf(value));
      return;
    }
    List<Value> whole = new ArrayList<>(get(pointer.variable));
    write(whole, pointer.offset, pointer.choices, GlslArithmetic.TRUE, value);
    set(pointer.variable, whole);
  }

  private Value scalar(List<Value> whole, int offset, List<Choice> choices) {
    if (choices.isEmpty()) {
      return whole.get(offset);
    }
    Choice choice = choices.getFirst();
    List<Choice> rest = choices.subList(1, choices.size());
    return pick(
        b,
        IntStream.range(0, choice.count)
            .mapToObj(i -> scalar(whole, offset + i * choice.stride, rest))
            .toList(),
        choice.index);
  }

  private void write(
      List<Value> whole, int offset, List<Choice> choices, Value chosen, List<Value> value) {
    if (choices.isEmpty()) {
      for (int i = 0; i < value.size(); i++) {
        whole.set(offset + i, b.select(chosen, value.get(i), whole.get(offset + i)));
      }
      return;
    }
    Choice choice = choices.getFirst();
    for (int i = 0; i < choice.count; i++) {
      write(
          whole,
          offset + i * choice.stride,
          choices.subList(1, choices.size()),
          b.and(chosen, b.eq(choice.index, i)),
          value);
    }
  }

  /** The candidate at an index that is in range. */
  static Value pick(GlslArithmetic b, List<Value> candidates, Value index) {
    if (index instanceof Constant constant) {
      return candidates.get((int) constant.bits());
    }
    if (candidates.size() > SMALL_TABLE
        && candidates.stream().allMatch(c -> c instanceof Constant && c.kind() != Kind.BOOL)) {
      return b.builder.entry(table(candidates), index);
    }
    // Each bit of the index halves the candidates.
    List<Value> left = candidates;
    for (int bit = 1; left.size() > 1; bit *= 2) {
      Value odd = b.ne(b.and(index, bit), 0);
      List<Value> halved = new ArrayList<>();
      for (int i = 0; i < left.size(); i += 2) {
        halved.add(i + 1 < left.size() ? b.select(odd, left.get(i + 1), left.get(i)) : left.get(i));
      }
      left = halved;
    }
    return left.getFirst();
  }

  /** Tables of one name are one table, so the name is a digest of the entries. */
  private static Operation.Table table(List<Value> constants) {
    List<Constant> entries = new ArrayList<>();
    constants.forEach(constant -> entries.add((Constant) constant));
    while (Integer.bitCount(entries.size()) > 1) {
      entries.add(entries.getLast());
    }
    return new Operation.Table(
        "array_" + UUID.nameUUIDFromBytes(entries.toString().getBytes(StandardCharsets.UTF_8)),
        entries);
  }
}
