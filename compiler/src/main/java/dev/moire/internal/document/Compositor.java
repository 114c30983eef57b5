package dev.moire.internal.document;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.LibraryProvider;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The filters that apply a {@link Compositing}, one for each kind of mask. A process has each only
 * once, so its code is reused.
 */
public final class Compositor {
  /** The parameters after this one are the mask's own. */
  private static final String OPACITY = "opacity";

  private static final Map<Mask.Kind, Filter> FILTERS = new EnumMap<>(Mask.Kind.class);

  private Compositor() {}

  /** The functions that each {@link #script} needs. */
  public static String functions() {
    return resource("compositing.mm");
  }

  /** The filter for one kind of mask; that for an image also serves a step that has none. */
  public static String script(Mask.Kind kind) {
    return resource("mask-" + Words.of(kind) + ".mm");
  }

  /** The checked {@link #script}. */
  public static synchronized Filter filter(Mask.Kind kind) {
    return FILTERS.computeIfAbsent(
        kind,
        _ ->
            Checker.checkOwn(
                "compositing.mm",
                functions() + script(kind),
                LibraryProvider.required().open(List.of())));
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(Compositor.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The opacity of any step, as a parameter. */
  public static Parameter opacity() {
    return Binder.parameter(filter(Mask.Kind.IMAGE), OPACITY);
  }

  static List<Parameter> maskParameters(Mask.Kind kind) {
    return filter(kind).parameters().stream()
        .dropWhile(p -> !p.name().equals(OPACITY))
        .skip(1)
        .toList();
  }

  /** The filter that applies a compositing. */
  public static Filter filter(Compositing compositing) {
    return filter(compositing.mask().map(Mask::kind).orElse(Mask.Kind.IMAGE));
  }

  /**
   * The keys of each parameter of that filter that is not an image, in order.
   *
   * @throws DocumentException for a bad value
   */
  public static List<Keys> values(Compositing compositing) {
    Mask.Kind kind = compositing.mask().map(Mask::kind).orElse(Mask.Kind.IMAGE);
    List<Keys> values = new ArrayList<>();
    if (kind == Mask.Kind.IMAGE) {
      values.add(constant(compositing.mask().isPresent() ? 1 : 0));
    }
    values.add(constant(List.of(BlendMode.values()).indexOf(compositing.mode())));
    values.add(opacityKeys(compositing.opacity()));
    Map<String, String> given = compositing.mask().map(Mask::values).orElse(Map.of());
    List<String> names = kind.parameters().stream().map(Parameter::name).toList();
    for (String name : given.keySet()) {
      if (!names.contains(name)) {
        throw new DocumentException(
            "this mask has no value '" + name + "'; it has " + String.join(", ", names));
      }
    }
    kind.parameters()
        .forEach(parameter -> values.add(maskKeys(parameter, given.get(parameter.name()))));
    return values;
  }

  static BoundStep node(
      Operand under, Operand result, Optional<Operand> mask, Compositing compositing) {
    Filter filter = filter(compositing);
    List<Operand> operands = new ArrayList<>(List.of(under, result));
    if (compositing.mask().stream().allMatch(given -> given.kind() == Mask.Kind.IMAGE)) {
      operands.add(mask.orElse(new Operand.Nothing()));
    }
    values(compositing).forEach(keys -> operands.add(new Operand.Value(keys)));
    return new BoundStep(filter, List.copyOf(operands));
  }

  private static Keys constant(int number) {
    return Keys.constant(new Setting.Scalar(number));
  }

  private static Keys maskKeys(Parameter parameter, @Nullable String text) {
    try {
      return text == null
          ? Keys.constant(parameter.initial().orElseThrow())
          : Keys.parse(parameter, text);
    } catch (IllegalArgumentException e) {
      throw new DocumentException(
          "bad value for the mask's '" + parameter.name() + "': " + e.getMessage());
    }
  }

  private static Keys opacityKeys(String text) {
    try {
      Keys keys = Keys.parse(opacity(), text);
      for (Keys.Key key : keys.keys()) {
        if (key.value() instanceof Setting.Scalar(float value) && (value < 0 || value > 1)) {
          throw new IllegalArgumentException("it must be from 0 to 1");
        }
      }
      return keys;
    } catch (IllegalArgumentException e) {
      throw new DocumentException("bad opacity '" + text + "': " + e.getMessage());
    }
  }
}
