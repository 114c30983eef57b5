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
   * to halve the image once more. Only the first halving, which saves most, may leave it less.
   */
  private static final double FIRST_HALVING = 2.8;

  private ReducedDecoding() {}

  static int most(OpenDocument open, ImageHeader input) {
    if (!isAllowed(open.document())) {
      return 1;
    }
    var full = new Size(input.width(), input.height());
    Size output = open.outputSize(full);
    double ratio =
        Math.min((double) full.width() / output.width(), (double) full.height() / output.height());
    return (int) Math.max(ratio / 2, ratio >= FIRST_HALVING ? 2 : 1);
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
