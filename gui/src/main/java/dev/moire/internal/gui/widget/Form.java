package dev.moire.internal.gui.widget;

import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** A column of labelled controls. */
public class Form extends GridPane {
  @SuppressWarnings("this-escape") // It calls only final methods of its superclasses.
  public Form() {
    getStyleClass().add("form");
    var labels = new ColumnConstraints();
    labels.setMinWidth(USE_PREF_SIZE);
    var controls = new ColumnConstraints();
    controls.setHgrow(Priority.ALWAYS);
    getColumnConstraints().addAll(labels, controls);
  }

  public final void add(String name, Region control) {
    Label label = Widgets.label(name);
    label.setLabelFor(control);
    label.disableProperty().bind(control.disableProperty());
    addRow(getRowCount(), label, Widgets.growing(control));
  }
}
