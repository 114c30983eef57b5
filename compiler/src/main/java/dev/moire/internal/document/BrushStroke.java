package dev.moire.internal.document;

import dev.moire.internal.param.Setting;
import java.util.List;
import java.util.stream.Stream;

/**
 * One stroke of a round brush on a painted mask.
 *
 * @param radius as a share of half the shorter side
 * @param softness the share of the radius over which the brush fades out
 * @param points as shares of the width and height, from the top left
 */
public record BrushStroke(
    float radius, float softness, boolean erases, List<Setting.Point> points) {
  public BrushStroke {
    if (!(radius > 0 && radius <= 4 && softness >= 0 && softness <= 1) || points.isEmpty()) {
      throw new IllegalArgumentException(
          "a stroke needs a point, a radius up to 4 and a softness from 0 to 1");
    }
    points = List.copyOf(points);
  }

  /** The stroke drawn on to a further point. */
  public BrushStroke to(Setting.Point point) {
    return new BrushStroke(
        radius, softness, erases, Stream.concat(points.stream(), Stream.of(point)).toList());
  }
}
