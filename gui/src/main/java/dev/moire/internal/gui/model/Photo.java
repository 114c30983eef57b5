package dev.moire.internal.gui.model;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.widget.Colours;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Edge;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.image.Image;

/**
 * An open image.
 *
 * @param small a reduced copy, which thumbnails are rendered from
 * @param icon the reduced copy as JavaFX draws it
 */
public record Photo(
    ImageSource source, PixelBuffer pixels, Metadata metadata, PixelBuffer small, Image icon)
    implements AutoCloseable {
  private static final double SMALL_SIDE = 320;
  private static final int SMALL_SUPERSAMPLING = 4;

  /** Decodes and reduces an image; not for the UI thread. */
  public static Photo load(ImageSource source, Engine engine) {
    var decoded = source.decode();
    PixelBuffer pixels = decoded.pixels();
    double scale = Math.min(1, SMALL_SIDE / Math.max(pixels.width(), pixels.height()));
    int width = (int) Math.ceil(pixels.width() * scale);
    int height = (int) Math.ceil(pixels.height() * scale);
    PixelBuffer small = PixelBuffer.allocate(width, height, PixelFormat.U8);
    try {
      RenderSettings settings =
          RenderSettings.DEFAULT
              .withAntialiasing(new Antialiasing.Grid(SMALL_SUPERSAMPLING))
              .withEdges(Edge.REFLECT, Edge.REFLECT);
      Frame frame = Frame.still(new Picture.Bitmap(pixels), width, height, settings);
      engine.render(frame, Viewport.ORIGIN, small, RenderControl.standard());
      return new Photo(source, pixels, decoded.metadata(), small, Colours.toImage(small));
    } catch (RuntimeException e) {
      pixels.close();
      small.close();
      throw e;
    }
  }

  public Optional<Path> file() {
    return source instanceof ImageSource.File(Path path) ? Optional.of(path) : Optional.empty();
  }

  @Override
  public void close() {
    pixels.close();
    small.close();
  }
}
