package dev.moire.internal.gui.window;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.files.EditorContext;
import dev.moire.internal.gui.files.Exports;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.colour.ColourSpace;
import java.time.Duration;
import java.util.Locale;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** The image, what was last done, an export's progress, and what the preview took. */
final class StatusBar extends HBox {
  private static final double NOTICE_SECONDS = 8;

  StatusBar(EditorContext context, PreviewPane preview, Exports exports) {
    getStyleClass().addAll("row", "status");
    Label image = Widgets.named("image-name", Widgets.label(""));
    image
        .textProperty()
        .bind(context.model().input().map(p -> p.map(StatusBar::describe).orElse("")));
    Label notice = Widgets.named("notice", Widgets.label("", Styles.ACCENT));
    notice.textProperty().bind(context.notice());
    var fade = new PauseTransition(javafx.util.Duration.seconds(NOTICE_SECONDS));
    fade.setOnFinished(_ -> context.notice().set(""));
    context
        .notice()
        .subscribe(
            text -> {
              fade.stop();
              // A notice that trails off is about work that is still going on.
              if (!text.isEmpty() && !text.endsWith("…")) {
                fade.play();
              }
            });
    ProgressBar progress = Widgets.named("export-progress", new ProgressBar());
    progress.progressProperty().bind(exports.progress());
    HBox export =
        Widgets.row(
            Widgets.styled(progress, Styles.SMALL),
            Widgets.styled(
                Widgets.button("cancel-export", "Cancel", exports::cancel), Styles.FLAT));
    getChildren()
        .addAll(
            image,
            notice,
            Widgets.shownWhile(exports.running(), export),
            new Spacer(),
            times(preview));
  }

  private static String describe(Photo photo) {
    PixelBuffer pixels = photo.pixels();
    ColourSpace space = photo.decoded().metadata().colourSpace();
    return photo.source().title()
        + "  ·  "
        + pixels.width()
        + " × "
        + pixels.height()
        + (space.resembles(ColourSpace.SRGB) ? "" : "  ·  " + space.name());
  }

  /** Of a fixed width, so that new figures do not lay the window out again. */
  private static Node times(PreviewPane preview) {
    Label times = Widgets.named("times", Widgets.label(""));
    times.setTooltip(
        Widgets.tooltip("The last compilation, and the last render of what is visible"));
    times
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () ->
                    (preview.busy().get() ? "Refining…     " : "")
                        + "Compile "
                        + milliseconds(preview.compileTime().get())
                        + "  ·  Render "
                        + milliseconds(preview.renderTime().get()),
                preview.busy(),
                preview.compileTime(),
                preview.renderTime()));
    return times;
  }

  private static String milliseconds(Duration time) {
    double count = time.toNanos() / 1e6;
    return String.format(Locale.ROOT, count < 10 ? "%.1f ms" : "%.0f ms", count);
  }
}
