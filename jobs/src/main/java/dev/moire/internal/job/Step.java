package dev.moire.internal.job;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One filter of a chain, as text and paths.
 *
 * @param values by parameter, spelt as for {@code -D}; these win over {@code images}
 * @param images the files of image parameters that get neither an input nor the step before
 * @param enabled false for a step that is kept but left out of the picture
 */
public record Step(
    FilterRef filter, Map<String, String> values, Map<String, Path> images, boolean enabled) {
  public Step {
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    images = Collections.unmodifiableMap(new LinkedHashMap<>(images));
  }

  /** A filter at its defaults. */
  public static Step of(FilterRef filter) {
    return new Step(filter, Map.of(), Map.of(), true);
  }

  public Step withValue(String name, String text) {
    var changed = new LinkedHashMap<>(values);
    changed.put(name, text);
    return new Step(filter, changed, images, enabled);
  }
}
