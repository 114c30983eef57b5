package dev.moire.internal.gui.controls;

import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.Tables;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;

/** Draws a curve as scripts will look it up, with a handle at each knot. */
final class CurveEditor implements SettingEditor, HandleBoard.Listener {
  private static final int SEGMENTS = 128;
  private static final int GRID_CELLS = 4;

  private final Consumer<Setting> onEdit;
  private final HandleBoard board;
  private final Polyline graph = Widgets.styled(new Polyline(), "graph");
  private final Group grid = new Group();
  private List<Setting.Point> knots = List.of();
  private float[] table = new float[Tables.ENTRIES];

  CurveEditor(String id, Parameter parameter, Consumer<Setting> onEdit) {
    this.onEdit = onEdit;
    board = Widgets.styled(new HandleBoard(id, parameter, this), "curve");
    grid.setManaged(false);
    graph.setManaged(false);
    board.getChildren().addAll(grid, graph);
    board.layoutBoundsProperty().subscribe((_, _) -> draw());
  }

  @Override
  public Node node() {
    return board;
  }

  @Override
  public void show(Setting value) {
    var curve = (Setting.Curve) value;
    knots = curve.knots();
    table = Tables.of(curve);
    board.show(knots);
    draw();
  }

  private void draw() {
    List<Double> coordinates = new ArrayList<>();
    for (int i = 0; i <= SEGMENTS; i++) {
      float x = (float) i / SEGMENTS;
      Point2D point = board.toLocal(x, heightAt(x));
      Collections.addAll(coordinates, point.getX(), point.getY());
    }
    graph.getPoints().setAll(coordinates);
    grid.getChildren().clear();
    for (int i = 0; i <= GRID_CELLS; i++) {
      double at = (double) i / GRID_CELLS;
      rule(board.toLocal(at, 0), board.toLocal(at, 1));
      rule(board.toLocal(0, at), board.toLocal(1, at));
    }
  }

  private void rule(Point2D from, Point2D to) {
    var line = new Line(from.getX(), from.getY(), to.getX(), to.getY());
    grid.getChildren().add(Widgets.styled(line, "rule"));
  }

  @Override
  public float heightAt(float x) {
    return table[Math.round(x * (Tables.ENTRIES - 1))];
  }

  @Override
  public void add(int index, Setting.Point point) {
    edit(list -> list.add(index, point));
  }

  @Override
  public void move(int index, Setting.Point point) {
    edit(list -> list.set(index, point));
  }

  @Override
  public void remove(int index) {
    edit(list -> list.remove(index));
  }

  private void edit(Consumer<List<Setting.Point>> change) {
    List<Setting.Point> next = new ArrayList<>(knots);
    change.accept(next);
    onEdit.accept(new Setting.Curve(List.copyOf(next)));
  }
}
