package dev.moire.internal.program;

import dev.moire.internal.param.Setting;
import dev.moire.internal.param.Tables;
import dev.moire.internal.tree.Filter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lays the tables of a frame's curves and gradients end to end. First comes the table of zeros that
 * an unassigned one reads, then those that scripts spell out, whose offsets are compiled in, and
 * then those of the arguments.
 */
public final class TableLayout {
  private final Map<Setting, Integer> offsets = new LinkedHashMap<>();
  private int words = 4 * Tables.ENTRIES;

  /** For a picture with these filters, in the order of {@link Term#filters}. */
  public TableLayout(List<Filter> filters) {
    filters.forEach(filter -> filter.tables().forEach(this::offsetOf));
  }

  /** The offset of a table, which is added if it is new. */
  public int offsetOf(Setting table) {
    Integer known = offsets.putIfAbsent(table, words);
    if (known != null) {
      return known;
    }
    int offset = words;
    words += table instanceof Setting.Curve ? Tables.ENTRIES : 4 * Tables.ENTRIES;
    return offset;
  }

  /** The curve or gradient whose table is at an offset. */
  Optional<Setting> at(int offset) {
    return offsets.entrySet().stream()
        .filter(e -> e.getValue() == offset)
        .map(Map.Entry::getKey)
        .findFirst();
  }

  float[] entries() {
    float[] all = new float[words];
    offsets.forEach(
        (setting, offset) -> {
          float[] table =
              setting instanceof Setting.Curve curve
                  ? Tables.of(curve)
                  : Tables.of((Setting.Gradient) setting);
          System.arraycopy(table, 0, all, offset, table.length);
        });
    return all;
  }
}
