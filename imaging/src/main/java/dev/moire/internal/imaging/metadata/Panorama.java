package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.colour.Matrix;
import dev.moire.internal.imaging.metadata.XmpProperty.Namespace;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Where an image lies in an equirectangular panorama, by its GPano tags: its left and top edges,
 * its width and its height, each as a share of the whole panorama's.
 */
public record Panorama(double left, double top, double width, double height) {
  private static final String LEFT = "CroppedAreaLeftPixels";
  private static final String TOP = "CroppedAreaTopPixels";
  private static final String WIDTH = "CroppedAreaImageWidthPixels";
  private static final String HEIGHT = "CroppedAreaImageHeightPixels";
  private static final String FULL_WIDTH = "FullPanoWidthPixels";
  private static final String FULL_HEIGHT = "FullPanoHeightPixels";
  private static final List<String> POSE =
      List.of("PoseHeadingDegrees", "PosePitchDegrees", "PoseRollDegrees");

  public boolean isPartial() {
    return width < 1 || height < 1;
  }

  /** The width of the whole panorama, where the image has this many pixels. */
  public int wholeWidth(int own) {
    return Math.clamp(Math.round(own / width), 1, Rows.LONGEST);
  }

  public int wholeHeight(int own) {
    return Math.clamp(Math.round(own / height), 1, Rows.LONGEST);
  }

  static Optional<Panorama> in(Xmp xmp) {
    if (!xmp.text(Namespace.PANORAMA, "ProjectionType")
        .orElse("")
        .strip()
        .equalsIgnoreCase("equirectangular")) {
      return Optional.empty();
    }
    double across = number(xmp, FULL_WIDTH);
    double down = number(xmp, FULL_HEIGHT) > 0 ? number(xmp, FULL_HEIGHT) : across / 2;
    var part =
        new Panorama(
            number(xmp, LEFT) / across,
            number(xmp, TOP) / down,
            number(xmp, WIDTH) / across,
            number(xmp, HEIGHT) / down);
    boolean sound =
        part.width > 0
            && part.width <= 1
            && part.height > 0
            && part.height <= 1
            && Math.abs(part.left) <= 1
            && Math.abs(part.top) <= 1;
    return Optional.of(sound ? part : new Panorama(0, 0, 1, 1));
  }

  /** Makes the tags true of the same picture at another scale. */
  static void scale(Xmp xmp, double factor) {
    for (String name : List.of(LEFT, TOP, WIDTH, HEIGHT, FULL_WIDTH, FULL_HEIGHT)) {
      xmp.number(Namespace.PANORAMA, name)
          .ifPresent(pixels -> set(xmp, name, Math.round(pixels * factor)));
    }
  }

  static void remove(Xmp xmp) {
    xmp.remove(Panorama::isTag);
  }

  /** Makes the tags true of a whole sphere of this size. */
  static void makeWhole(Xmp xmp, int width, int height, Optional<Matrix> turn) {
    // A turn says nothing of north if the source did not.
    Optional<Matrix> pose =
        POSE.stream().anyMatch(name -> xmp.number(Namespace.PANORAMA, name).isPresent())
            ? turn.map(pose(xmp)::times)
            : Optional.empty();
    if (turn.isEmpty() || turn.get().distance(Matrix.IDENTITY) > 1e-3) {
      xmp.remove(
          tag -> isTag(tag) && (POSE.contains(tag.name()) || tag.name().startsWith("InitialView")));
      pose.ifPresent(matrix -> setPose(xmp, matrix));
    }
    xmp.remove(tag -> isTag(tag) && tag.name().startsWith("LargestValid"));
    set(xmp, "ProjectionType", "equirectangular");
    xmp.offer(XmpProperty.of(Namespace.PANORAMA, "UsePanoramaViewer", "True"));
    set(xmp, LEFT, 0);
    set(xmp, TOP, 0);
    set(xmp, WIDTH, width);
    set(xmp, HEIGHT, height);
    set(xmp, FULL_WIDTH, width);
    set(xmp, FULL_HEIGHT, height);
  }

  /** From the picture's axes to east, north and up: Rz(-heading) Rx(pitch) Ry(roll). */
  private static Matrix pose(Xmp xmp) {
    double[] sin = new double[3];
    double[] cos = new double[3];
    Arrays.setAll(sin, i -> Math.sin(Math.toRadians(number(xmp, POSE.get(i)))));
    Arrays.setAll(cos, i -> Math.cos(Math.toRadians(number(xmp, POSE.get(i)))));
    return new Matrix(cos[0], sin[0], 0, -sin[0], cos[0], 0, 0, 0, 1)
        .times(new Matrix(1, 0, 0, 0, cos[1], -sin[1], 0, sin[1], cos[1]))
        .times(new Matrix(cos[2], 0, sin[2], 0, 1, 0, -sin[2], 0, cos[2]));
  }

  private static void setPose(Xmp xmp, Matrix m) {
    // Looking straight up or down, a roll is a change of heading.
    boolean upright = Math.abs(m.at(2, 1)) > 1 - 1e-8;
    double heading =
        upright ? Math.atan2(-m.at(1, 0), m.at(0, 0)) : Math.atan2(m.at(0, 1), m.at(1, 1));
    set(xmp, POSE.get(0), Math.floorMod(hundredths(heading), 36000) / 100.0);
    set(xmp, POSE.get(1), hundredths(Math.asin(Math.clamp(m.at(2, 1), -1, 1))) / 100.0);
    set(xmp, POSE.get(2), upright ? 0 : hundredths(Math.atan2(-m.at(2, 0), m.at(2, 2))) / 100.0);
  }

  private static int hundredths(double radians) {
    return (int) Math.round(Math.toDegrees(radians) * 100);
  }

  private static boolean isTag(XmpProperty property) {
    return property.namespace().address().equals(Namespace.PANORAMA.address());
  }

  private static double number(Xmp xmp, String name) {
    return xmp.number(Namespace.PANORAMA, name).orElse(0);
  }

  private static void set(Xmp xmp, String name, Object value) {
    xmp.set(XmpProperty.of(Namespace.PANORAMA, name, value.toString()));
  }
}
