package dev.moire.internal.gui.files;

import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Words;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.widget.Chooser;
import dev.moire.internal.gui.widget.Form;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.JobLimits;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.batch.Batch;
import dev.moire.internal.job.batch.BatchPlan;
import dev.moire.internal.job.batch.Converter;
import dev.moire.internal.job.batch.Input;
import dev.moire.internal.job.batch.InputFinder;
import dev.moire.internal.job.batch.LocalStorage;
import dev.moire.internal.job.batch.Naming;
import dev.moire.internal.job.batch.Outcome;
import dev.moire.internal.scene.RenderControl;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.OverrunStyle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Asks for a folder of photos and for where their results go. It keeps the options for the next
 * time.
 */
final class FolderForm {
  private static final ButtonType APPLY = new ButtonType("Apply", ButtonBar.ButtonData.OK_DONE);
  private static final int MAX_REMARKS = 12;

  /** What became of a folder: one line, and the failures and warnings. */
  record Summary(String headline, String remarks) {}

  /** A batch that is ready to run, on any thread. */
  record Request(
      BoundDocument document,
      Path from,
      InputFinder.Depth depth,
      Path into,
      Naming naming,
      Encoding encoding,
      BatchPlan.Existing existing) {
    Summary run(RenderControl control) {
      var storage = new LocalStorage();
      List<Path> others = new ArrayList<>();
      List<Input<Path>> inputs = storage.find(List.of(from.toString()), depth, into, others::add);
      if (inputs.isEmpty()) {
        throw JobException.failure(from + " holds no images");
      }
      BatchPlan<Path> plan =
          BatchPlan.of(
              storage, inputs, Set.copyOf(OpenDocument.files(document)), naming, into, existing);
      try (var engine = new Engine();
          var open = new OpenDocument(document, JobLimits.DEFAULT.media()::read)) {
        return summary(
            new Batch(
                    plan,
                    new Converter(engine, open, encoding, JobLimits.DEFAULT),
                    control,
                    _ -> {})
                .run(),
            others.size());
      }
    }

    private Summary summary(List<Outcome> outcomes, int others) {
      Map<Outcome.Status, Long> counts =
          outcomes.stream().collect(Collectors.groupingBy(Outcome::status, Collectors.counting()));
      var headline =
          new StringJoiner("; ")
              .add(
                  "Wrote "
                      + Words.count(counts.getOrDefault(Outcome.Status.WRITTEN, 0L), "image")
                      + " into "
                      + into.getFileName());
      Optional.ofNullable(counts.get(Outcome.Status.SKIPPED))
          .ifPresent(count -> headline.add(count + " existed already"));
      Optional.ofNullable(counts.get(Outcome.Status.FAILED))
          .ifPresent(count -> headline.add(count + " failed"));
      if (others > 0) {
        headline.add("passed over " + Words.count(others, "other file"));
      }
      List<String> remarks =
          Stream.concat(
                  outcomes.stream().map(Outcome::error).filter(error -> !error.isEmpty()),
                  outcomes.stream().flatMap(outcome -> outcome.warnings().stream()))
              .toList();
      return new Summary(
          headline.toString(),
          remarks.stream().limit(MAX_REMARKS).collect(Collectors.joining("\n"))
              + (remarks.size() > MAX_REMARKS
                  ? "\nand " + (remarks.size() - MAX_REMARKS) + " more"
                  : ""));
    }
  }

  private final EditorContext context;
  private final Form form = new Form();
  private final ObjectProperty<Path> into = new SimpleObjectProperty<>(Path.of(""));
  private final CheckBox deep = Widgets.named("folder-deep", new CheckBox("Include"));
  private final CheckBox replace = Widgets.named("folder-replace", new CheckBox("Replace"));
  private final Chooser<Optional<FileFormat>> format;
  private final Chooser<Optional<ColourSpace>> space = ExportForm.colourSpaces();
  private int quality = Encoding.DEFAULT.quality();

  FolderForm(EditorContext context) {
    this.context = context;
    Button target =
        Widgets.button(
            "folder-into",
            "",
            () -> context.picker().folder("Write the results into").ifPresent(into::set));
    target.setGraphic(new FontIcon(Feather.FOLDER));
    target.setMnemonicParsing(false);
    target.setMinWidth(0);
    target.setPrefWidth(280);
    target.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    target.textProperty().bind(into.map(Path::toString));
    List<Optional<FileFormat>> formats = new ArrayList<>(List.of(Optional.empty()));
    Stream.of(FileFormat.values()).map(Optional::of).forEach(formats::add);
    format =
        new Chooser<>(
            "export-format",
            formats,
            chosen -> chosen.map(Enum::name).orElse("As each photo"),
            _ -> {});
    format.display(Optional.empty());
    form.add("Write into", Widgets.styled(target, "image-chooser"));
    form.add("Format", format);
    form.add(
        "Quality", NumberField.whole("export-quality", "Quality", quality, 100, n -> quality = n));
    form.add("Colour space", space);
    form.add("Subfolders", deep);
    form.add("Earlier results", replace);
  }

  Optional<Request> ask(BoundDocument document) {
    return context
        .picker()
        .folder("Choose the folder of photos")
        .filter(
            from -> {
              into.set(from.resolve("filtered"));
              return context
                  .dialogs()
                  .fill(
                      "Apply to " + from.getFileName(),
                      "Each photo gets these steps and settings. The originals stay as they are.",
                      form,
                      APPLY);
            })
        .map(
            from -> {
              Encoding encoding = Encoding.DEFAULT.withQuality(quality);
              return new Request(
                  document,
                  from,
                  deep.isSelected() ? InputFinder.Depth.RECURSIVE : InputFinder.Depth.TOP,
                  into.get(),
                  new Naming(Naming.DEFAULT_TEMPLATE, format.getValue()),
                  space.getValue().map(encoding::withProfile).orElse(encoding),
                  replace.isSelected() ? BatchPlan.Existing.OVERWRITE : BatchPlan.Existing.SKIP);
            });
  }
}
