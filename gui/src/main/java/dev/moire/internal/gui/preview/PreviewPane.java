package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Job;
import dev.moire.internal.document.Size;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.widget.Knob;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;

/** The filtered picture, with zoom, pan and a before/after split. */
public final class PreviewPane extends Region implements AutoCloseable {
  private static final double ZOOM_STEP = Math.sqrt(2);

  /** How far the wheel turns, in JavaFX's units, to double the zoom. */
  private static final double SCROLL_TO_DOUBLE = 160;

  private static final double KEY_PAN = 48;
  private static final double SPLIT_KNOB_SIDE = 22;

  /** What is on the screen. */
  public record Shown(Frame frame, Quality quality) {}

  private final EditorModel model;
  private final Inspector inspector;
  private final Screen after = new Screen("picture");
  private final Screen before = new Screen("original");
  private final PreviewRenderer afterRenderer;
  private final PreviewRenderer beforeRenderer;
  private final Overlay overlay;
  private final Rectangle beforeClip = new Rectangle();
  private final Line divider = Widgets.styled(new Line(), "divider-line");
  private final Knob dividerKnob = new Knob("Before and after divider", this::moveDivider);
  private final BooleanProperty split = new SimpleBooleanProperty();
  private final ReadOnlyDoubleWrapper zoom = new ReadOnlyDoubleWrapper(1);
  private final ReadOnlyObjectWrapper<Optional<Shown>> shown =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyObjectWrapper<Duration> compileTime =
      new ReadOnlyObjectWrapper<>(Duration.ZERO);
  private final ReadOnlyObjectWrapper<Duration> renderTime =
      new ReadOnlyObjectWrapper<>(Duration.ZERO);
  private final ReadOnlyBooleanWrapper busy = new ReadOnlyBooleanWrapper();
  private final ReadOnlyStringWrapper failure = new ReadOnlyStringWrapper("");
  private final ObservableValue<Number> density =
      sceneProperty()
          .flatMap(Scene::windowProperty)
          .flatMap(Window::renderScaleXProperty)
          .orElse(1);

  private View view = View.fitting(new Size(1, 1), new Size(1, 1));
  private boolean fitted = true;
  private double dividerShare = 0.5;
  private Point2D dragged = Point2D.ZERO;
  private Optional<Job> requestedJob = Optional.empty();
  private Optional<Frame> requested = Optional.empty();
  private Optional<Frame> requestedBefore = Optional.empty();

  public PreviewPane(EditorModel model, Inspector inspector, Engine engine) {
    this.model = model;
    this.inspector = inspector;
    afterRenderer = new PreviewRenderer(engine, new AfterListener());
    beforeRenderer = new PreviewRenderer(engine, new BeforeListener());
    overlay = new Overlay(model, inspector);
    setId("preview");
    setFocusTraversable(true);
    setAccessibleText(
        "Preview. Arrows pan, Enter inspects a pixel and Shift with arrows moves it.");
    setMinSize(80, 80);
    var clip = new Rectangle();
    layoutBoundsProperty().subscribe(bounds -> resizeClip(clip, bounds.getWidth()));
    setClip(clip);
    before.setClip(beforeClip);
    dividerKnob.setId("divider");
    divider.setMouseTransparent(true);
    Stream.of(before, divider, dividerKnob).forEach(node -> node.visibleProperty().bind(split));
    getChildren().addAll(after, before, divider, dividerKnob, overlay);
    installGestures();
    layoutBoundsProperty().subscribe((_, _) -> refresh());
    density.subscribe((_, _) -> refresh());
    model.job().subscribe((_, _) -> refresh());
    split.subscribe((_, _) -> refresh());
  }

  public BooleanProperty split() {
    return split;
  }

  /** Screen pixels for each pixel of the canvas. */
  public ReadOnlyDoubleProperty zoom() {
    return zoom.getReadOnlyProperty();
  }

  public ReadOnlyObjectProperty<Optional<Shown>> shown() {
    return shown.getReadOnlyProperty();
  }

  /** What the last compilation took. */
  public ReadOnlyObjectProperty<Duration> compileTime() {
    return compileTime.getReadOnlyProperty();
  }

  /** What the last pass took that gave one sample to each pixel of the screen. */
  public ReadOnlyObjectProperty<Duration> renderTime() {
    return renderTime.getReadOnlyProperty();
  }

  /** Whether a better or newer picture is on its way. */
  public ReadOnlyBooleanProperty busy() {
    return busy.getReadOnlyProperty();
  }

  /** Why the present frame cannot be rendered, or the empty string. */
  public ReadOnlyStringProperty failure() {
    return failure.getReadOnlyProperty();
  }

  public void fit() {
    fitted = true;
    refresh();
  }

  public void actualSize() {
    zoomAboutCentre(1);
  }

  public void zoomIn() {
    zoomAboutCentre(Math.pow(2, (Math.floor(zoomSteps() + 0.01) + 1) / 2));
  }

  public void zoomOut() {
    zoomAboutCentre(Math.pow(2, (Math.ceil(zoomSteps() - 0.01) - 1) / 2));
  }

  private double zoomSteps() {
    return Math.log(view.zoom()) / Math.log(ZOOM_STEP);
  }

  private void zoomAboutCentre(double wanted) {
    zoomAbout(wanted, getWidth() / 2, getHeight() / 2);
  }

  private void zoomAbout(double wanted, double x, double y) {
    fitted = false;
    setView(view.zoomed(wanted, x * density(), y * density()));
  }

  /**
   * Pans by as many whole screen pixels as the distance holds, and returns what that used of it.
   */
  private Point2D pan(Point2D distance) {
    int right = (int) (distance.getX() * density());
    int down = (int) (distance.getY() * density());
    setView(view.panned(right, down));
    return new Point2D(right, down).multiply(1 / density());
  }

  private double density() {
    return density.getValue().doubleValue();
  }

  private void installGestures() {
    setOnMousePressed(
        event -> {
          requestFocus();
          dragged = new Point2D(event.getX(), event.getY());
        });
    setOnMouseDragged(
        event ->
            dragged = dragged.add(pan(new Point2D(event.getX(), event.getY()).subtract(dragged))));
    setOnMouseClicked(
        event -> {
          if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
            inspectAt(event.getX(), event.getY());
          }
        });
    setOnScroll(
        event ->
            zoomAbout(
                view.zoom() * Math.pow(2, event.getDeltaY() / SCROLL_TO_DOUBLE),
                event.getX(),
                event.getY()));
    setOnZoom(event -> zoomAbout(view.zoom() * event.getZoomFactor(), event.getX(), event.getY()));
    setOnKeyPressed(this::press);
  }

  private void press(KeyEvent event) {
    Optional<Point2D> direction = Knob.direction(event);
    if (event.isAltDown() || event.isShortcutDown()) {
      return;
    }
    if (direction.isPresent() && event.isShiftDown()) {
      inspector.nudge((int) direction.get().getX(), (int) direction.get().getY());
    } else if (direction.isPresent()) {
      pan(direction.get().multiply(-KEY_PAN));
    } else if (event.getCode() == KeyCode.ENTER) {
      inspectAt(getWidth() / 2, getHeight() / 2);
    } else if (event.getCode() == KeyCode.ESCAPE) {
      inspector.clear();
    } else {
      return;
    }
    event.consume();
  }

  private void inspectAt(double x, double y) {
    inspector.choose(
        (int) Math.floor(view.column(x * density() + 0.5)),
        (int) Math.floor(view.row(y * density() + 0.5)));
  }

  private void moveDivider(Point2D place) {
    View.Area area = view.visible();
    dividerShare = Math.clamp((place.getX() * density() - area.x()) / area.width(), 0, 1);
    requestLayout();
  }

  /** Brings the view up to date with the pane and the document. */
  private void refresh() {
    var pane =
        new Size(
            (int) Math.max(1, Math.round(getWidth() * density())),
            (int) Math.max(1, Math.round(getHeight() * density())));
    Size canvas = model.job().get().map(Job::canvas).orElse(view.canvas());
    fitted |= !canvas.equals(view.canvas());
    setView(fitted ? View.fitting(pane, canvas) : view.resized(pane));
  }

  private void setView(View next) {
    if (!next.equals(view)) {
      requestedJob = Optional.empty();
      requestedBefore = Optional.empty();
      view = next;
      zoom.set(next.zoom());
    }
    model.job().get().ifPresent(this::request);
    requestLayout();
  }

  private void request(Job job) {
    // Comparing jobs is linear in the steps, and comparing frames is not.
    if (!requestedJob.equals(Optional.of(job))) {
      Frame frame = job.still();
      requestedJob = Optional.of(job);
      requested = Optional.of(frame);
      busy.set(true);
      afterRenderer.request(frame, lighter(frame), job.metadata(), view);
    }
    var input = new Picture.Bitmap(job.inputs().getFirst().pixels());
    Size canvas = job.canvas();
    Frame original = Frame.still(input, canvas.width(), canvas.height(), RenderSettings.DEFAULT);
    if (split.get() && !requestedBefore.equals(Optional.of(original))) {
      requestedBefore = Optional.of(original);
      beforeRenderer.request(original, lighter(original), job.metadata(), view);
    }
  }

  /**
   * The frame on copies of its images that are just large enough for the zoom. Sparse samples of a
   * large image miss the processor's cache, and cost three times as much.
   */
  private Frame lighter(Frame frame) {
    double side = Math.max(frame.width(), frame.height()) * view.zoom();
    UnaryOperator<PixelBuffer> swap =
        pixels -> model.photoOf(pixels).map(photo -> photo.reducedTo(side)).orElse(pixels);
    return new Frame(
        view.zoom() < 1 ? Pictures.withCopies(frame.picture(), swap) : frame.picture(),
        frame.width(),
        frame.height(),
        frame.time(),
        frame.number(),
        frame.settings());
  }

  @Override
  protected void layoutChildren() {
    double density = density();
    after.follow(view, density);
    before.follow(view, density);
    overlay.follow(view, density);
    View.Area area = view.visible();
    double x = Math.rint(area.x() + area.width() * dividerShare) / density;
    resizeClip(beforeClip, x);
    divider.setStartX(x);
    divider.setEndX(x);
    divider.setStartY(area.y() / density);
    divider.setEndY((area.y() + area.height()) / density);
    dividerKnob.place(new Point2D(x, divider.getEndY() - SPLIT_KNOB_SIDE), SPLIT_KNOB_SIDE);
  }

  private void resizeClip(Rectangle clip, double width) {
    clip.setWidth(width);
    clip.setHeight(getHeight());
  }

  @Override
  protected double computePrefWidth(double height) {
    return getMinWidth();
  }

  @Override
  protected double computePrefHeight(double width) {
    return getMinHeight();
  }

  @Override
  public void close() {
    afterRenderer.close();
    beforeRenderer.close();
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isRequested(Frame frame) {
    return requested.isPresent() && requested.get() == frame;
  }

  private final class AfterListener implements PreviewRenderer.Listener {
    @Override
    public void show(Rendition rendition) {
      after.show(rendition);
      after.follow(view, density());
      if (isRequested(rendition.frame()) && rendition.view().equals(view)) {
        failure.set("");
        busy.set(rendition.quality() != Quality.EXACT);
      }
      renderTime.set(rendition.time());
      shown.set(Optional.of(new Shown(rendition.frame(), rendition.quality())));
    }

    @Override
    public void compiled(Duration time) {
      compileTime.set(time);
    }

    @Override
    public void failed(String message) {
      failure.set(message);
      busy.set(false);
    }
  }

  private final class BeforeListener implements PreviewRenderer.Listener {
    @Override
    public void show(Rendition rendition) {
      before.show(rendition);
      before.follow(view, density());
    }

    @Override
    public void compiled(Duration time) {}

    @Override
    public void failed(String message) {
      failure.set(message);
    }
  }
}
