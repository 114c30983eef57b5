package dev.moire.internal.gui.preview;

import java.nio.IntBuffer;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Shows the last rendition, moved and stretched to the present view until the next one arrives. */
final class Screen extends ImageView {
  private @Nullable PixelBuffer<IntBuffer> buffer;
  private @Nullable View shown;

  Screen(String id) {
    setId(id);
    setManaged(false);
    setSmooth(false);
    setMouseTransparent(true);
  }

  void show(Rendition rendition) {
    View.Area area = rendition.view().visible();
    if (buffer == null
        || buffer.getWidth() != area.width()
        || buffer.getHeight() != area.height()) {
      buffer =
          new PixelBuffer<>(
              area.width(),
              area.height(),
              IntBuffer.allocate(area.width() * area.height()),
              PixelFormat.getIntArgbPreInstance());
      setImage(new WritableImage(buffer));
    }
    buffer.updateBuffer(
        target -> {
          target.getBuffer().put(0, rendition.pixels().array());
          return new Rectangle2D(0, 0, area.width(), area.height());
        });
    shown = rendition.view();
  }

  /** Lays the image out for a view, on a screen with this many pixels to a unit of layout. */
  void follow(View view, double density) {
    if (shown == null) {
      return;
    }
    View then = shown.canvas().equals(view.canvas()) ? shown : view;
    View.Area area = then.visible();
    double stretch = view.zoom() / then.zoom();
    setX(Math.rint(view.x(then.column(area.x()))) / density);
    setY(Math.rint(view.y(then.row(area.y()))) / density);
    setFitWidth(area.width() * stretch / density);
    setFitHeight(area.height() * stretch / density);
  }
}
