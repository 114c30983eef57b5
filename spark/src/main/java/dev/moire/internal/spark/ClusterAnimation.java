package dev.moire.internal.spark;

import dev.moire.internal.cli.AnimationOptions;
import dev.moire.internal.cli.Context;
import dev.moire.internal.cli.Syntax;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Size;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.clip.FrameNames;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.write.AnimationSink;
import dev.moire.internal.job.ExportTarget;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.Footage;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.Timeline;
import dev.moire.internal.job.TimelineRequest;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.syntax.ScriptException;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** {@code render}: each frame is one task's, and the driver joins them if OUT is a film. */
final class ClusterAnimation extends ClusterCommand {
  private static final String FRAME = "frame ";
  private static final int BUFFER_BYTES = 1 << 16;

  private final AnimationOptions animation = new AnimationOptions();
  private @Nullable String target;

  ClusterAnimation(Cluster cluster) {
    super(cluster);
  }

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        SparkMain.NAME + " render --preset FILE [INPUT...] -o OUT [OPTION...]",
        """
        Renders an animation or a clip, as 'moire render' does. INPUT and OUT are Hadoop paths; all other \
        files are the driver's.\
        """);
    syntax.location("-o --output", "OUT", "A film, or numbered images.", text -> target = text);
    document.declare(syntax);
    animation.declare(syntax);
    output.declare(syntax);
    syntax.examples(
        SparkMain.NAME + " render --preset spin.json --frames 600 -o hdfs:///spin/%04d.png");
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    List<String> inputs = document.inputs(operands);
    if (target == null) {
      throw JobException.usage("an output is needed: -o OUT");
    }
    TimelineRequest request = animation.request(document);
    output.check(target);
    var packing = new Packing(this, operands, context);
    packing.document().checkInputs(inputs.size());
    if (packing.document().filters().stream()
        .flatMap(Optional::stream)
        .anyMatch(filter -> filter.readsPrevious())) {
      throw JobException.usage(
          "a filter calls 'previous', so its frames must be made in order; use 'moire render'");
    }
    document.save(packing.document());
    HadoopStorage storage = cluster.storage();
    Path file = storage.path(target);
    List<DecodedImage> images = new ArrayList<>();
    try (var files = new LocalFiles(storage);
        OpenDocument open = packing.open()) {
      List<Shipment.Media> media = new ArrayList<>();
      for (String input : inputs) {
        images.add(files.use(storage.path(input), output.limits().media()::read));
        images.getLast().warnings().forEach(context.terminal()::warning);
        media.add(packing.pack(storage.path(input), images.getLast()));
      }
      Job job = open.job(images);
      Timeline timeline =
          request
              .animation(job, output.encoding(), file.getName())
              .orElseThrow(
                  () -> JobException.usage("a cluster renders animations; add --frames N"));
      output.limits().check(job);
      Footage.misfits(job, timeline).forEach(context.terminal()::warning);
      try (var staging = Staging.in(storage, file.getParent())) {
        if (output.encoding().containerOf(file.getName()).isPresent()) {
          film(job, timeline, packing.ship(media), staging, file);
        } else {
          render(
              packing.ship(media),
              staging,
              frames(timeline, file.getParent(), file.getName()),
              images(timeline));
        }
      }
    } finally {
      images.forEach(DecodedImage::close);
    }
    return DONE;
  }

  private void render(
      Shipment shipment, Staging staging, List<Piece> frames, Task.Painter painter) {
    Map<Piece, String> errors = cluster.run(shipment, staging, frames, painter);
    for (Piece frame : frames) {
      if (errors.containsKey(frame)) {
        throw JobException.failure(errors.get(frame));
      }
    }
  }

  private List<Piece> frames(Timeline timeline, Path folder, String name) {
    FrameNames names = FrameNames.of(name, timeline.frames());
    return IntStream.range(0, timeline.frames())
        .mapToObj(
            i -> new Piece(FRAME + i, cluster.storage().resolve(folder, names.name(i)).toString()))
        .toList();
  }

  private static Task.Painter images(Timeline timeline) {
    return (state, piece, out, control) ->
        state.inFrame(
            timeline,
            number(piece),
            moment ->
                state
                    .output()
                    .limits()
                    .enforce(
                        moment.job(),
                        control,
                        timed ->
                            new Exporter(state.engine(), state.output().encoding(), timed)
                                .write(moment.job(), moment.frame(), out, piece.target())));
  }

  /**
   * A film's frames travel to the driver as their bare pixels, deflated, so that nothing is lost.
   */
  private static Task.Painter pixels(Timeline timeline, Size canvas, PixelFormat depth) {
    int width = canvas.width();
    int height = canvas.height();
    return (state, piece, out, control) -> {
      try (PixelBuffer pixels = PixelBuffer.allocate(width, height, depth);
          var deflater = new Deflater(Deflater.BEST_SPEED)) {
        state.inFrame(
            timeline,
            number(piece),
            moment -> {
              if (!moment.job().canvas().equals(new Size(width, height))) {
                throw JobException.failure(
                    "its size is not the first frame's; --fill WxH gives all one size");
              }
              state
                  .output()
                  .limits()
                  .timed(
                      control,
                      timed ->
                          state.engine().render(moment.frame(), Viewport.ORIGIN, pixels, timed));
            });
        var deflated = new DeflaterOutputStream(out, deflater, BUFFER_BYTES);
        for (int y = 0; y < height; y++) {
          deflated.write(pixels.rows(y, 1).toArray(ValueLayout.JAVA_BYTE));
        }
        deflated.finish();
      }
    };
  }

  private static int number(Piece frame) {
    return Integer.parseInt(frame.source().substring(FRAME.length()));
  }

  /** The film is started first, so that a missing encoder shows before any frame is rendered. */
  private void film(Job job, Timeline timeline, Shipment shipment, Staging staging, Path file) {
    List<Piece> frames = frames(timeline, staging.folder(), "%d.pixels");
    try (var engine = new Engine()) {
      var exporter = new Exporter(engine, output.encoding(), RenderControl.standard());
      cluster
          .storage()
          .write(
              file,
              staging.folder(),
              out -> {
                try (AnimationSink sink =
                    exporter.openFilm(
                        job, timeline, new ExportTarget.ToStream(out, file.toString()))) {
                  render(shipment, staging, frames, pixels(timeline, job.canvas(), sink.depth()));
                  join(frames, job, timeline, sink);
                }
              });
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  /** The driver decodes a clip too if the film has to keep its very samples. */
  private void join(List<Piece> frames, Job job, Timeline timeline, AnimationSink sink)
      throws IOException {
    Size canvas = job.canvas();
    try (PixelBuffer pixels = PixelBuffer.allocate(canvas.width(), canvas.height(), sink.depth());
        var footage = new Footage(job, timeline, sink.detail())) {
      byte[] row = new byte[(int) pixels.rowBytes()];
      for (Piece frame : frames) {
        try (var in =
            new DataInputStream(
                new InflaterInputStream(
                    new BufferedInputStream(
                        cluster.storage().open(new Path(frame.target())), BUFFER_BYTES)))) {
          for (int y = 0; y < pixels.height(); y++) {
            in.readFully(row);
            pixels.rows(y, 1).copyFrom(MemorySegment.ofArray(row));
          }
        }
        if (sink.detail() == Clip.Detail.PIXELS) {
          sink.add(pixels);
          continue;
        }
        try (Footage.Moment moment = footage.at(number(frame)).orElseThrow()) {
          sink.add(pixels, moment.job().firstImage());
        }
      }
    }
    sink.finish();
  }
}
