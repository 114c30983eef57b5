package dev.moire.internal.cli;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Recipe;
import dev.moire.internal.job.SetupKey;
import dev.moire.internal.job.Shot;
import dev.moire.internal.job.Timeline;
import dev.moire.internal.job.Words;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code moire render}: one image or one animation. */
final class RenderCommand implements Command {
  private static final double MIN_RATE = 0.01;
  private static final double MAX_RATE = 1000;

  private final ChainOptions chain = new ChainOptions();
  private final OutputOptions output = new OutputOptions();
  private @Nullable Path target;
  private @Nullable Integer frames;
  private @Nullable Double rate;
  private Timeline.@Nullable Course course;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire render FILTER [INPUT...] -o OUT [OPTION...]",
        """
        Renders one image or one animation. FILTER is a name from 'moire list', or a .mm or .mmc \
        file. The inputs go to its image parameters in order; - is standard input.\
        """);
    syntax.path(
        "-o --output",
        "OUT",
        "A .png, .jpg, .tif, .gif or .bmp file, or - for standard output.",
        file -> target = file);
    chain.declare(syntax);
    syntax.option(
        "--frames",
        "N",
        "Make an animation. OUT is a .gif, .mp4 or .webm file, or a name like f-%04d.png.",
        text -> frames = (int) Words.whole(text, 1, Timeline.MAX_FRAMES));
    syntax.option("--fps", "N", "Frames a second. Default: 25.", text -> rate = rate(text));
    syntax.flag(
        "--periodic",
        "End one frame short of t = 1, for a seamless loop. This is the default.",
        () -> course = Timeline.Course.PERIODIC);
    syntax.flag("--no-periodic", "End at t = 1.", () -> course = Timeline.Course.ONCE);
    output.declare(syntax);
    syntax.examples(
        """
        moire render twirl photo.jpg -o out.png
        moire render mandelbrot -s 3840x2160 --supersample 3 -o wallpaper.png
        moire render twirl photo.jpg -Dangle=2 --then invert -o out.jpg
        moire render twirl photo.jpg -Dangle=0..6.28 --frames 60 -s 640x480 -o spin.gif
        moire render -e 'in(xy) * 2' - -o - <photo.jpg >bright.png\
        """);
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    List<String> inputs = chain.inputs(operands);
    if (target == null) {
      throw JobException.usage("an output is needed: -o FILE, or -o - for standard output");
    }
    var destination = new Destination(target, context.terminal());
    Optional<Timeline> timeline = timeline(destination);
    Encoding encoding = encoding(destination);
    try (var images = new Images(inputs, output.limits(), context);
        Recipe recipe = chain.recipe(operands, context, images::read);
        var engine = new Engine()) {
      Shot shot = recipe.shot(images.inputs());
      output
          .limits()
          .enforce(
              shot,
              output.control(context, destination.printer()),
              control -> {
                var exporter = new Exporter(engine, encoding, control);
                if (timeline.isPresent()) {
                  exporter.animation(shot, timeline.get(), destination.file());
                } else {
                  destination.write(exporter, shot);
                }
              });
    }
    return DONE;
  }

  private Optional<Timeline> timeline(Destination destination) {
    if (frames == null) {
      if (rate != null || course != null) {
        throw JobException.usage("--fps and --periodic are for an animation; add --frames N");
      }
      return Optional.empty();
    }
    if (chain.has(SetupKey.TIME)) {
      throw JobException.usage("--time is for a still; in an animation each frame has its own");
    }
    if (destination.isStream()) {
      throw JobException.usage("an animation cannot go to standard output");
    }
    return Optional.of(
        new Timeline(
            frames,
            Objects.requireNonNullElse(rate, Timeline.DEFAULT_RATE),
            Objects.requireNonNullElse(course, Timeline.Course.PERIODIC)));
  }

  /** The encoding, once it is sure to suit the output's name. */
  private Encoding encoding(Destination destination) {
    String name = destination.file().toString();
    Encoding encoding = destination.isStream() ? output.encodingOrPng(name) : output.encoding();
    boolean film = encoding.containerOf(name).isPresent();
    if (film && frames == null && FileFormat.ofFileName(name).isEmpty()) {
      throw JobException.usage(name + " is a video; say how long with --frames N");
    }
    if (film && frames != null) {
      if (encoding.depth().filter(depth -> depth != PixelFormat.U8).isPresent()) {
        throw JobException.usage(name + " has 8-bit samples; numbered images can have more");
      }
    } else {
      var _ = encoding.formatOf(name);
    }
    return encoding;
  }

  private static double rate(String text) {
    double rate = Words.number(text);
    if (rate < MIN_RATE || rate > MAX_RATE) {
      throw new IllegalArgumentException("the rate must be from 0.01 to 1000");
    }
    return rate;
  }
}
