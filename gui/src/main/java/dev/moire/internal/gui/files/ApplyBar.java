package dev.moire.internal.gui.files;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.Job;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The buttons that answer an {@link ApplyRequest}. Standard output says which was pressed. */
public final class ApplyBar extends HBox {
  private final EditorContext context;
  private final ApplyRequest request;

  public ApplyBar(EditorContext context, ApplyRequest request) {
    this.context = context;
    this.request = request;
    getStyleClass().addAll("row", "apply");
    Button replace = Widgets.button("apply", "Apply", () -> apply("replace"));
    Button add = Widgets.button("apply-new-layer", "Apply as new layer", () -> apply("new-layer"));
    context
        .model()
        .job()
        .subscribe(
            job -> List.of(replace, add).forEach(button -> button.setDisable(job.isEmpty())));
    getChildren()
        .addAll(
            new Spacer(),
            Widgets.button("cancel-apply", "Cancel", this::close),
            add,
            Widgets.styled(replace, Styles.ACCENT));
  }

  private void apply(String choice) {
    context
        .agreedJob()
        .flatMap(job -> context.attempt("Cannot apply the filter", () -> answer(job)))
        .ifPresent(
            _ -> {
              System.out.println(choice);
              close();
            });
  }

  private Document answer(Job job) {
    Document document = context.model().runnable(job.document().document());
    request.write(document);
    return document;
  }

  private void close() {
    getScene().getWindow().hide();
  }
}
