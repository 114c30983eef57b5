package dev.moire.internal.document;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;

/** Renders frames as the 8-bit sRGB that a screen or a {@code BufferedImage} takes. */
public final class ScreenRenderer {
  private final Metadata source;
  private final Conversion conversion;

  /** For frames in the colour space of this image. */
  public ScreenRenderer(Metadata source) {
    this.source = source;
    conversion = new Conversion(source.colourSpace(), ColourSpace.SRGB);
  }

  /** This if it serves another image too, since a conversion takes some milliseconds to prepare. */
  public ScreenRenderer of(Metadata other) {
    return other.colourSpace().equals(source.colourSpace()) && other.depth() == source.depth()
        ? this
        : new ScreenRenderer(other);
  }

  /** As {@link Engine#render}, into an 8-bit buffer. */
  public void render(
      Engine engine, Frame frame, Viewport viewport, PixelBuffer output, RenderControl control) {
    if (conversion.isIdentity() || source.depth() == PixelFormat.U8) {
      engine.render(frame, viewport, output, control);
      conversion.apply(output, output, control.threads());
      return;
    }
    try (PixelBuffer deep = PixelBuffer.allocate(output.width(), output.height(), source.depth())) {
      engine.render(frame, viewport, deep, control);
      conversion.apply(deep, output, control.threads());
    }
  }

  /** A new buffer that shows pixels which are in the image's space. */
  public PixelBuffer show(PixelBuffer pixels) {
    return PixelBuffer.painted(
        pixels.width(),
        pixels.height(),
        PixelFormat.U8,
        shown -> conversion.apply(pixels, shown, Runtime.getRuntime().availableProcessors()));
  }
}
