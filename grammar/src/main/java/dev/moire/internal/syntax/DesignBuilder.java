package dev.moire.internal.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the nodes, wires and properties of a composition in its S-expression. */
final class DesignBuilder {
  private static final String FORM =
      "a composition reads: (design (node :name \"n\" :type \"twirl\") :name \"mine\" :root \"n\")";
  private static final String WIRE_FORM =
      "input slots read: :input-slots ((\"in\" \"node\" \"out\"))";

  private final Source source;

  DesignBuilder(Source source) {
    this.source = source;
  }

  Design design(Datum datum) throws ScriptException {
    List<Datum> items = itemsAfter("design", datum);
    List<Design.Part> parts = new ArrayList<>();
    while (parts.size() < items.size() && items.get(parts.size()) instanceof Datum.Group node) {
      parts.add(part(node));
    }
    Map<String, Datum> properties = properties(items.subList(parts.size(), items.size()));
    return new Design(
        required(properties, ":name", datum),
        required(properties, ":root", datum),
        List.copyOf(parts));
  }

  private Design.Part part(Datum node) throws ScriptException {
    Map<String, Datum> properties = properties(itemsAfter("node", node));
    List<Design.Wire> wires = new ArrayList<>();
    Datum slots = properties.get(":input-slots");
    if (slots != null) {
      if (!(slots instanceof Datum.Group group)) {
        throw error(slots, "expected a list of input slots", WIRE_FORM);
      }
      for (Datum slot : group.items()) {
        wires.add(wire(slot));
      }
    }
    return new Design.Part(
        required(properties, ":name", node),
        required(properties, ":type", node),
        List.copyOf(wires),
        notes(properties.get(":aux")));
  }

  /** They cannot change the picture, so none is an error. */
  private static Map<String, String> notes(@Nullable Datum aux) {
    Map<String, String> notes = new HashMap<>();
    List<Datum> items = aux instanceof Datum.Group group ? group.items() : List.of();
    for (int i = 0; i + 1 < items.size(); i += 2) {
      if (items.get(i) instanceof Datum.Atom key) {
        switch (items.get(i + 1)) {
          case Datum.Atom value -> notes.put(key.text(), value.text());
          case Datum.Text value -> notes.put(key.text(), value.value());
          case Datum.Group _ -> {}
        }
      }
    }
    return Map.copyOf(notes);
  }

  private Design.Wire wire(Datum slot) throws ScriptException {
    if (!(slot instanceof Datum.Group group) || group.items().size() != 3) {
      throw error(slot, "expected a parameter, a node and \"out\"", WIRE_FORM);
    }
    List<Datum> items = group.items();
    if (!string(items.get(2)).text().equals("out")) {
      throw error(items.get(2), "a node's only output is \"out\"", WIRE_FORM);
    }
    return new Design.Wire(string(items.get(0)), string(items.get(1)));
  }

  private List<Datum> itemsAfter(String head, Datum datum) throws ScriptException {
    if (datum instanceof Datum.Group(_, List<Datum> items)
        && !items.isEmpty()
        && items.getFirst() instanceof Datum.Atom atom
        && atom.text().equals(head)) {
      return items.subList(1, items.size());
    }
    throw error(datum, "expected '(" + head + "'", FORM);
  }

  private Map<String, Datum> properties(List<Datum> items) throws ScriptException {
    Map<String, Datum> properties = new HashMap<>();
    for (int i = 0; i < items.size(); i += 2) {
      if (!(items.get(i) instanceof Datum.Atom key) || !key.text().startsWith(":")) {
        throw error(items.get(i), "expected a property such as :name", FORM);
      }
      if (i + 1 == items.size()) {
        throw error(key, "the property " + Diagnostic.quote(key.text()) + " has no value", FORM);
      }
      properties.putIfAbsent(key.text(), items.get(i + 1));
    }
    return properties;
  }

  private Word required(Map<String, Datum> properties, String key, Datum owner)
      throws ScriptException {
    Datum value = properties.get(key);
    if (value == null) {
      throw error(owner, "the property " + key + " is missing", FORM);
    }
    return string(value);
  }

  private Word string(Datum datum) throws ScriptException {
    if (datum instanceof Datum.Text text) {
      return new Word(text.span(), text.value());
    }
    throw error(datum, "expected a string in double quotes", "");
  }

  private ScriptException error(Datum datum, String message, String hint) {
    return new ScriptException(Diagnostic.error(source, datum.span(), message, hint));
  }
}
