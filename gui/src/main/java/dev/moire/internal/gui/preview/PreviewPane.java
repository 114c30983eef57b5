package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Size;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.widget.Handle;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.scene.Frame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;

/** The filtered picture, with zoom, pan and a before/after split. */
public final class PreviewPane extends Region implements AutoCloseable {
  private static final double ZOOM_STEP = Math.sqrt(2);

  private static final double SPLIT_HANDLE_SIDE = 22;

  /** What is on the screen. */
  public record Shown(Frame frame, Quality quality) {}

  private final EditorModel model;
  private final Inspector inspector;
  private final PreviewImageView after = new PreviewImageView("picture");
  private final RenderedView before;
  private final PreviewRenderer afterRenderer;
  private final PictureTools tools;
  private final InspectionMarks marks;
  private final ValueHandles handles;
  private final Group toolMarks = new Group();
  private final Histogram histogram = new Histogram();
  private final Rectangle beforeClip = new Rectangle();
  private final Line divider = Widgets.styled(new Line(), "divider-line");
  private final Handle dividerHandle = new Handle("Before and after divider", this::moveDivider);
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

  private PreviewGeometry view = PreviewGeometry.fitting(new Size(1, 1), new Size(1, 1));
  private final ObjectProperty<PreviewGeometry> geometry = new SimpleObjectProperty<>(view);
  private boolean fitted = true;
  private double dividerShare = 0.5;

  private Optional<Job> requestedJob = Optional.empty();
  private Optional<Frame> requested = Optional.empty();

  public PreviewPane(EditorModel model, Inspector inspector, PictureTools tools, Engine engine) {
    this.tools = tools;
    this.model = model;
    this.inspector = inspector;
    afterRenderer = new PreviewRenderer(engine, new AfterListener());
    before = new RenderedView("original", model, engine, failure::set);
    marks = new InspectionMarks(inspector);
    handles = new ValueHandles(model, hoverProperty().or(tools.editsMask()));
    toolMarks.setManaged(false);
    toolMarks.setMouseTransparent(true);
    setId("preview");
    setFocusTraversable(true);
    setAccessibleText(
        "Preview. Arrows pan, Enter inspects a pixel and Shift with arrows moves it.");
    setMinSize(80, 80);
    var clip = new Rectangle();
    layoutBoundsProperty().subscribe(bounds -> resizeClip(clip, bounds.getWidth()));
    setClip(clip);
    before.setClip(beforeClip);
    dividerHandle.setId("divider");
    divider.setMouseTransparent(true);
    Stream.of(before, divider, dividerHandle).forEach(node -> node.visibleProperty().bind(split));
    getChildren().addAll(after, before, divider, dividerHandle, marks, toolMarks, handles);
    new PreviewGestures(this, model, tools, inspector).install();
    tools
        .tool()
        .subscribe(
            tool -> {
              toolMarks.getChildren().setAll(tool.map(PictureTool::marks).orElse(List.of()));
              handles.setVisible(tool.isEmpty());
              placeHandles();
              tool.ifPresent(_ -> requestFocus());
            });
    tools.editsMask().subscribe((_, _) -> placeHandles());
    model.onChange(this::placeHandles);
    layoutBoundsProperty().subscribe((_, _) -> refresh());
    density.subscribe((_, _) -> refresh());
    model.viewedJob().subscribe((_, _) -> refresh());
    split.subscribe((_, _) -> refresh());
  }

  /** That of the pixels on show, to be put anywhere. */
  public Histogram histogram() {
    return histogram;
  }

  ObservableValue<PreviewGeometry> geometry() {
    return geometry;
  }

  /** Where the selected step's canvas lies. */
  CanvasMapping mapping() {
    return CanvasMapping.of(model, model.selectedName(), view, density());
  }

  private void placeHandles() {
    CanvasMapping mapping = mapping();
    handles.place(tools.editsMask().get(), mapping, new Rectangle2D(0, 0, getWidth(), getHeight()));
    tools
        .tool()
        .getValue()
        .filter(tool -> tool.step().equals(model.selectedName()) && tool.suitsStep())
        .ifPresent(tool -> tool.place(mapping));
  }

  public BooleanProperty split() {
    return split;
  }

  /** PreviewImageView pixels for each pixel of the canvas. */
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

  void zoomBy(double factor, double x, double y) {
    zoomAbout(view.zoom() * factor, x, y);
  }

  private void zoomAbout(double wanted, double x, double y) {
    fitted = false;
    setView(view.zoomed(wanted, x * density(), y * density()));
  }

  /**
   * Pans by as many whole screen pixels as the distance holds, and returns what that used of it.
   */
  Point2D pan(Point2D distance) {
    int right = (int) (distance.getX() * density());
    int down = (int) (distance.getY() * density());
    setView(view.panned(right, down));
    return new Point2D(right, down).multiply(1 / density());
  }

  double density() {
    return density.getValue().doubleValue();
  }

  void inspectAt(double x, double y) {
    inspector.choose(
        (int) Math.floor(view.column(x * density() + 0.5)),
        (int) Math.floor(view.row(y * density() + 0.5)));
  }

  private void moveDivider(Point2D place) {
    PreviewGeometry.Area area = view.visible();
    dividerShare = Math.clamp((place.getX() * density() - area.x()) / area.width(), 0, 1);
    requestLayout();
  }

  /** Brings the view up to date with the pane and the document. */
  private void refresh() {
    var pane =
        new Size(
            (int) Math.max(1, Math.round(getWidth() * density())),
            (int) Math.max(1, Math.round(getHeight() * density())));
    Size canvas = model.viewedJob().get().map(Job::canvas).orElse(view.canvas());
    fitted |= !canvas.equals(view.canvas());
    setView(fitted ? PreviewGeometry.fitting(pane, canvas) : view.resized(pane));
  }

  private void setView(PreviewGeometry next) {
    if (!next.equals(view)) {
      requestedJob = Optional.empty();
      view = next;
      zoom.set(next.zoom());
      geometry.set(next);
    }
    model.viewedJob().get().ifPresent(this::request);
    requestLayout();
  }

  private void request(Job job) {
    // Comparing jobs is linear in the steps, and comparing frames is not.
    if (!requestedJob.equals(Optional.of(job))) {
      Frame frame = job.still();
      requestedJob = Optional.of(job);
      requested = Optional.of(frame);
      busy.set(true);
      afterRenderer.request(
          frame, Pictures.lighter(frame, view.zoom(), model.images()), job.metadata(), view);
    }
    if (split.get()) {
      Document untouched =
          Document.of(List.of(Documents.UNFILTERED), Setup.DEFAULT.withSize(job.canvas()));
      model
          .jobOf(untouched, job.inputs().getFirst())
          .ifPresent(original -> before.request(original, view, density()));
    }
  }

  @Override
  protected void layoutChildren() {
    double density = density();
    after.follow(view, density);
    before.follow(view, density);
    marks.follow(view, density);
    placeHandles();
    PreviewGeometry.Area area = view.visible();
    double x = Math.rint(area.x() + area.width() * dividerShare) / density;
    resizeClip(beforeClip, x);
    divider.setStartX(x);
    divider.setEndX(x);
    divider.setStartY(area.y() / density);
    divider.setEndY((area.y() + area.height()) / density);
    dividerHandle.place(new Point2D(x, divider.getEndY() - SPLIT_HANDLE_SIDE), SPLIT_HANDLE_SIDE);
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
    before.close();
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isRequested(Frame frame) {
    return requested.isPresent() && requested.get() == frame;
  }

  private final class AfterListener implements PreviewRenderer.Listener {
    @Override
    public void show(PreviewImage image) {
      after.display(image);
      histogram.count(image);
      after.follow(view, density());
      if (isRequested(image.frame()) && image.view().equals(view)) {
        failure.set("");
        busy.set(image.quality() != Quality.EXACT);
      }
      renderTime.set(image.time());
      shown.set(Optional.of(new Shown(image.frame(), image.quality())));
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
}
