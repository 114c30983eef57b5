package dev.moire.internal.job;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.scene.Frame;
import java.util.List;

/**
 * A chain with its inputs and setup: all that a still or an animation is made from.
 *
 * @param metadata that of the first image, for the output to keep
 */
public record Shot(Chain chain, List<PixelBuffer> inputs, Setup setup, Metadata metadata) {
  public Shot {
    inputs = List.copyOf(inputs);
    chain.checkInputs(inputs.size());
  }

  public Size canvas() {
    return setup.size().or(() -> chain.firstImage(inputs).map(Size::of)).orElse(Size.DEFAULT);
  }

  /** The depth of the first image, or 8 bits if there is none. */
  public PixelFormat depth() {
    return chain.firstImage(inputs).map(PixelBuffer::format).orElse(PixelFormat.U8);
  }

  /** The frame at the setup's time. */
  public Frame still() {
    return frame(setup.time(), 0);
  }

  /** A frame of an animation, counted from 0. */
  public Frame frame(Timeline timeline, int number) {
    return frame(timeline.time(number), number);
  }

  private Frame frame(float time, int number) {
    Size canvas = canvas();
    return new Frame(
        chain.picture(inputs, time),
        canvas.width(),
        canvas.height(),
        time,
        number,
        setup.settings());
  }
}
