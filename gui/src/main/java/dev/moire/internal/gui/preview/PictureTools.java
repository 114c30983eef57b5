package dev.moire.internal.gui.preview;

import atlantafx.base.theme.Styles;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.model.Viewing;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.HBox;

/** Knows which tool is in use, if any, and is the strip over the picture that shows its options. */
public final class PictureTools extends HBox {
  private final EditorModel model;
  private final StepCommands steps;
  private final Engine engine;
  private final ObjectProperty<Optional<PictureTool>> tool =
      new SimpleObjectProperty<>(Optional.empty());
  private final BooleanProperty editsMask = new SimpleBooleanProperty();
  private final BrushTool.Brush brush = new BrushTool.Brush();
  private final BooleanProperty painting;
  private final BooleanProperty cropping;
  private final BooleanProperty showingMask;

  public PictureTools(EditorModel model, StepCommands steps, Engine engine) {
    this.model = model;
    this.steps = steps;
    this.engine = engine;
    painting =
        Widgets.switchOf(
            tool.map(now -> now.orElse(null) instanceof BrushTool),
            on ->
                use(
                    on
                        ? Optional.of(new BrushTool(model, model.selectedName(), brush))
                        : Optional.empty()));
    cropping =
        Widgets.switchOf(
            tool.map(now -> now.orElse(null) instanceof CropTool),
            on -> use(on ? Optional.of(crop()) : Optional.empty()));
    showingMask =
        Widgets.switchOf(
            model.viewing().map(Viewing.MaskOf.class::isInstance),
            on ->
                model
                    .viewing()
                    .set(on ? new Viewing.MaskOf(model.selectedName()) : new Viewing.Output()));
    setId("tool-strip");
    getStyleClass().addAll("row", "floating");
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    tool.subscribe(_ -> showStrip());
    model.viewing().subscribe((_, _) -> showStrip());
    model.onChange(this::dropWhatIsStale);
  }

  ObservableValue<Optional<PictureTool>> tool() {
    return tool;
  }

  /** Whether the handles on the picture are those of the mask, and not of the filter. */
  public BooleanProperty editsMask() {
    return editsMask;
  }

  public BooleanProperty painting() {
    return painting;
  }

  public BooleanProperty cropping() {
    return cropping;
  }

  public BooleanProperty showingMask() {
    return showingMask;
  }

  /** Lets the next click on the picture choose a colour. */
  public void pick(ValueRef colour) {
    use(Optional.of(new Eyedropper(model, engine, colour, this::finish)));
  }

  /** Puts the tool away, and shows the output. */
  public void finish() {
    tool.set(Optional.empty());
    model.viewing().set(new Viewing.Output());
  }

  /** Works on the selected crop, or else on the last one, or else on a new one after the output. */
  private PictureTool crop() {
    if (!CropTool.suits(model.selected().get())) {
      Optional<StepScript> last =
          model.stack().get().reversed().stream().filter(CropTool::suits).findFirst();
      model.selected().set(last.orElseGet(() -> model.script(model.wiring().output())));
      if (last.isEmpty()) {
        steps.add(new FilterRef.Named("crop"));
      }
    }
    return new CropTool(model, model.selectedName());
  }

  private void use(Optional<PictureTool> next) {
    if (tool.get().flatMap(PictureTool::viewing).isPresent()) {
      finish();
    }
    tool.set(next.filter(PictureTool::suitsStep));
    tool.get().flatMap(PictureTool::viewing).ifPresent(model.viewing()::set);
  }

  private void dropWhatIsStale() {
    boolean toolStale =
        tool.get()
            .filter(now -> !now.step().equals(model.selectedName()) || !now.suitsStep())
            .isPresent();
    boolean maskStale =
        model.viewing().get() instanceof Viewing.MaskOf(String step)
            && (!step.equals(model.selectedName())
                || ValueRef.ofMask(model.selectedStep()).isEmpty());
    if (toolStale || maskStale) {
      finish();
    }
  }

  private void showStrip() {
    String hint =
        tool.get()
            .map(PictureTool::hint)
            .orElseGet(
                () ->
                    switch (model.viewing().get()) {
                      case Viewing.Output _ -> "";
                      case Viewing.ResultOf(String step) -> "Showing " + Labels.of(step);
                      case Viewing.InputOf(String step) ->
                          "Showing what " + Labels.of(step) + " works on";
                      case Viewing.MaskOf(String step) ->
                          "Red shows where " + Labels.of(step) + " acts";
                    });
    getChildren().setAll(List.of(Widgets.label(hint)));
    tool.get().ifPresent(now -> getChildren().addAll(now.options()));
    getChildren()
        .add(
            Widgets.styled(
                Widgets.button("tool-done", "Done", this::finish), Styles.ACCENT, Styles.SMALL));
    setVisible(!hint.isEmpty());
  }
}
