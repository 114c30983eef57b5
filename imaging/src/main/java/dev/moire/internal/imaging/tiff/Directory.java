package dev.moire.internal.imaging.tiff;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Fields by tag, and the directories (EXIF, GPS) that further tags point to. Immutable. */
public record Directory(Map<Integer, Field> fields, Map<Integer, Directory> children) {
  public static final Directory EMPTY = new Directory(Map.of(), Map.of());

  public Directory {
    fields = Map.copyOf(fields);
    children = Map.copyOf(children);
  }

  public boolean isEmpty() {
    return fields.isEmpty() && children.isEmpty();
  }

  public Optional<Field> field(int tag) {
    return Optional.ofNullable(fields.get(tag));
  }

  public double number(int tag, double otherwise) {
    Field field = fields.get(tag);
    return field == null ? otherwise : field.number();
  }

  public Directory child(int tag) {
    return children.getOrDefault(tag, EMPTY);
  }

  public Directory with(int tag, Field field) {
    var changed = new HashMap<>(fields);
    changed.put(tag, field);
    return new Directory(changed, children);
  }

  /** With the child replaced, or removed if the new one is empty. */
  public Directory withChild(int tag, Directory child) {
    var changed = new HashMap<>(children);
    if (child.isEmpty()) {
      changed.remove(tag);
    } else {
      changed.put(tag, child);
    }
    return new Directory(fields, changed);
  }

  public Directory without(int tag) {
    return keeping(other -> other != tag);
  }

  /** With only some of its own fields, and all its children. */
  public Directory keeping(IntPredicate tags) {
    var changed = new HashMap<>(fields);
    changed.keySet().removeIf(tag -> !tags.test(tag));
    return new Directory(changed, children);
  }
}
