package dev.moire.internal.gui.window;

import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.document.DocumentException;
import dev.moire.internal.gui.code.CodePane;
import dev.moire.internal.gui.files.EditorContext;
import dev.moire.internal.gui.files.LibraryCommands;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.library.LibraryItem;
import dev.moire.internal.gui.library.LibraryPane;
import dev.moire.internal.gui.library.Looks;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.ScriptOrigin;
import dev.moire.internal.gui.preview.Inspector;
import dev.moire.internal.gui.preview.PictureTools;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.preview.SnapshotView;
import dev.moire.internal.gui.steps.GraphPane;
import dev.moire.internal.gui.steps.HistoryPane;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.timeline.Playback;
import dev.moire.internal.gui.timeline.TimelinePane;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.job.Failures;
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
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * The panels of the window, each in its place. The script and the graph share the room under the
 * picture.
 */
final class Panels implements AutoCloseable {
  private final EditorContext context;
  private final Opener opener;
  private final Inspector inspector;
  private final Playback playback;
  private final PictureTools tools;
  private final PreviewPane preview;
  private final SnapshotView snapshot;
  private final LibraryPane library;
  private final Details details;
  private final CodePane code;
  private final GraphPane graph;
  private final SidePanel side;
  private final BooleanProperty libraryShown;
  private final BooleanProperty histogramShown;
  private final BooleanProperty codeShown;
  private final BooleanProperty graphShown;
  private final Region root;

  Panels(EditorContext context, Opener opener, Looks looks, LibraryCommands commands) {
    this.context = context;
    this.opener = opener;
    EditorModel model = context.model();
    Preferences preferences = context.preferences();
    libraryShown = preferences.flag("library", true);
    histogramShown = preferences.flag("histogram", true);
    codeShown = preferences.flag("code", true);
    graphShown = preferences.flag("graph", false);
    inspector = new Inspector(model, context.engine(), codeShown);
    playback = new Playback(model);
    tools = new PictureTools(model, context.steps(), context.engine());
    preview = new PreviewPane(model, inspector, tools, context.engine());
    snapshot = new SnapshotView(model, preview, context.engine());
    library =
        new LibraryPane(
            model, looks, preferences, preview.busy(), this::choose, commands::addFolder);
    details = new Details(model, inspector, context.engine(), preferences);
    code = new CodePane(model, context.library(), details.switches());
    graph =
        new GraphPane(
            model, context.steps(), preview.busy(), this::browseToAdd, commands::saveGraph);
    side =
        new SidePanel(
            context,
            opener,
            tools,
            Widgets.shownWhile(histogramShown, preview.histogram()),
            new HistoryPane(model, context.steps(), snapshot.compared()),
            this::browseToAdd);
    inspector.pixel().subscribe((_, pixel) -> pixel.ifPresent(_ -> codeShown.set(true)));
    code.wrapBody(
        body -> new Split(body, Side.RIGHT, details, 300, details.isShown(), preferences));
    var picture =
        new VBox(Widgets.growing(stage(model.problem())), new TimelinePane(model, playback));
    var centre =
        new Split(picture, Side.BOTTOM, lowerPanel(), 250, codeShown.or(graphShown), preferences);
    var left = new Split(centre, Side.LEFT, library, 220, libraryShown, preferences);
    root = new Split(left, Side.RIGHT, side, 290, new SimpleBooleanProperty(true), preferences);
  }

  private Region lowerPanel() {
    StackPane panel = Widgets.named("code-pane", new StackPane(code));
    panel.setMinSize(0, 120);
    graphShown.subscribe(on -> showAlone(on, graph, panel, codeShown));
    codeShown.subscribe(on -> showAlone(on, code, panel, graphShown));
    return panel;
  }

  private static void showAlone(boolean on, Node content, StackPane panel, BooleanProperty other) {
    if (on) {
      panel.getChildren().setAll(List.of(content));
      other.set(false);
    }
  }

  /**
   * The preview with a margin, and over it the tool in use and the reason why it is out of date.
   */
  private Region stage(ReadOnlyStringProperty problem) {
    Label failure = Widgets.named("failure", Widgets.paragraph("", "banner"));
    failure
        .textProperty()
        .bind(Bindings.when(problem.isEmpty()).then(preview.failure()).otherwise(problem));
    failure.setMouseTransparent(true);
    StackPane.setAlignment(failure, Pos.TOP_CENTER);
    StackPane.setAlignment(tools, Pos.BOTTOM_CENTER);
    Widgets.shownWhile(failure.textProperty().isNotEmpty(), failure);
    StackPane stage =
        Widgets.styled(
            new StackPane(
                new HBox(12, Widgets.growing(snapshot), Widgets.growing(preview)), failure, tools),
            "stage");
    stage.setMinWidth(0);
    return stage;
  }

  private void choose(LibraryItem item, boolean onTrial) {
    switch (item) {
      case LibraryItem.OneFilter(Entry entry) when onTrial -> opener.tryOut(entry);
      case LibraryItem.OneFilter(Entry entry) -> context.steps().add(ScriptOrigin.refTo(entry));
      case LibraryItem.Look look -> {
        try {
          context
              .steps()
              .add(Documents.editable(look.document(), context.library()), look.title(), onTrial);
        } catch (DocumentException e) {
          context.dialogs().error("Cannot add " + look.title(), Failures.describe(e));
          return;
        }
      }
    }
    side.show("Filter");
    context
        .notice()
        .set(
            onTrial
                ? "Trying " + item.title() + ". Change a value or press + to keep it"
                : "Added " + item.title());
  }

  Region root() {
    return root;
  }

  PreviewPane preview() {
    return preview;
  }

  PictureTools tools() {
    return tools;
  }

  SidePanel side() {
    return side;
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

  BooleanProperty histogramShown() {
    return histogramShown;
  }

  BooleanProperty codeShown() {
    return codeShown;
  }

  BooleanProperty graphShown() {
    return graphShown;
  }

  void browse() {
    showLibrary().focusSearch();
  }

  void browseToAdd() {
    showLibrary().chooseToAdd();
  }

  private LibraryPane showLibrary() {
    libraryShown.set(true);
    root.applyCss();
    return library;
  }

  /** Moves the keyboard to a later or an earlier panel; Tab cannot leave the code. */
  void cycleFocus(int step) {
    List<Node> panels =
        Stream.<Node>of(library, preview, code, details, graph, side)
            .filter(panel -> panel.getScene() != null)
            .toList();
    int present =
        Stream.iterate(root.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
            .filter(panels::contains)
            .findFirst()
            .map(panels::indexOf)
            .orElse(-1);
    Node next = panels.get(Math.floorMod(present + step, panels.size()));
    Stream.of("#search", "#preview", "#code", "#listing", "#graph", "#stack", ".scroll-pane")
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
    snapshot.close();
    library.close();
    details.close();
    code.close();
    graph.close();
  }
}
