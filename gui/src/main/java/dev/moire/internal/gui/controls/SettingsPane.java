package dev.moire.internal.gui.controls;

import dev.moire.internal.document.Easing;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.widget.Chooser;
import dev.moire.internal.gui.widget.Form;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.RenderSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.CheckBox;

/** The settings of the whole render: what the command line takes as options. */
public final class SettingsPane extends Form {
  private final EditorModel model;
  private final ObjectProperty<Setup> setup;

  public SettingsPane(EditorModel model) {
    this.model = model;
    setup = new SimpleObjectProperty<>(model.setup());
    model.onChange(() -> setup.set(model.setup()));
    setId("settings");
    getStyleClass().add("padded");
    new SizeControls(model).addTo(this);
    List<Antialiasing> antialiasings = new ArrayList<>();
    IntStream.rangeClosed(1, Antialiasing.Grid.MAX_SIDE)
        .forEach(side -> antialiasings.add(new Antialiasing.Grid(side)));
    antialiasings.add(1, new Antialiasing.Adaptive());
    antialiasings.add(new Antialiasing.Corners());

    choice(
        "Sampling",
        List.of(Sampling.values()),
        SettingsPane::name,
        RenderSettings::sampling,
        RenderSettings::withSampling);
    choice(
        "Supersampling",
        antialiasings,
        SettingsPane::name,
        RenderSettings::antialiasing,
        RenderSettings::withAntialiasing);
    List<Edge> edges = List.of(Edge.values());
    choice(
        "Left and right",
        edges,
        SettingsPane::name,
        RenderSettings::edgeX,
        (s, edge) -> s.withEdges(edge, s.edgeY()));
    choice(
        "Top and bottom",
        edges,
        SettingsPane::name,
        RenderSettings::edgeY,
        (s, edge) -> s.withEdges(s.edgeX(), edge));

    var colour =
        new ColourWell("edge-colour", value -> change("Edge colour", s -> s.withEdgeColour(value)));
    add("Edge colour", colour);
    var seed =
        new NumberField(
            "seed",
            "Seed",
            number ->
                change(
                    "Seed",
                    s -> s.withSeed(NumberField.whole(number, Long.MIN_VALUE, Long.MAX_VALUE))));
    add("Seed", seed);
    setup.subscribe(
        now -> {
          colour.display(now.settings().edgeColour());
          seed.show(Long.toString(now.settings().seed()));
        });
    toggle(SetupKey.LINEAR, "Reduction", "In linear light");

    var easing =
        new Chooser<>(
            "easing",
            List.of(Easing.values()),
            Labels::of,
            item -> edit("Easing of keys", old -> old.withEasing(item)));
    setup.subscribe(now -> easing.display(now.easing()));
    add("Easing of keys", easing);
    toggle(SetupKey.FUSE, "Steps", "Fuse all");
    toggle(SetupKey.EXACT, "Rounding", "Exact");
    toggle(SetupKey.UNCONVERTED, "Other images", "Unconverted");
  }

  private void toggle(SetupKey key, String label, String text) {
    CheckBox box = Widgets.named(key.word(), new CheckBox(text));
    box.setOnAction(_ -> edit(label, old -> key.apply(old, Boolean.toString(box.isSelected()))));
    setup.subscribe(now -> box.setSelected(SetupKey.changes(now).containsKey(key)));
    add(label, box);
  }

  private <T> void choice(
      String label,
      List<T> items,
      Function<T, String> naming,
      Function<RenderSettings, T> getter,
      BiFunction<RenderSettings, T, RenderSettings> wither) {
    String id = label.toLowerCase(Locale.ROOT).replace(' ', '-');
    var chooser =
        new Chooser<T>(id, items, naming, item -> change(label, s -> wither.apply(s, item)));
    setup.subscribe(now -> chooser.display(getter.apply(now.settings())));
    add(label, chooser);
  }

  private void change(String label, UnaryOperator<RenderSettings> change) {
    edit(label, old -> old.withSettings(change.apply(old.settings())));
  }

  private void edit(String label, UnaryOperator<Setup> change) {
    model.adjust(label, label, project -> project.withSetup(change));
  }

  private static String name(Sampling sampling) {
    return switch (sampling) {
      case AUTO -> "Automatic";
      case NEAREST -> "Nearest";
      case BILINEAR -> "Bilinear";
      case BICUBIC -> "Bicubic";
      case MATHMAP -> "MathMap's";
    };
  }

  private static String name(Edge edge) {
    return switch (edge) {
      case COLOR -> "Edge colour";
      case WRAP -> "Wrap";
      case REFLECT -> "Reflect";
      case ROTATE -> "Rotate";
      case CLAMP -> "Clamp";
      case SPHERE -> "Sphere";
    };
  }

  private static String name(Antialiasing antialiasing) {
    return switch (antialiasing) {
      case Antialiasing.Grid(int side) -> side == 1 ? "Off" : side + " × " + side;
      case Antialiasing.Adaptive _ -> "At edges";
      case Antialiasing.Corners _ -> "MathMap's";
    };
  }
}
