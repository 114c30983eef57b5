package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Field;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The fields that place a TIFF image on a map. */
final class GeoTiff {
  private static final int PIXEL_SCALE = 33550;
  private static final int TIE_POINTS = 33922;
  private static final int TRANSFORMATION = 34264;
  private static final int KEYS = 34735;
  private static final int DOUBLE = 12;
  private static final int RASTER_TYPE = 1025;
  private static final int PIXEL_IS_POINT = 2;
  private static final Set<Integer> ALL =
      Set.of(PIXEL_SCALE, TIE_POINTS, TRANSFORMATION, KEYS, 34736, 34737);

  private GeoTiff() {}

  static Directory in(Directory tags) {
    return new Directory(tags.keeping(ALL::contains).fields(), Map.of());
  }

  /** The fields for the same ground with so many times the pixels across and down. */
  static Directory scaled(Directory tags, double across, double down) {
    if (across == 1 && down == 1) {
      return tags;
    }
    double[] factors = {across, down};
    // Where whole coordinates are the centres of pixels, scaling is about the point -0.5.
    double half = countsFromCentres(tags) ? 0.5 : 0;
    Directory scaled = change(tags, PIXEL_SCALE, (v, i) -> i < 2 ? v[i] / factors[i] : v[i]);
    scaled =
        change(
            scaled, TIE_POINTS, (v, i) -> i % 6 < 2 ? (v[i] + half) * factors[i % 6] - half : v[i]);
    return change(
        scaled,
        TRANSFORMATION,
        (v, i) ->
            switch (i % 4) {
              case 0, 1 -> v[i] / factors[i % 4];
              case 3 -> v[i] + half * (v[i - 3] * (1 / across - 1) + v[i - 2] * (1 / down - 1));
              default -> v[i];
            });
  }

  private static boolean countsFromCentres(Directory tags) {
    Field keys = tags.field(KEYS).orElse(Field.of(Field.SHORT));
    return IntStream.range(1, keys.count() / 4)
        .anyMatch(
            key -> keys.word(4 * key) == RASTER_TYPE && keys.word(4 * key + 3) == PIXEL_IS_POINT);
  }

  private interface Change {
    double of(double[] values, int index);
  }

  private static Directory change(Directory tags, int tag, Change change) {
    Optional<Field> field = tags.field(tag).filter(found -> found.type() == DOUBLE);
    if (field.isEmpty()) {
      return tags.without(tag);
    }
    double[] values = new double[field.get().count()];
    Arrays.setAll(values, i -> Double.longBitsToDouble(field.get().word(i)));
    long[] changed = new long[values.length];
    Arrays.setAll(changed, i -> Double.doubleToLongBits(change.of(values, i)));
    return tags.with(tag, Field.of(DOUBLE, changed));
  }
}
