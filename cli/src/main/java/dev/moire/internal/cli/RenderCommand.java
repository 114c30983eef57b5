package dev.moire.internal.cli;

import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Job;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.TimelineRequest;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code moire render}: one image or one animation. */
final class RenderCommand implements Command {
  private final DocumentOptions document = new DocumentOptions();
  private final AnimationOptions animation = new AnimationOptions();
  private final OutputOptions output = new OutputOptions();
  private @Nullable Path target;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire render FILTER [INPUT...] -o OUT [OPTION...]",
        """
        Renders one image, animation or video. FILTER is a name from 'moire list', a script or a GLSL shader, \
        or a preset. The inputs are images or clips, and go to its image parameters in order; - is \
        standard input.\
        """);
    syntax.path(
        "-o --output",
        "OUT",
        "A .png, .jpg, .tif, .webp, .avif, .jxl, .exr, .gif or .bmp image, an .mp4, .mov, .mkv,"
            + " .webm or .y4m video, or - for standard output.",
        file -> target = file);
    document.declare(syntax);
    animation.declare(syntax);
    output.declare(syntax);
    syntax.examples(
        """
        moire render twirl photo.jpg -o out.png
        moire render mandelbrot -s 3840x2160 --supersample 3 -o wallpaper.png
        moire render twirl photo.jpg -Dangle=2 --then invert -o out.jpg
        moire render blur --opacity 0.6 --blend screen --then vignette --save-preset glow.json
        moire render twirl photo.jpg -Dangle=0..6.28 --frames 60 -s 640x480 -o spin.gif
        moire render little_planet clip.mp4 --start 1:30 --duration 10 -o planet.mp4
        moire render -e 'in(xy * 2)' - -o - <photo.jpg >small.png\
        """);
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    List<String> inputs = document.inputs(operands);
    if (target == null && document.savesPreset() && inputs.isEmpty()) {
      document.save(document.bind(operands, context));
      return DONE;
    }
    if (target == null) {
      throw JobException.usage("an output is needed: -o FILE, or -o - for standard output");
    }
    var destination = new Destination(target, context.terminal());
    TimelineRequest request = animation.request(document);
    if (!destination.isStream()) {
      output.check(target.toString());
    }
    var progress = new ProgressBar(context.terminal(), System::nanoTime);
    try (var images = new InputImages(inputs, output.limits(), context)) {
      BoundDocument bound = document.bind(operands, context);
      images.measureStreamsIf(
          () -> !request.hasLength() && (request.moment() || bound.changesWithTime()));
      output
          .limits()
          .timed(
              output.control(context, destination.printer(), progress),
              control -> {
                try (var open = new OpenDocument(bound, file -> images.read(file, control));
                    var engine = new Engine()) {
                  Job job = open.job(images.inputs(control));
                  String name = destination.target().name();
                  Encoding encoding =
                      request.fitted(
                          destination.encoding(output.encoding(), job, request), job, name);
                  if (request.animation(job, encoding, name).isEmpty()) {
                    document.checkStill(bound, context.terminal());
                  }
                  document.save(bound);
                  output.limits().check(job);
                  new Exporter(engine, encoding, control)
                      .export(job, request, destination.target(), progress::framesDone)
                      .forEach(context.terminal()::warning);
                }
              });
    }
    return DONE;
  }
}
