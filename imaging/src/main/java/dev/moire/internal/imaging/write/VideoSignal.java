package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.video.ColourTags;
import dev.moire.internal.imaging.video.Ratio;
import dev.moire.internal.imaging.video.RawFormat;
import dev.moire.internal.imaging.video.RawLayout;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The samples that a video is written in. They keep the range, the colour tags and the depth of a
 * source video. Frames from anything else become sRGB in BT.709's limited range.
 */
record VideoSignal(RawFormat format, AnimationSink.Intake intake) {
  /**
   * Chooses the samples for a codec.
   *
   * @param storing gives the layout in which the codec takes frames that had another
   */
  static VideoSignal of(
      AnimationSettings settings, UnaryOperator<RawLayout> storing, boolean lossless) {
    Optional<RawFormat> source = settings.origin().flatMap(origin -> origin.clip().format());
    ColourSpace own = settings.metadata().colourSpace();
    boolean converts = settings.profile().isPresent() || settings.metadata().isStripped();
    Optional<RawFormat> kept =
        source.filter(
            format ->
                format.tags().space().resembles(own)
                    && (!converts || own.resembles(ColourSpace.SRGB)));
    RawLayout layout = storing.apply(wanted(settings, source, lossless));
    boolean exact =
        lossless && !layout.isRgb() && kept.filter(format -> !format.layout().isRgb()).isPresent();
    return new VideoSignal(
        new RawFormat(
            settings.width(),
            settings.height(),
            layout,
            tags(settings, kept, layout),
            source.map(RawFormat::pixelShape).orElse(Ratio.ONE)),
        new AnimationSink.Intake(
            layout.depth(), kept.isPresent() ? own : ColourSpace.SRGB, layout.alpha(), exact));
  }

  private static RawLayout wanted(
      AnimationSettings settings, Optional<RawFormat> source, boolean lossless) {
    boolean deep = lossless && settings.metadata().depth() != PixelFormat.U8;
    RawLayout own =
        source
            .map(RawFormat::layout)
            .orElse(new RawLayout(RawLayout.Planes.RGB, deep ? 16 : 8, true));
    int bits =
        settings
            .depth()
            .map(depth -> depth == PixelFormat.U8 ? 8 : Math.max(own.bits(), 10))
            .orElse(own.bits());
    return new RawLayout(own.planes(), bits, own.alpha());
  }

  private static ColourTags tags(
      AnimationSettings settings, Optional<RawFormat> kept, RawLayout layout) {
    ColourTags tags = kept.map(RawFormat::tags).orElse(ColourTags.BT709);
    if (layout.isRgb()) {
      return tags.withMatrix(ColourTags.IDENTITY, true);
    } else if (kept.isEmpty()) {
      return tags;
    } else if (kept.get().layout().isRgb()) {
      return tags.withMatrix(ColourTags.BT709.matrix(), false);
    }
    // A matrix that was only guessed has to be stated if the new size would give another guess.
    int matrix = tags.matrixAt(kept.get().width(), kept.get().height());
    return matrix == tags.matrixAt(settings.width() + 1, settings.height() + 1)
            && matrix == tags.matrixAt(settings.width(), settings.height())
        ? tags
        : tags.withMatrix(matrix, tags.fullRange());
  }
}
