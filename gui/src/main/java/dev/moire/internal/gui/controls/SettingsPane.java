package dev.moire.internal.gui.controls;

import dev.moire.internal.document.Easing;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.gui.model.EditorModel;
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
import javafx.scene.control.CheckBox;

/** The settings of the whole render: what the command line takes as options. */
public final class SettingsPane extends Form {
  private final ObjectProperty<Setup> setup;

  public SettingsPane(EditorModel model) {
    setup = model.setup();
    setId("settings");
    getStyleClass().add("padded");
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

    var colour = new ColourWell("edge-colour", value -> change(s -> s.withEdgeColour(value)));
    add("Edge colour", colour);
    var seed =
        new NumberField(
            "seed",
            "Seed",
            number ->
                change(s -> s.withSeed(NumberField.whole(number, Long.MIN_VALUE, Long.MAX_VALUE))));
    add("Seed", seed);
    setup.subscribe(
        now -> {
          colour.display(now.settings().edgeColour());
          seed.show(Long.toString(now.settings().seed()));
        });
    toggle(SetupKey.LINEAR, "Reduction", "In linear light");
    new SizeControls(model).addTo(this);
    var easing =
        new Chooser<>(
            "easing",
            List.of(Easing.values()),
            SettingsPane::name,
            item -> setup.set(setup.get().withEasing(item)));
    setup.subscribe(now -> easing.display(now.easing()));
    add("Easing of keys", easing);
    toggle(SetupKey.FUSE, "Steps", "Fuse all");
    toggle(SetupKey.EXACT, "Rounding", "Exact");
    toggle(SetupKey.UNCONVERTED, "Other images", "Unconverted");
  }

  private void toggle(SetupKey key, String label, String text) {
    CheckBox box = Widgets.named(key.word(), new CheckBox(text));
    box.setOnAction(_ -> setup.set(key.apply(setup.get(), Boolean.toString(box.isSelected()))));
    setup.subscribe(now -> box.setSelected(SetupKey.changes(now).containsKey(key)));
    add(label, box);
  }

  private static String name(Easing easing) {
    return switch (easing) {
      case LINEAR -> "Linear";
      case IN -> "Slow start";
      case OUT -> "Slow end";
      case IN_OUT -> "Slow start and end";
      case HOLD -> "Hold";
    };
  }

  private <T> void choice(
      String label,
      List<T> items,
      Function<T, String> naming,
      Function<RenderSettings, T> getter,
      BiFunction<RenderSettings, T, RenderSettings> wither) {
    String id = label.toLowerCase(Locale.ROOT).replace(' ', '-');
    var chooser = new Chooser<T>(id, items, naming, item -> change(s -> wither.apply(s, item)));
    setup.subscribe(now -> chooser.display(getter.apply(now.settings())));
    add(label, chooser);
  }

  private void change(UnaryOperator<RenderSettings> edit) {
    setup.set(setup.get().withSettings(edit.apply(setup.get().settings())));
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
