package dev.moire.internal.gui.preview;

import java.nio.IntBuffer;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Shows the last image, moved and stretched to the present view until the next one arrives. */
class PreviewImageView extends ImageView {
  private @Nullable PixelBuffer<IntBuffer> buffer;
  private @Nullable PreviewGeometry shown;

  PreviewImageView(String id) {
    setId(id);
    setManaged(false);
    setSmooth(false);
    setMouseTransparent(true);
  }

  final void display(PreviewImage image) {
    PreviewGeometry.Area area = image.view().visible();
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
          target.getBuffer().put(0, image.pixels().array());
          // Null means all of it. JavaFX would apply a rectangle to each tile of a large texture.
          return null;
        });
    shown = image.view();
  }

  /** Lays the image out for a view, on a screen with this many pixels to a unit of layout. */
  void follow(PreviewGeometry view, double density) {
    if (shown == null) {
      return;
    }
    PreviewGeometry then = shown.canvas().equals(view.canvas()) ? shown : view;
    PreviewGeometry.Area area = then.visible();
    double stretch = view.zoom() / then.zoom();
    setX(Math.rint(view.x(then.column(area.x()))) / density);
    setY(Math.rint(view.y(then.row(area.y()))) / density);
    setFitWidth(area.width() * stretch / density);
    setFitHeight(area.height() * stretch / density);
  }
}
