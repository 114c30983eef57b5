package dev.moire.internal.gui.window;

import dev.moire.internal.gui.code.CodePane;
import dev.moire.internal.gui.files.EditorContext;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.library.LibraryPane;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Origin;
import dev.moire.internal.gui.preview.Inspector;
import dev.moire.internal.gui.preview.Playback;
import dev.moire.internal.gui.preview.PreviewBar;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The panels of the window, each in its place. */
final class Panels implements AutoCloseable {
  private final Inspector inspector;
  private final Playback playback;
  private final PreviewPane preview;
  private final LibraryPane library;
  private final Details details;
  private final CodePane code;
  private final SidePanel side;
  private final BooleanProperty libraryShown;
  private final BooleanProperty codeShown;
  private final Region root;

  Panels(EditorContext context, Opener opener) {
    EditorModel model = context.model();
    Preferences preferences = context.preferences();
    libraryShown = preferences.flag("library", true);
    codeShown = preferences.flag("code", true);
    inspector = new Inspector(model, context.engine());
    playback = new Playback(model);
    preview = new PreviewPane(model, inspector, context.engine());
    library =
        new LibraryPane(
            context.shelf(), model, preview.busy(), opener::use, e -> opener.stack(Origin.of(e)));
    details = new Details(model, inspector, context.engine(), preferences);
    code = new CodePane(model, context.shelf(), details.switches());
    side = new SidePanel(model, opener, this::browseToStack);
    inspector.pixel().subscribe((_, pixel) -> pixel.ifPresent(_ -> codeShown.set(true)));

    code.wrapBody(
        body -> new Split(body, Side.RIGHT, details, 330, details.isShown(), preferences));
    var picture =
        new VBox(
            Widgets.growing(stage(preview, model.problem())),
            new PreviewBar(model, preview, playback));
    var centre = new Split(picture, Side.BOTTOM, code, 280, codeShown, preferences);
    var left = new Split(centre, Side.LEFT, library, 230, libraryShown, preferences);
    root = new Split(left, Side.RIGHT, side, 290, new SimpleBooleanProperty(true), preferences);
  }

  /** The preview with a margin, and over it the reason why it is out of date. */
  private static Region stage(PreviewPane preview, ReadOnlyStringProperty problem) {
    Label failure = Widgets.named("failure", Widgets.paragraph("", "banner"));
    failure
        .textProperty()
        .bind(Bindings.when(problem.isEmpty()).then(preview.failure()).otherwise(problem));
    failure.setMouseTransparent(true);
    StackPane.setAlignment(failure, Pos.TOP_CENTER);
    Widgets.shownWhile(failure.textProperty().isNotEmpty(), failure);
    return Widgets.styled(new StackPane(preview, failure), "stage");
  }

  Region root() {
    return root;
  }

  PreviewPane preview() {
    return preview;
  }

  Playback playback() {
    return playback;
  }

  Details details() {
    return details;
  }

  /** The code pane, which is shown if it was not. */
  CodePane code() {
    codeShown.set(true);
    return code;
  }

  BooleanProperty libraryShown() {
    return libraryShown;
  }

  BooleanProperty codeShown() {
    return codeShown;
  }

  void browse() {
    showLibrary().focusSearch();
  }

  void browseToStack() {
    showLibrary().chooseToStack();
  }

  private LibraryPane showLibrary() {
    libraryShown.set(true);
    root.applyCss();
    return library;
  }

  /** Moves the keyboard to a later or an earlier panel; Tab cannot leave the code. */
  void cycleFocus(int step) {
    List<Node> panels =
        Stream.<Node>of(library, preview, code, details, side)
            .filter(panel -> panel.getScene() != null)
            .toList();
    int present =
        Stream.iterate(root.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
            .filter(panels::contains)
            .findFirst()
            .map(panels::indexOf)
            .orElse(-1);
    Node next = panels.get(Math.floorMod(present + step, panels.size()));
    Stream.of("#search", "#preview", "#code", "#listing", "#stack", ".scroll-pane")
        .map(next::lookup)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(Node::requestFocus);
  }

  @Override
  public void close() {
    playback.stop();
    inspector.close();
    preview.close();
    library.close();
    details.close();
    code.close();
  }
}
