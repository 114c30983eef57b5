package dev.moire.internal.gui.preview;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.engine.Inspection;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.widget.FxColours;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** Shows an inspection: the colour, where images were read, what was printed and each variable. */
public final class InspectorPane extends VBox {
  private static final double MAP_SIDE = 112;
  private static final double SWATCH_SIDE = 16;
  private static final int LISTED_SAMPLES = 3;
  private static final int MAX_PRINTED_LINES = 200;

  private final EditorModel model;
  private final Inspector inspector;

  public InspectorPane(EditorModel model, Inspector inspector) {
    this.model = model;
    this.inspector = inspector;
    setId("inspector");
    getStyleClass().addAll("column", "padded");
    inspector.pixel().subscribe(_ -> rebuild());
    inspector.inspection().subscribe((_, _) -> rebuild());
    inspector.failure().subscribe((_, _) -> rebuild());
  }

  private void rebuild() {
    getChildren().clear();
    if (inspector.pixel().get().isEmpty()) {
      String invitation =
          "Click a pixel of the picture to see its variables, what it printed and where it"
              + " sampled.";
      getChildren().add(Widgets.paragraph(invitation, Styles.TEXT_MUTED));
      return;
    }
    Inspector.Pixel pixel = inspector.pixel().get().orElseThrow();
    String place = "Pixel " + pixel.column() + ", " + pixel.row();
    HBox heading = Widgets.row(Widgets.label(place, Styles.TEXT_BOLD), new Spacer());
    getChildren().add(heading);
    if (!inspector.failure().get().isEmpty()) {
      getChildren().add(Widgets.paragraph(inspector.failure().get(), Styles.DANGER));
    }
    inspector.inspection().get().ifPresent(found -> show(found, heading));
  }

  private void show(Inspection found, HBox heading) {
    var swatch = new Rectangle(SWATCH_SIDE, SWATCH_SIDE, FxColours.toFx(found.colour()));
    Label hex = Widgets.named("inspected-colour", Widgets.label(found.colour().hex(), "mono"));
    heading.getChildren().addAll(Widgets.styled(swatch, "swatch"), hex);
    inspector.samples().stream()
        .collect(
            Collectors.groupingBy(
                Inspection.Sample::image, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (image, samples) ->
                model
                    .images()
                    .holding(image)
                    .ifPresent(p -> getChildren().add(sampleMap(p, samples))));
    if (!found.printed().isEmpty()) {
      int shown = Math.min(found.printed().size(), MAX_PRINTED_LINES);
      String text =
          String.join("\n", found.printed().subList(0, shown)) + rest(found.printed(), shown);
      getChildren().add(Widgets.label("Printed", "caption"));
      getChildren().add(Widgets.named("printed", Widgets.paragraph(text, "mono")));
    }
    getChildren().add(variables(found.variables()));
  }

  private static Node sampleMap(Photo photo, List<Inspection.Sample> samples) {
    double scale = MAP_SIDE / Math.max(photo.pixels().width(), photo.pixels().height());
    var picture = new ImageView(photo.icon());
    picture.setFitWidth(photo.pixels().width() * scale);
    picture.setFitHeight(photo.pixels().height() * scale);
    var map = new Group(picture);
    for (Inspection.Sample sample : samples) {
      double x = Math.clamp((sample.column() + 0.5) * scale, 0, picture.getFitWidth());
      double y = Math.clamp((sample.row() + 0.5) * scale, 0, picture.getFitHeight());
      map.getChildren().add(Widgets.styled(new Circle(x, y, 3), "sample-mark"));
    }
    String places =
        samples.stream()
            .limit(LISTED_SAMPLES)
            .map(s -> String.format(Locale.ROOT, "%.2f, %.2f", s.column(), s.row()))
            .collect(Collectors.joining("\n"));
    var text =
        new VBox(
            Widgets.label("Sampled at", "caption"),
            Widgets.paragraph(places + rest(samples, LISTED_SAMPLES), "mono", "samples"));
    Tooltip.install(map, Widgets.tooltip(photo.source().title()));
    return Widgets.row(map, text);
  }

  private static String rest(List<?> all, int shown) {
    return all.size() > shown ? "\nand " + (all.size() - shown) + " more" : "";
  }

  private static Node variables(List<Inspection.Reading> readings) {
    GridPane grid = Widgets.styled(new GridPane(), "readings");
    String owner = "";
    int row = 0;
    for (Inspection.Reading reading : readings) {
      if (!reading.owner().equals(owner)) {
        owner = reading.owner();
        grid.add(Widgets.label(owner, "caption"), 0, row++, 3, 1);
      }
      String value =
          reading.elements().stream().map(NumberField::format).collect(Collectors.joining(", "));
      Label name = Widgets.label(reading.name(), "mono");
      Label type = Widgets.label(Labels.ofType(reading.type()), Styles.TEXT_SUBTLE);
      for (Label label : List.of(name, type)) {
        label.setMinWidth(USE_PREF_SIZE);
        GridPane.setValignment(label, VPos.TOP);
      }
      Label elements =
          Widgets.named("variable-" + reading.name(), Widgets.paragraph(value, "mono"));
      grid.addRow(row++, name, type, elements);
    }
    return grid;
  }
}
