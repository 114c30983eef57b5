package dev.moire.internal.gui.window;

import atlantafx.base.theme.Styles;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Size;
import dev.moire.internal.gui.files.Exports;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.imaging.colour.ColourSpace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * The switches of the lower panel, the photo and the canvas, what was last done, and an export's
 * progress or the preview's times.
 */
final class StatusBar extends HBox {
  private static final double NOTICE_SECONDS = 8;

  private final EditorModel model;
  private final Label image = Widgets.named("image-name", Widgets.label(""));
  private Optional<ImageSource> remarkedOn = Optional.empty();

  StatusBar(EditorModel model, Panels panels, Exports exports) {
    this.model = model;
    getStyleClass().addAll("row", "status");
    model.onChange(this::describe);
    model.images().loading().subscribe(this::describe);
    Label notice = Widgets.named("notice", Widgets.growing(Widgets.label("", Styles.ACCENT)));
    notice.setPrefWidth(0);
    notice.textProperty().bind(model.notice());
    var fade = new PauseTransition(javafx.util.Duration.seconds(NOTICE_SECONDS));
    fade.setOnFinished(_ -> model.notice().set(""));
    model
        .notice()
        .subscribe(
            text -> {
              fade.stop();
              // A notice that trails off is about work that is still going on.
              if (!text.isEmpty() && !text.endsWith("…")) {
                fade.play();
              }
            });
    var switches =
        new HBox(
            2,
            Widgets.wordToggle("show-graph", Feather.GIT_MERGE, "Graph", panels.graphShown()),
            Widgets.wordToggle("show-script", Feather.CODE, "Script", panels.codeShown()));
    switches.setAlignment(Pos.CENTER);
    getChildren()
        .addAll(
            switches,
            image,
            notice,
            Widgets.shownWhile(exports.running(), progress(exports)),
            Widgets.shownWhile(exports.running().not(), times(panels.preview())));
  }

  private static Node progress(Exports exports) {
    ProgressBar bar = Widgets.named("export-progress", new ProgressBar());
    bar.progressProperty().bind(exports.progress());
    Label percent = Widgets.label("", "zoom");
    percent
        .textProperty()
        .bind(exports.progress().map(share -> (int) (share.doubleValue() * 100) + "%"));
    return Widgets.row(
        bar,
        percent,
        Widgets.styled(Widgets.button("cancel-export", "Cancel", exports::cancel), Styles.FLAT));
  }

  private void describe() {
    List<ImageSource> loading = model.images().loading();
    image.setText(
        loading.isEmpty()
            ? model.input().get().map(this::describe).orElse("")
            : "Opening " + loading.getFirst().title() + "…");
    model
        .input()
        .get()
        .filter(photo -> !remarkedOn.equals(Optional.of(photo.source())))
        .ifPresent(this::remark);
  }

  private String describe(Photo photo) {
    Size own = Size.of(photo.pixels());
    ColourSpace space = photo.decoded().metadata().colourSpace();
    return photo.source().title()
        + "  ·  "
        + text(own)
        + model
            .job()
            .get()
            .map(Job::canvas)
            .filter(canvas -> !canvas.equals(own))
            .map(canvas -> "  →  canvas " + text(canvas))
            .orElse("")
        + (space.resembles(ColourSpace.SRGB) ? "" : "  ·  " + space.name());
  }

  private static String text(Size size) {
    return size.width() + " × " + size.height();
  }

  private void remark(Photo photo) {
    remarkedOn = Optional.of(photo.source());
    List<String> remarks = new ArrayList<>(photo.decoded().warnings());
    if (photo.decoded().metadata().recipe().isPresent()) {
      remarks.add(photo.source().title() + " holds a recipe: Apply a preset reads it");
    }
    if (!remarks.isEmpty()) {
      model.notice().set(String.join("; ", remarks));
    }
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
                    (preview.busy().get()
                            ? "Refining…"
                            : "Compile " + milliseconds(preview.compileTime().get()))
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
