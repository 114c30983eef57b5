package dev.moire.internal.document;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.param.Setting;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.Optional;

/** Cuts whole pixels off the sides of a picture. */
final class Window {
  private static final Filter FILTER =
      Checker.checkOwn(
          "window",
          """
          stretched filter window (stretched image in, point scale, point shift)
            in(clamp(xy * scale + shift, -1, 1))
          end
          """,
          Library.EMPTY);

  private Window() {}

  /**
   * The middle of a picture that is drawn on a larger canvas. Its layer names its time, so that the
   * planner keeps it even if its filter changes nothing: that step is where the image is resized.
   */
  static Picture middle(Picture picture, Size canvas, Size kept, float time) {
    var scale =
        new Setting.Point(
            scale(canvas.width(), kept.width()), scale(canvas.height(), kept.height()));
    var shift =
        new Setting.Point(
            -shift(canvas.width(), kept.width()), shift(canvas.height(), kept.height()));
    return new Picture.Closure(
        FILTER,
        List.of(
            new Picture.OnCanvas(new Picture.Layer(picture, Optional.of(time)), canvas.canvas()),
            new Argument.Plain(scale),
            new Argument.Plain(shift)));
  }

  /** The positions -1 and 1 are the centres of the outer pixels. */
  private static float scale(int whole, int kept) {
    return (kept - 1f) / Math.max(1, whole - 1);
  }

  /** Half a pixel, if an odd number of them goes. */
  private static float shift(int whole, int kept) {
    return (float) ((whole - kept) % 2) / Math.max(1, whole - 1);
  }
}
