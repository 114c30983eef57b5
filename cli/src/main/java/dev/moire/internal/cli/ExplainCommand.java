package dev.moire.internal.cli;

import dev.moire.internal.document.Size;
import dev.moire.internal.document.Words;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Listing;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.job.JobLimits;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.syntax.ScriptException;
import java.util.ArrayList;
import java.util.List;

/** {@code moire explain}: a stage of a filter's compilation. */
final class ExplainCommand implements Command {
  private final DocumentOptions document = new DocumentOptions();
  private Listing stage = Listing.SLICES;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire explain FILTER [INPUT...] [--stage STAGE] [OPTION...]",
        """
        Shows what a filter, chain or preset compiles to. An input that is not given is taken to be \
        an 8-bit image of 1024x1024.\
        """);
    syntax.choice(
        "--stage",
        "STAGE",
        Words.of(Listing.values()),
        "One of {}. Default: slices.",
        text -> stage = Words.choice(text, Listing.values()));
    document.declare(syntax);
    syntax.examples(
        """
        moire explain twirl --stage asm
        moire explain -e 'grayColor(sin(x * 9) * cos(y * 9))' --stage slices\
        """);
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    RenderControl control = RenderControl.standard().withCancellation(context.cancellation());
    try (var images = new InputImages(document.inputs(operands), JobLimits.DEFAULT, context);
        var open =
            new OpenDocument(document.bind(operands, context), file -> images.read(file, control));
        var engine = new Engine()) {
      List<DecodedImage> inputs = new ArrayList<>(images.inputs(control));
      document.save(open.document());
      int given = inputs.size();
      try {
        while (inputs.size() < open.document().inputCount()) {
          Size size = Size.DEFAULT;
          inputs.add(
              new DecodedImage(
                  PixelBuffer.allocate(size.width(), size.height(), PixelFormat.U8),
                  Metadata.NONE));
        }
        context.terminal().result(engine.explain(open.job(inputs).still(), stage).stripTrailing());
      } finally {
        inputs.subList(given, inputs.size()).forEach(DecodedImage::close);
      }
    }
    return DONE;
  }
}
