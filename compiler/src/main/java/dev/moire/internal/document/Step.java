package dev.moire.internal.document;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.tree.Filter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One filter of a document, as text and paths.
 *
 * @param values by parameter, spelt as for {@code -D}; one for an image is a path, and wins over
 *     {@code images}
 * @param images the wires of image parameters
 * @param enabled false for a step that is kept but left out of the picture
 * @param name by which other steps read this one
 * @param compositing if present it is compiled in, whatever its values, so they can change freely
 * @param position of its node in a drawing of the graph
 */
public record Step(
    FilterRef filter,
    Map<String, String> values,
    Map<String, ImageRef> images,
    boolean enabled,
    Optional<String> name,
    Optional<Compositing> compositing,
    Optional<Position> position) {
  /** A place in a drawing, with y down. */
  public record Position(float x, float y) {}

  public Step {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    images = Collections.unmodifiableMap(new LinkedHashMap<>(images));
  }

  /** A filter at its defaults. */
  public static Step of(FilterRef filter) {
    return new Step(
        filter, Map.of(), Map.of(), true, Optional.empty(), Optional.empty(), Optional.empty());
  }

  public Step withFilter(FilterRef value) {
    return new Step(value, values, images, enabled, name, compositing, position);
  }

  public Step withArguments(Map<String, String> newValues, Map<String, ImageRef> newImages) {
    return new Step(filter, newValues, newImages, enabled, name, compositing, position);
  }

  public Step withValue(String parameter, String text) {
    var changed = new LinkedHashMap<>(values);
    changed.put(parameter, text);
    return withArguments(changed, images);
  }

  public Step withImage(String parameter, ImageRef image) {
    var changed = new LinkedHashMap<>(images);
    changed.put(parameter, image);
    return withArguments(without(parameter).values, changed);
  }

  /** The step with a parameter at its default, or unwired. */
  public Step without(String parameter) {
    var otherValues = new LinkedHashMap<>(values);
    var otherImages = new LinkedHashMap<>(images);
    otherValues.remove(parameter);
    otherImages.remove(parameter);
    return withArguments(otherValues, otherImages);
  }

  public Step withEnabled(boolean value) {
    return new Step(filter, values, images, value, name, compositing, position);
  }

  public Step withName(String value) {
    return new Step(filter, values, images, enabled, Optional.of(value), compositing, position);
  }

  public Step withCompositing(Optional<Compositing> value) {
    return new Step(filter, values, images, enabled, name, value, position);
  }

  public Step withPosition(Optional<Position> value) {
    return new Step(filter, values, images, enabled, name, compositing, value);
  }

  /** Changes the compositing, which starts as neutral. */
  public Step composited(UnaryOperator<Compositing> change) {
    return withCompositing(Optional.of(change.apply(compositing.orElse(Compositing.NEUTRAL))));
  }

  /** The wires of the image parameters and of the mask. */
  public List<ImageRef> wires() {
    return Stream.concat(
            images.values().stream(), compositing.flatMap(Compositing::maskImage).stream())
        .toList();
  }

  /** The step with each wire, that of the mask too, replaced. */
  public Step rewired(UnaryOperator<ImageRef> change) {
    var wired = new LinkedHashMap<>(images);
    wired.replaceAll((_, wire) -> change.apply(wire));
    return withArguments(values, wired)
        .withCompositing(
            compositing.map(c -> c.maskImage().map(change).map(c::withMask).orElse(c)));
  }

  /**
   * The wire of the picture that the step works on, which is in its first image parameter that is
   * not fixed. Empty if that is the step before.
   */
  public Optional<ImageRef> mainWire(Filter checked) {
    for (Parameter parameter : checked.parameters()) {
      if (parameter.kind() == Parameter.Kind.IMAGE && !values.containsKey(parameter.name())) {
        ImageRef wire = images.get(parameter.name());
        if (wire == null || !ImageRef.isFixed(wire)) {
          return Optional.ofNullable(wire);
        }
      }
    }
    return Optional.empty();
  }

  /** The image parameter that takes the step before: the first that has no wire. */
  public Optional<Parameter> inlet(Filter checked) {
    return checked.parameters().stream()
        .filter(p -> p.kind() == Parameter.Kind.IMAGE)
        .filter(p -> !images.containsKey(p.name()) && !values.containsKey(p.name()))
        .findFirst();
  }
}
