package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.RawFrame;
import dev.moire.internal.imaging.video.Y4m;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.Supplier;

/** The frames of a YUV4MPEG2 stream. */
final class Y4mFrames implements FrameStream {
  private final InputStream in;
  private final String name;
  private final Y4m header;
  private final RawFrame frame;

  Y4mFrames(InputStream in, String name, ImageDecoder limits) throws IOException {
    this.in = in;
    this.name = name;
    header = Y4m.read(in);
    try {
      limits.checkLimits(header.format().width(), header.format().height());
      frame = new RawFrame(header.format());
    } catch (ImageException tooLarge) {
      throw new IOException(tooLarge.getMessage(), tooLarge);
    }
  }

  @Override
  public boolean advance() throws IOException {
    boolean more = Y4m.startsFrame(in);
    if (more) {
      frame.read(in);
    }
    return more;
  }

  @Override
  public boolean skip() throws IOException {
    boolean more = Y4m.startsFrame(in);
    in.skipNBytes(more ? frame.size() : 0);
    return more;
  }

  @Override
  public DecodedImage image(Clip.Detail detail) {
    return VideoClips.image(frame, detail, false);
  }

  @Override
  public Clip clip(int count, Supplier<Clip.Reader> opener) {
    return new Clip(
        name,
        Clip.Kind.Y4M,
        FrameTimes.constant(header.rate(), count),
        0,
        Optional.of(header.format()),
        Optional.empty(),
        opener);
  }
}
