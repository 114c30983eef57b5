package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.video.ColourTags;
import dev.moire.internal.imaging.video.RawFormat;
import dev.moire.internal.imaging.video.RawFrame;
import dev.moire.internal.imaging.video.RawLayout;
import dev.moire.internal.imaging.video.Y4m;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;

/** Writes YUV4MPEG2, which has one rate, no alpha, and no place for a colour matrix. */
final class Y4mWriter implements AnimationSink.Encoder {
  private final OutputStream out;
  private final AnimationSink.Intake intake;
  private final RawFrame frame;

  Y4mWriter(OutputStream out, AnimationSettings settings) throws IOException {
    this.out = out;
    VideoSignal signal = VideoSignal.of(settings, Y4mWriter::layout, true);
    intake = signal.intake();
    RawFormat format = signal.format();
    // A reader guesses the matrix by the size, unless it knows the source, whose size is kept.
    boolean likeSource =
        settings
            .origin()
            .flatMap(origin -> origin.clip().format())
            .filter(
                source ->
                    !source.layout().isRgb()
                        && source.width() == format.width()
                        && source.height() == format.height())
            .isPresent();
    ColourTags tags =
        likeSource
            ? format.tags()
            : format.tags().withMatrix(ColourTags.UNSPECIFIED, format.tags().fullRange());
    frame =
        new RawFrame(
            new RawFormat(
                format.width(), format.height(), format.layout(), tags, format.pixelShape()));
    new Y4m(frame.format(), settings.times().rate()).write(out);
  }

  private static RawLayout layout(RawLayout source) {
    return source.isRgb() || source.planes() == RawLayout.Planes.LUMA
        ? new RawLayout(RawLayout.Planes.YUV420, Math.min(source.bits(), 10), false)
        : new RawLayout(source.planes(), source.bits(), false);
  }

  @Override
  public AnimationSink.Intake intake() {
    return intake;
  }

  @Override
  public void add(int number, PixelBuffer image) throws IOException {
    add(number, image, Optional.empty());
  }

  @Override
  public void add(int number, PixelBuffer image, Optional<RawFrame> source) throws IOException {
    frame.setPixels(image, source);
    Y4m.write(frame, out);
  }
}
