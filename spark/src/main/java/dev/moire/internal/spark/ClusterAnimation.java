package dev.moire.internal.spark;

import dev.moire.internal.cli.AnimationOptions;
import dev.moire.internal.cli.Context;
import dev.moire.internal.cli.Syntax;
import dev.moire.internal.document.Job;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.AnimationSink;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.imaging.clip.FrameNames;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Timeline;
import dev.moire.internal.syntax.ScriptException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** {@code render}: each frame is one task's, and the driver joins them if OUT is a film. */
final class ClusterAnimation extends ClusterCommand {
  private static final String FRAME = "frame ";

  /** How frames travel to the driver: in the 8 bits that every film has, with nothing lost. */
  private static final Encoding INTERMEDIATE =
      Encoding.DEFAULT.withDepth(PixelFormat.U8).withTags(Encoding.Tags.STRIP);

  private final AnimationOptions animation = new AnimationOptions();
  private @Nullable String target;

  ClusterAnimation(Cluster cluster) {
    super(cluster);
  }

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        SparkMain.NAME + " render --preset FILE [INPUT...] --frames N -o OUT [OPTION...]",
        """
        Renders an animation, as 'moire render' does. INPUT and OUT are Hadoop paths; all other \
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
    Timeline timeline =
        animation
            .timeline(document)
            .orElseThrow(() -> JobException.usage("a cluster renders animations; add --frames N"));
    animation.check(output.encoding(), target);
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
    Shipment shipment = packing.ship(inputs.stream().map(storage::path).toList());
    Path file = storage.path(target);
    Path folder = file.getParent();
    Optional<AnimationFormat> film = output.encoding().containerOf(file.getName());
    try (var staging = Staging.in(storage, folder)) {
      List<Piece> frames =
          film.isPresent()
              ? frames(timeline, staging.folder(), "%d.png")
              : frames(timeline, folder, file.getName());
      Map<Piece, String> errors = cluster.run(shipment, staging, frames, painter(timeline, film));
      for (Piece frame : frames) {
        if (errors.containsKey(frame)) {
          throw JobException.failure(errors.get(frame));
        }
      }
      if (film.isPresent()) {
        join(frames, film.get(), timeline, staging, file);
      }
    }
    return DONE;
  }

  private List<Piece> frames(Timeline timeline, Path folder, String name) {
    FrameNames names = FrameNames.of(name, timeline.frames());
    return IntStream.range(0, timeline.frames())
        .mapToObj(
            i -> new Piece(FRAME + i, cluster.storage().resolve(folder, names.name(i)).toString()))
        .toList();
  }

  private static Task.Painter painter(Timeline timeline, Optional<AnimationFormat> film) {
    int frames = timeline.frames();
    double rate = timeline.framesPerSecond();
    Timeline.Course course = timeline.course();
    boolean isFilm = film.isPresent();
    return (state, piece, out, control) -> {
      int number = Integer.parseInt(piece.source().substring(FRAME.length()));
      Job job = state.document().job(state.inputs());
      var frame = job.frame(new Timeline(frames, rate, course).time(number), number);
      Encoding encoding = isFilm ? INTERMEDIATE : state.output().encoding();
      state
          .output()
          .limits()
          .enforce(
              job,
              control,
              timed ->
                  new Exporter(state.engine(), encoding, timed)
                      .write(job, frame, out, piece.target()));
    };
  }

  /** A film's encoder needs a file of this machine, which is then copied. */
  private void join(
      List<Piece> frames, AnimationFormat format, Timeline timeline, Staging staging, Path file) {
    try {
      java.nio.file.Path local =
          Files.createTempFile("moire", file.getName().replaceAll(".*\\.", "."));
      try (AnimationSink sink =
          format.open(local, timeline.framesPerSecond(), output.encoding().background())) {
        for (Piece frame : frames) {
          try (InputStream in = cluster.storage().open(new Path(frame.target()));
              DecodedImage picture = output.limits().decoder().read(in, frame.source())) {
            sink.add(picture.pixels());
          }
        }
        sink.finish();
        cluster.storage().write(file, staging.folder(), out -> Files.copy(local, out));
      } finally {
        Files.deleteIfExists(local);
      }
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }
}
