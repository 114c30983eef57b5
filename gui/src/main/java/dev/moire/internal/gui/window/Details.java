package dev.moire.internal.gui.window;

import atlantafx.base.theme.Styles;
import dev.moire.internal.document.Words;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Listing;
import dev.moire.internal.gui.code.ListingPane;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.preview.Inspector;
import dev.moire.internal.gui.preview.InspectorPane;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * The panel beside the code: the pixel inspector, or a listing. Its switches choose one or none.
 */
final class Details extends StackPane implements AutoCloseable {
  /** What the panel can show. */
  enum Content {
    INSPECTOR("Inspector", null),
    SLICES("Slices", Listing.SLICES),
    LLVM("LLVM IR", Listing.LLVM),
    ASSEMBLY("Assembly", Listing.ASM);

    private final String title;
    private final @Nullable Listing stage;

    Content(String title, @Nullable Listing stage) {
      this.title = title;
      this.stage = stage;
    }

    String title() {
      return title;
    }
  }

  private static final String KEY = "details";

  private final ObjectProperty<Optional<Content>> content;
  private final ListingPane listing;

  Details(EditorModel model, Inspector inspector, Engine engine, Preferences preferences) {
    setId(KEY);
    setMinSize(200, 0);
    content = new SimpleObjectProperty<>(preferences.get(KEY, Content::valueOf));
    listing = new ListingPane(model, engine, content.map(c -> c.map(shown -> shown.stage)));
    ScrollPane readings = Widgets.scrolling(new InspectorPane(model, inspector));
    readings.setFocusTraversable(true);
    content.subscribe(
        now -> {
          preferences.put(KEY, now.map(Content::name).orElse(""));
          Node shown = now.equals(Optional.of(Content.INSPECTOR)) ? readings : listing;
          getChildren().setAll(List.of(shown));
        });
    inspector
        .pixel()
        .subscribe((_, pixel) -> pixel.ifPresent(_ -> content.set(Optional.of(Content.INSPECTOR))));
  }

  ObservableValue<Boolean> isShown() {
    return content.map(Optional::isPresent);
  }

  /** Whether the panel shows this; switching it off hides the panel. */
  BooleanProperty showing(Content which) {
    var on = new SimpleBooleanProperty();
    content.subscribe(now -> on.set(now.equals(Optional.of(which))));
    on.subscribe(
        (_, wanted) -> {
          if (wanted != content.get().equals(Optional.of(which))) {
            content.set(Optional.of(which).filter(_ -> wanted));
          }
        });
    return on;
  }

  Node[] switches() {
    return Stream.of(Content.values()).map(this::toggle).toArray(Node[]::new);
  }

  private Node toggle(Content which) {
    ToggleButton button = Widgets.named("show-" + Words.of(which), new ToggleButton(which.title));
    button.selectedProperty().bindBidirectional(showing(which));
    return Widgets.styled(button, Styles.FLAT, "tool", "wordy");
  }

  @Override
  public void close() {
    listing.close();
  }
}
