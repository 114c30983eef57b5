package dev.moire.internal.gui.widget;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down list that reports only the user's choices. */
public final class Chooser<T> extends ComboBox<T> {
  private @Nullable T shown;

  public Chooser(String id, List<T> items, Function<T, String> naming, Consumer<T> onChoice) {
    super(FXCollections.observableArrayList(items));
    setId(id);
    setMaxWidth(Double.MAX_VALUE);
    setConverter(
        new StringConverter<T>() {
          @Override
          public String toString(@Nullable T item) {
            return item == null ? "" : naming.apply(item);
          }

          @Override
          public T fromString(String name) {
            return items.stream().filter(i -> toString(i).equals(name)).findFirst().orElseThrow();
          }
        });
    valueProperty()
        .subscribe(
            (_, chosen) -> {
              if (chosen != null && !chosen.equals(shown)) {
                shown = chosen;
                onChoice.accept(chosen);
              }
            });
  }

  public void display(T item) {
    shown = item;
    setValue(item);
  }
}
