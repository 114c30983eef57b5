package dev.moire.internal.gui.model;

import dev.moire.internal.document.ScreenRenderer;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.widget.FxColours;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture.Bitmap;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.image.Image;

/**
 * An open image.
 *
 * @param decoded the image with its metadata
 * @param levels its pixels, and then copies of which each has half the sides of the one before
 * @param icon the smallest copy as JavaFX draws it
 */
public record Photo(ImageSource source, DecodedImage decoded, List<PixelBuffer> levels, Image icon)
    implements AutoCloseable {
  /** The smallest copy is the first whose sides are no longer than this. */
  private static final int SMALL_SIDE = 320;

  /** Halfway between four pixels, bilinear sampling gives their mean. */
  private static final RenderSettings HALVING =
      RenderSettings.DEFAULT.withEdges(Edge.REFLECT, Edge.REFLECT);

  /** Decodes and reduces an image; not for the UI thread. */
  public static Photo load(ImageSource source, Engine engine) {
    var decoded = source.decode();
    List<PixelBuffer> levels = new ArrayList<>(List.of(decoded.pixels()));
    try {
      while (longerSide(levels.getLast()) > SMALL_SIDE) {
        levels.add(half(levels.getLast(), engine));
      }
      try (PixelBuffer shown = new ScreenRenderer(decoded.metadata()).show(levels.getLast())) {
        return new Photo(source, decoded, List.copyOf(levels), FxColours.toImage(shown));
      }
    } catch (RuntimeException e) {
      levels.forEach(PixelBuffer::close);
      throw e;
    }
  }

  private static PixelBuffer half(PixelBuffer image, Engine engine) {
    Frame frame = Frame.still(new Bitmap(image), image.width(), image.height(), HALVING);
    return PixelBuffer.painted(
        Math.ceilDiv(image.width(), 2),
        Math.ceilDiv(image.height(), 2),
        image.format(),
        half -> engine.render(frame, new Viewport(0.5, 0.5, 2), half, RenderControl.standard()));
  }

  private static int longerSide(PixelBuffer image) {
    return Math.max(image.width(), image.height());
  }

  public PixelBuffer pixels() {
    return levels.getFirst();
  }

  /** The smallest copy, which thumbnails are rendered from. */
  public PixelBuffer small() {
    return levels.getLast();
  }

  /** The smallest copy whose longer side has this many pixels, or else the image itself. */
  public PixelBuffer reducedTo(double side) {
    return levels.reversed().stream()
        .filter(level -> longerSide(level) >= side)
        .findFirst()
        .orElse(pixels());
  }

  public Optional<Path> file() {
    return source instanceof ImageSource.File(Path path) ? Optional.of(path) : Optional.empty();
  }

  @Override
  public void close() {
    levels.forEach(PixelBuffer::close);
  }
}
