package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.Document;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.files.FileKind;
import dev.moire.internal.gui.files.FilePicker;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.syntax.ScriptException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.util.NodeQueryUtils;

/**
 * An editor on a small photo, worked by a robot's clicks and keys. Choosers answer from a queue.
 */
abstract class EditorFixture {
  static final Pixels PHOTO =
      Pixels.of(240, 160, (x, y) -> x << 16 | (y + 40) << 8 | ((x / 8 + y / 8) % 2 * 200 + 20));

  @TempDir Path folder;
  final Deque<Path> choices = new ConcurrentLinkedDeque<>();
  FxRobot robot;
  Path photo;
  Stage stage;
  Editor editor;
  private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();

  @BeforeEach
  void prepare() throws IOException {
    photo = PHOTO.write(folder.resolve("my photo.png"));
    // Each thumbnail costs a compilation.
    var preferences = new Preferences(config());
    preferences.put("library", false);
    preferences.save();

    Ui.run(() -> Thread.currentThread().setUncaughtExceptionHandler((_, e) -> uncaught.add(e)));
    robot = new FxRobot();
  }

  @AfterEach
  void closeWindows() {
    Ui.run(() -> List.copyOf(Window.getWindows()).reversed().forEach(Window::hide));
    assertThat(uncaught).isEmpty();
  }

  Path config() {
    return folder.resolve("config");
  }

  /** As {@code moire gui} with these arguments. */
  void launch(String... arguments) {
    Start start = Start.parse(List.of(arguments), config());
    FilePicker picker =
        new FilePicker() {
          @Override
          public Optional<Path> open(String title, FileKind kind) {
            return Optional.of(choices.removeFirst());
          }

          @Override
          public Optional<Path> save(String title, FileKind kind, String name) {
            return open(title, kind);
          }

          @Override
          public Optional<Path> folder(String title) {
            return Optional.of(choices.removeFirst());
          }
        };
    stage = Ui.get(Stage::new);
    editor = Ui.get(() -> Editor.open(stage, start, _ -> picker));
  }

  /** Opens a script file of this text on the photo, at 100%. */
  Path open(String script) {
    Path file = write("script.mm", script);
    launch(file.toString(), photo.toString());
    Ui.settle(editor);
    shortcut(KeyCode.DIGIT1);
    return file;
  }

  Path write(String name, String text) {
    try {
      return Files.writeString(folder.resolve(name), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The picture as the window draws it, once it is finished, without the handles over it. */
  Pixels preview() {
    Ui.settle(editor);
    return Ui.get(() -> drawn("#picture"));
  }

  Pixels drawn(String query) {
    Image image = now(query).snapshot(null, null);
    return Pixels.of(
        (int) image.getWidth(), (int) image.getHeight(), image.getPixelReader()::getArgb);
  }

  /** A node, once it is on show in some window. */
  Node find(String query) {
    Ui.eventually(() -> now(query));
    return Ui.get(() -> now(query));
  }

  <N extends Node> N find(String query, Class<N> type) {
    return type.cast(find(query));
  }

  <N extends Node> N now(String query, Class<N> type) {
    return type.cast(now(query));
  }

  /** A node that is on show; for the UI thread. */
  Node now(String query) {
    for (Window window : List.copyOf(Window.getWindows())) {
      window.getScene().getRoot().applyCss();
      window.getScene().getRoot().layout();
    }
    Optional<Node> found =
        robot
            .from(
                Window.getWindows().stream().map(w -> w.getScene().getRoot()).toArray(Node[]::new))
            .lookup(query)
            .match(NodeQueryUtils.isVisible())
            .tryQuery();
    assertThat(found).as(query).isPresent();
    return found.orElseThrow();
  }

  void expectText(String query, String text) {
    Ui.eventually(() -> assertThat(now(query, Labeled.class).getText()).isEqualTo(text));
  }

  /** A point of the screen, from a node's top left corner. */
  Point2D in(String query, double x, double y) {
    Node node = find(query);
    Bounds bounds = Ui.get(() -> node.localToScreen(node.getLayoutBounds()));
    // The robot cuts fractions off, and a position may be a hair short of a whole number.
    return new Point2D(Math.rint(bounds.getMinX()) + x, Math.rint(bounds.getMinY()) + y);
  }

  Point2D middle(String query) {
    Bounds bounds = Ui.get(find(query)::getLayoutBounds);
    return in(query, Math.floor(bounds.getWidth() / 2), Math.floor(bounds.getHeight() / 2));
  }

  void click(String query) {
    click(middle(query));
  }

  /** The pointer jumps there: the robot's own glide takes most of a second. */
  void click(Point2D point) {
    robot.robotContext().getMouseRobot().move(point);
    robot.clickOn(MouseButton.PRIMARY);
  }

  /** In one move: the headless toolkit forgets the button after the first. */
  void drag(Point2D from, double right, double down) {
    robot.robotContext().getMouseRobot().move(from);
    robot.press(MouseButton.PRIMARY);
    robot.robotContext().getMouseRobot().move(from.add(right, down));
    robot.release(MouseButton.PRIMARY);
  }

  void shortcut(KeyCode... keys) {
    robot.push(Stream.concat(Stream.of(KeyCode.SHORTCUT), Stream.of(keys)).toArray(KeyCode[]::new));
  }

  /** The robot's own typing sleeps for a sixth of a second after each key. */
  void type(String text) {
    for (String letter : text.split("", 0)) {
      KeyCode key = letter.equals("\n") ? KeyCode.ENTER : KeyCode.UNDEFINED;
      robot.robotContext().getBaseRobot().typeKeyboard(stage.getScene(), key, letter);
      Ui.run(() -> {});
      Ui.run(() -> {});
    }
  }

  /** Types over all the text of a field or of the code. */
  void retype(String query, String text) {
    click(query);
    shortcut(KeyCode.A);
    type(text);
  }

  String script() {
    return Ui.get(() -> editor.model().selected().get().text().get());
  }

  /** Exports through the dialog, and waits for the file. */
  Path export(String name) {
    choices.add(folder.resolve(name));
    click("#export");
    click(".dialog-pane .button:default");
    expectText("#notice", "Exported " + name);
    return folder.resolve(name);
  }

  /** Saves a document that has no file yet, or under another name. */
  Path saveAs(String name) {
    choices.add(folder.resolve(name));
    shortcut(KeyCode.SHIFT, KeyCode.S);
    expectText("#notice", "Saved " + name);
    return folder.resolve(name);
  }

  Project project() {
    return Ui.get(editor.model()::project);
  }

  /** Picks the item of a drop-down list that has this text. */
  void choose(String list, String text) {
    click(list);
    Ui.eventually(() -> assertThat(Window.getWindows().getLast()).isInstanceOf(PopupWindow.class));
    click(
        Ui.get(
            () -> {
              Parent root = Window.getWindows().getLast().getScene().getRoot();
              root.applyCss();
              root.layout();
              Node item = robot.from(root).lookup(text).match(NodeQueryUtils.isVisible()).query();
              return item.localToScreen(
                  item.getLayoutBounds().getCenterX(), item.getLayoutBounds().getCenterY());
            }));
  }

  /** As {@code moire render --preset} does. */
  static Pixels renderPreset(Path preset, Path input) {
    return render(PresetFile.read(preset), Catalogue.bundled(), input);
  }

  static Pixels render(Document document, Catalogue catalogue, Path input) {
    Path output = input.resolveSibling(".rendered.png");
    var decoder = new ImageDecoder();
    try (var engine = new Engine();
        var image = decoder.read(input);
        var open = new OpenDocument(StepChecker.of(catalogue).bind(document), decoder::read)) {
      new Exporter(engine, Encoding.DEFAULT, RenderControl.standard())
          .still(
              open.job(Collections.nCopies(Math.max(1, open.document().inputCount()), image)),
              output);
    } catch (ScriptException e) {
      throw new AssertionError(e);
    }
    return Pixels.read(output);
  }

  /** Ends the editor as a crash would, once its copy for recovery holds a text. */
  void crashOnceCopied(String text) throws IOException {
    Path copies = config().resolve("recovery");
    List<String> found = new CopyOnWriteArrayList<>();
    Ui.eventually(
        () -> {
          Stream.ofNullable(copies.toFile().listFiles((_, name) -> name.endsWith(".json")))
              .flatMap(Stream::of)
              .map(file -> contents(file.toPath()))
              .filter(json -> json.contains(text))
              .forEach(found::add);
          assertThat(found).isNotEmpty();
        });
    Ui.run(stage::hide);
    // A copy that no process holds the lock of is what a crash leaves.
    Files.writeString(copies.resolve("crashed.json"), found.getFirst());
  }

  private static String contents(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException _) {
      return "";
    }
  }
}
