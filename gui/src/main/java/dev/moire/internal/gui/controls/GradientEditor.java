package dev.moire.internal.gui.controls;

import dev.moire.internal.gui.widget.FxColours;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.VBox;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;

/** Draws a gradient with a handle at each stop, and a colour picker for the selected one. */
final class GradientEditor implements SettingEditor, HandleBoard.Listener {
  private static final float HANDLE_HEIGHT = 0.5f;

  private final Consumer<Setting> onEdit;
  private final HandleBoard board;
  private final ColourWell well;
  private final Node node;
  private List<Setting.Stop> stops = List.of();

  GradientEditor(String id, Parameter parameter, Consumer<Setting> onEdit) {
    this.onEdit = onEdit;
    board = Widgets.styled(new HandleBoard(id, parameter, this), "gradient");
    well = new ColourWell(board.getId() + "-colour", this::recolour);
    well.setAccessibleText("Colour of the selected stop");
    board.selected().subscribe((_, _) -> showSelected());
    node = Widgets.styled(new VBox(board, well), "column");
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void show(Setting value) {
    stops = ((Setting.Gradient) value).stops();
    List<Stop> paint =
        stops.stream()
            .map(stop -> new Stop(stop.position(), FxColours.toFx(stop.colour())))
            .toList();
    var fill =
        new BackgroundFill(
            new LinearGradient(0, 0, 1, 0, true, CycleMethod.NO_CYCLE, paint),
            new CornerRadii(3),
            new Insets(0, HandleBoard.MARGIN, 0, HandleBoard.MARGIN));
    board.setBackground(new Background(fill));
    board.show(
        stops.stream().map(stop -> new Setting.Point(stop.position(), HANDLE_HEIGHT)).toList());
    showSelected();
  }

  private void showSelected() {
    int selected = board.selected().get();
    for (int i = 0; i < stops.size(); i++) {
      board
          .handle(i)
          .pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), i == selected);
    }
    well.display(stops.get(selected).colour());
  }

  private void recolour(Rgba colour) {
    int index = board.selected().get();
    edit(list -> list.set(index, new Setting.Stop(list.get(index).position(), colour)));
  }

  @Override
  public float heightAt(float x) {
    return HANDLE_HEIGHT;
  }

  /** A new stop takes the colour that the gradient has there. */
  @Override
  public void add(int index, Setting.Point point) {
    float[] table = Tables.of(new Setting.Gradient(stops));
    int at = 4 * Math.round(point.x() * (Tables.ENTRIES - 1));
    var colour = new Rgba(table[at], table[at + 1], table[at + 2], table[at + 3]);
    edit(list -> list.add(index, new Setting.Stop(point.x(), colour)));
  }

  @Override
  public void move(int index, Setting.Point point) {
    edit(list -> list.set(index, new Setting.Stop(point.x(), list.get(index).colour())));
  }

  @Override
  public void remove(int index) {
    edit(list -> list.remove(index));
  }

  private void edit(Consumer<List<Setting.Stop>> change) {
    List<Setting.Stop> next = new ArrayList<>(stops);
    change.accept(next);
    onEdit.accept(new Setting.Gradient(List.copyOf(next)));
  }
}
