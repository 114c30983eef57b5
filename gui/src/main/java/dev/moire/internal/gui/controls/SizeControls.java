package dev.moire.internal.gui.controls;

import dev.moire.internal.document.Box;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Sizing;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.widget.Chooser;
import dev.moire.internal.gui.widget.Form;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Frame;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * The output's size: a rule, and the width and height that it gives. Typing one changes the rule.
 */
final class SizeControls {
  /** The kinds of {@link Sizing} and {@link Box}. */
  private enum Rule {
    IMAGE("As the image"),
    AUTO("The filter's shape"),
    KEEP_SHAPE("Keep the shape"),
    PERCENT("Percent"),
    EXACT("Width and height"),
    FIT("Fit within"),
    FILL("Fill and crop");

    private final String title;

    Rule(String title) {
      this.title = title;
    }
  }

  private final EditorModel model;
  private final Chooser<Rule> rule =
      new Chooser<>("canvas-rule", List.of(Rule.values()), item -> item.title, this::choose);
  private final NumberField width =
      new NumberField("canvas-width", "Width", n -> typeWidth(side(n)));
  private final NumberField height =
      new NumberField("canvas-height", "Height", n -> typeHeight(side(n)));
  private final NumberField percent =
      new NumberField("canvas-percent", "Percent", n -> size(new Sizing.Percent(n.floatValue())));

  SizeControls(EditorModel model) {
    this.model = model;
    model.onChange(this::show);
  }

  void addTo(Form form) {
    form.add("Canvas size", rule);
    form.add("Width", width);
    form.add("Height", height);
    form.add("Percent", percent);
  }

  private void show() {
    rule.display(rule());
    width.show(Integer.toString(shown().width()));
    height.show(Integer.toString(shown().height()));
    percent.setDisable(rule() != Rule.PERCENT);
    percent.show(
        setup().size().orElse(null) instanceof Sizing.Percent(float share)
            ? SettingText.format(share)
            : "100");
  }

  private Rule rule() {
    if (setup().box().isPresent()) {
      return setup().box().get().mode() == Box.Mode.FIT ? Rule.FIT : Rule.FILL;
    }
    return switch (setup().size().orElse(null)) {
      case null -> Rule.IMAGE;
      case Sizing.Auto _ -> Rule.AUTO;
      case Sizing.Width _, Sizing.Height _ -> Rule.KEEP_SHAPE;
      case Sizing.Percent _ -> Rule.PERCENT;
      case Sizing.Exact _ -> Rule.EXACT;
    };
  }

  /** The box if there is one, and else the output. */
  private Size shown() {
    return setup()
        .box()
        .map(Box::size)
        .or(() -> model.job().get().map(Job::canvas))
        .orElse(Size.DEFAULT);
  }

  private void choose(Rule chosen) {
    switch (chosen) {
      case IMAGE -> set(Optional.empty(), Optional.empty());
      case AUTO -> size(new Sizing.Auto());
      case KEEP_SHAPE -> size(new Sizing.Width(shown().width()));
      case PERCENT -> size(new Sizing.Percent(100));
      case EXACT -> size(new Sizing.Exact(shown()));
      case FIT -> box(Box.Mode.FIT, shown());
      case FILL -> box(Box.Mode.FILL, shown());
    }
  }

  private void typeWidth(int pixels) {
    type(new Sizing.Width(pixels), new Size(pixels, shown().height()));
  }

  private void typeHeight(int pixels) {
    type(new Sizing.Height(pixels), new Size(shown().width(), pixels));
  }

  private void type(Sizing oneSide, Size bothSides) {
    switch (rule()) {
      case KEEP_SHAPE, PERCENT -> size(oneSide);
      case IMAGE, AUTO, EXACT -> size(new Sizing.Exact(bothSides));
      case FIT -> box(Box.Mode.FIT, bothSides);
      case FILL -> box(Box.Mode.FILL, bothSides);
    }
  }

  private void size(Sizing sizing) {
    set(Optional.of(sizing), Optional.empty());
  }

  /** The filter's own shape can go into a box; any other size would only be overruled by it. */
  private void box(Box.Mode mode, Size size) {
    set(setup().size().filter(Sizing.Auto.class::isInstance), Optional.of(new Box(mode, size)));
  }

  private void set(Optional<Sizing> size, Optional<Box> box) {
    model.edit(
        "Canvas size", project -> project.withSetup(setup -> setup.withSize(size).withBox(box)));
  }

  private Setup setup() {
    return model.setup();
  }

  private static int side(BigDecimal number) {
    return (int) NumberField.whole(number, 1, Frame.MAX_SIDE);
  }
}
