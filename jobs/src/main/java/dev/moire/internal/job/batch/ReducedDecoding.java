package dev.moire.internal.job.batch;

import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Size;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.imaging.read.ImageHeader;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.scene.Alignment;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Rounding;

/**
 * Says how much smaller an input may be decoded, if all that a document does with it is shrink it.
 */
final class ReducedDecoding {
  /**
   * The decoder's own reduction is little better than a box filter, so the Lanczos filter is left
   * to shrink the image at least this much. With 1.5, a zone plate shows ten times as much
   * aliasing.
   */
  private static final double LEFT_TO_LANCZOS = 2;

  private ReducedDecoding() {}

  static int most(OpenDocument open, ImageHeader input) {
    if (!isAllowed(open.document())) {
      return 1;
    }
    var full = new Size(input.width(), input.height());
    Size output = open.outputSize(full);
    double ratio =
        Math.min((double) full.width() / output.width(), (double) full.height() / output.height());
    return (int) Math.max(1, ratio / LEFT_TO_LANCZOS);
  }

  private static boolean isAllowed(BoundDocument document) {
    RenderSettings settings = document.setup().frameSettings();
    return settings.alignment() == Alignment.EDGES
        && settings.sampling() == Sampling.AUTO
        && settings.rounding() == Rounding.BOUNDED
        && !settings.linear()
        && document.keepsGeometry();
  }
}
