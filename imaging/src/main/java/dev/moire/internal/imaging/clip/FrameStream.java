package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import java.io.IOException;
import java.util.function.Supplier;

/** Frames that follow each other in a stream with no compression. */
interface FrameStream {
  /** Takes the next frame, and tells whether there was one. */
  boolean advance() throws IOException;

  /** The same without looking at the frame, in a stream that can skip. */
  boolean skip() throws IOException;

  /** The frame that was taken last, for the caller to close. */
  DecodedImage image(Clip.Detail detail);

  /** A clip of such frames. */
  Clip clip(int count, Supplier<Clip.Reader> opener);
}
