package dev.moire.internal.gui.window;

import atlantafx.base.theme.Styles;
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
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * The panel beside the code: the pixel inspector, or a listing. Its switches choose one or none.
 */
final class Details extends StackPane implements AutoCloseable {
  /** What the panel can show. */
  enum Content {
    INSPECTOR("Inspector", null),
    PLAN("Plan", Listing.PLAN),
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
    return Widgets.switchOf(
        content.map(now -> now.equals(Optional.of(which))),
        wanted -> content.set(Optional.of(which).filter(_ -> wanted)));
  }

  /** A switch for the inspector, and one menu for all the compiler's listings. */
  Node[] switches() {
    MenuButton listings = Widgets.named("listings", new MenuButton("Compiler"));
    listings.setMinWidth(USE_PREF_SIZE);
    for (Content which : Content.values()) {
      if (which.stage != null) {
        var item = new CheckMenuItem(which.title);
        item.selectedProperty().bindBidirectional(showing(which));
        listings.getItems().add(item);
      }
    }
    return new Node[] {
      Widgets.wordToggle(
          "show-inspector", Feather.CROSSHAIR, Content.INSPECTOR.title, showing(Content.INSPECTOR)),
      Widgets.styled(listings, Styles.FLAT, "listings")
    };
  }

  @Override
  public void close() {
    listing.close();
  }
}
