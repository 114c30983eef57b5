package dev.moire.internal.library;

import static java.lang.Math.PI;
import static java.lang.Math.asin;
import static java.lang.Math.atan2;
import static java.lang.Math.cos;
import static java.lang.Math.hypot;
import static java.lang.Math.sin;
import static java.lang.Math.sqrt;

import dev.moire.internal.imaging.Rgba;

/** A unit vector to the right, upwards and forwards. */
record Direction(double x, double y, double z) {
  static Direction of(double longitude, double latitude) {
    return new Direction(
        sin(longitude) * cos(latitude), sin(latitude), cos(longitude) * cos(latitude));
  }

  /**
   * A panorama whose colours are their own directions, so a view tells where each pixel is from.
   */
  static Raster panorama(int width) {
    return Raster.painted(
        width,
        width / 2,
        (column, row) -> {
          double step = 2 * PI / width;
          Direction d = of((column + 0.5) * step - PI, PI / 2 - (row + 0.5) * step);
          return Raster.colour((d.x + 1) / 2, (d.y + 1) / 2, (d.z + 1) / 2, 1);
        });
  }

  /** Reads a colour of {@link #panorama}. */
  static Direction shownBy(Rgba c) {
    double x = 2 * c.red() - 1;
    double y = 2 * c.green() - 1;
    double z = 2 * c.blue() - 1;
    double length = sqrt(x * x + y * y + z * z);
    return new Direction(x / length, y / length, z / length);
  }

  double longitude() {
    return atan2(x, z);
  }

  double latitude() {
    return asin(y);
  }

  double distance(Direction other) {
    return hypot(hypot(x - other.x, y - other.y), z - other.z);
  }
}
