package dev.moire.internal.gui.preview;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.model.RetainedBuffers;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.model.Viewing;
import dev.moire.internal.gui.widget.LatestTask;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Setting;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;

/** Takes a colour from the picture that a step works on, in that picture's own colour space. */
record Eyedropper(EditorModel model, Engine engine, ValueRef colour, Runnable onDone)
    implements PictureTool {
  @Override
  public String step() {
    return colour.step();
  }

  @Override
  public String hint() {
    return "Click the picture to pick a colour";
  }

  @Override
  public Optional<Viewing> viewing() {
    return Optional.of(new Viewing.InputOf(step()));
  }

  @Override
  public boolean suitsStep() {
    return ValueRef.ofMask(model.project().step(step())).contains(colour)
        || model.script(step()).parameters().contains(colour.parameter());
  }

  @Override
  public void press(MouseEvent event, CanvasMapping mapping) {
    var point = new Point2D(event.getX(), event.getY());
    if (!mapping.area().contains(point) || model.viewedJob().get().isEmpty()) {
      return;
    }
    Frame frame = model.viewedJob().get().orElseThrow().still();
    Point2D share = mapping.toShare(point.add(0.5 / mapping.density(), 0.5 / mapping.density()));
    var viewport =
        Viewport.at(
            Math.min(frame.width() - 1, (int) (share.getX() * frame.width())),
            Math.min(frame.height() - 1, (int) (share.getY() * frame.height())));

    RetainedBuffers retained = Pictures.retain(frame.picture());
    var worker = new LatestTask("eyedropper");
    worker.submit(
        _ -> {
          try (retained;
              PixelBuffer pixel = PixelBuffer.allocate(1, 1, PixelFormat.U8)) {
            engine.render(frame, viewport, pixel, RenderControl.standard());
            return pixel.get(0, 0);
          }
        },
        found -> {
          worker.close();
          model.set(
              colour, new Setting.Colour(new Rgba(found.red(), found.green(), found.blue(), 1)));
          onDone.run();
        },
        message -> {
          worker.close();
          model.notice().set(message);
        });
  }
}
