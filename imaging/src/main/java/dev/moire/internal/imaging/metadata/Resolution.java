package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import java.util.Optional;

/** Pixels per inch, across and down. */
public record Resolution(double x, double y) {
  public static final double CENTIMETRE = 1 / 2.54;
  public static final double METRE = 100 / 2.54;
  private static final double MOST = 1e6;

  /** From pixels per a unit of so many inches, to a tenth; empty if they are nonsense. */
  public static Optional<Resolution> per(double unit, double x, double y) {
    var dpi = new Resolution(Math.rint(x / unit * 10) / 10, Math.rint(y / unit * 10) / 10);
    return Math.min(dpi.x, dpi.y) > 0 && Math.max(dpi.x, dpi.y) < MOST
        ? Optional.of(dpi)
        : Optional.empty();
  }

  static Optional<Resolution> in(Directory tags) {
    int unit = (int) tags.number(Tag.RESOLUTION_UNIT, 2);
    return unit == 1
        ? Optional.empty()
        : per(
            unit == 3 ? CENTIMETRE : 1,
            tags.number(Tag.X_RESOLUTION, 0),
            tags.number(Tag.Y_RESOLUTION, 0));
  }

  Resolution turned(Orientation orientation) {
    return orientation.swapsAxes() ? new Resolution(/* x= */ y, /* y= */ x) : this;
  }

  Directory addTo(Directory tags) {
    return tags.with(Tag.X_RESOLUTION, Field.of(Field.RATIONAL, Math.round(x * 10), 10))
        .with(Tag.Y_RESOLUTION, Field.of(Field.RATIONAL, Math.round(y * 10), 10))
        .with(Tag.RESOLUTION_UNIT, Field.of(Field.SHORT, 2));
  }
}
