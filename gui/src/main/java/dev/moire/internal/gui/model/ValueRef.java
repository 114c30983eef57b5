package dev.moire.internal.gui.model;

import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Compositor;
import dev.moire.internal.document.Keys;
import dev.moire.internal.document.Step;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One value of a project that is not an image, with the ways to read it, change it and key it. */
public record ValueRef(String step, Owner owner, Parameter parameter) {
  /** What the parameter belongs to. */
  public enum Owner {
    FILTER,
    OPACITY,
    MASK
  }

  /** Keys nearer than this are at one time. */
  private static final float SAME_TIME = 0.0005f;

  public static ValueRef opacityOf(String step) {
    return new ValueRef(step, Owner.OPACITY, Compositor.opacity());
  }

  public static List<ValueRef> ofFilter(String step, List<Parameter> parameters) {
    return parameters.stream()
        .filter(p -> p.kind() != Parameter.Kind.IMAGE)
        .map(p -> new ValueRef(step, Owner.FILTER, p))
        .toList();
  }

  public static List<ValueRef> ofMask(Step step) {
    return step.compositing().flatMap(Compositing::mask).stream()
        .flatMap(mask -> mask.kind().parameters().stream())
        .map(p -> new ValueRef(Project.nameOf(step), Owner.MASK, p))
        .toList();
  }

  /** Tells it from the other values of its step, in the ids of controls. */
  public String id() {
    return switch (owner) {
      case FILTER -> parameter.name();
      case OPACITY -> "step-opacity";
      case MASK -> "mask-" + parameter.name();
    };
  }

  /** Such as "Blur: mask radius". */
  public String title() {
    return Labels.of(step)
        + ": "
        + (owner == Owner.MASK ? "mask " : "")
        + Labels.of(parameter.name()).toLowerCase(Locale.ROOT);
  }

  private Optional<String> text(Project project) {
    return project
        .find(step)
        .flatMap(
            found ->
                switch (owner) {
                  case FILTER -> Optional.ofNullable(found.values().get(parameter.name()));
                  case OPACITY ->
                      found
                          .compositing()
                          .map(Compositing::opacity)
                          .filter(text -> !text.equals(Compositing.NEUTRAL.opacity()));
                  case MASK ->
                      found
                          .compositing()
                          .flatMap(Compositing::mask)
                          .map(mask -> mask.values().get(parameter.name()));
                });
  }

  private Project withText(Project project, Optional<String> text) {
    UnaryOperator<Map<String, String>> change =
        old -> {
          Map<String, String> next = new LinkedHashMap<>(old);
          text.ifPresentOrElse(
              given -> next.put(parameter.name(), given), () -> next.remove(parameter.name()));
          return next;
        };
    return project.withStep(
        step,
        old ->
            switch (owner) {
              case FILTER -> old.withArguments(change.apply(old.values()), old.images());
              case OPACITY ->
                  old.composited(c -> c.withOpacity(text.orElse(Compositing.NEUTRAL.opacity())));
              case MASK ->
                  old.composited(
                      c ->
                          c.withMask(
                              c.mask().map(mask -> mask.withValues(change.apply(mask.values())))));
            });
  }

  /** Empty if there is no text, or the parameter as it is now declared cannot take it. */
  static Optional<Keys> parse(Parameter parameter, @Nullable String text) {
    try {
      return Optional.ofNullable(text).map(given -> Keys.parse(parameter, given));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private Optional<Keys> parsed(Project project) {
    return text(project).flatMap(text -> parse(parameter, text));
  }

  public boolean isSet(Project project) {
    return parsed(project).isPresent();
  }

  public Setting at(Project project, float time) {
    return parsed(project)
        .map(keys -> keys.at(time, project.document().setup().easing()))
        .or(parameter::initial)
        .orElseThrow();
  }

  /** None for a value that stays the same. */
  public List<Keys.Key> keys(Project project) {
    return parsed(project)
        .filter(Keys::isAnimated)
        .map(keys -> keys.keys().stream().distinct().toList())
        .orElse(List.of());
  }

  public Optional<Keys.Key> keyAt(Project project, float time) {
    return keys(project).stream()
        .filter(key -> Math.abs(key.time() - time) < SAME_TIME)
        .findFirst();
  }

  public Project reset(Project project) {
    return withText(project, Optional.empty());
  }

  /**
   * Sets the value or, if it has keys, the key at a time.
   *
   * @throws IllegalArgumentException if the value cannot be had
   */
  public Project set(Project project, float time, Setting value) {
    if (owner == Owner.OPACITY
        && value instanceof Setting.Scalar(float share)
        && (share < 0 || share > 1)) {
      throw new IllegalArgumentException("The opacity must be from 0 to 1");
    }
    return keys(project).isEmpty()
        ? withText(project, Optional.of(SettingText.format(parameter, value)))
        : withKey(project, time, value);
  }

  /** Removes the key at a time, or else adds one there that changes nothing. */
  public Project toggleKey(Project project, float time) {
    float within = Math.clamp(time, 0, 1);
    return keyAt(project, within)
        .map(key -> without(project, key))
        .orElseGet(() -> withKey(project, within, at(project, within)));
  }

  private Project withKey(Project project, float time, Setting value) {
    float within = Math.clamp(time, 0, 1);
    Optional<Keys.Key> old = keyAt(project, within);
    var key =
        new Keys.Key(value, old.map(Keys.Key::time).orElse(within), old.flatMap(Keys.Key::easing));
    return replace(project, old.orElse(key), key);
  }

  /** Puts a key in the place of another. */
  public Project replace(Project project, Keys.Key old, Keys.Key next) {
    List<Keys.Key> keys = new ArrayList<>(keys(project));
    keys.set(indexOrEnd(keys, old), next);
    keys.sort(Comparator.comparingDouble(Keys.Key::time));
    return withKeys(project, keys);
  }

  private static int indexOrEnd(List<Keys.Key> keys, Keys.Key key) {
    if (!keys.contains(key)) {
      keys.add(key);
    }
    return keys.indexOf(key);
  }

  /** The value of the last key stays when that key goes. */
  public Project without(Project project, Keys.Key key) {
    List<Keys.Key> rest = keys(project).stream().filter(other -> !other.equals(key)).toList();
    return rest.isEmpty()
        ? withText(project, Optional.of(SettingText.format(parameter, key.value())))
        : withKeys(project, rest);
  }

  /** A lone key is written twice, since one value alone has no time. */
  private Project withKeys(Project project, List<Keys.Key> keys) {
    String text =
        new Keys(
                parameter.kind(),
                keys.size() == 1 ? List.of(keys.getFirst(), keys.getFirst()) : keys)
            .text(parameter);
    if (parse(parameter, text).isEmpty()) {
      throw new IllegalArgumentException("Each key needs as many points as the others");
    }
    return withText(project, Optional.of(text));
  }
}
