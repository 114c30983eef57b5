package dev.moire.internal.engine;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Setting;
import dev.moire.internal.plan.Reading;
import dev.moire.internal.plan.Summary;
import dev.moire.internal.render.Stages;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.stage.Strip;
import dev.moire.internal.tree.Filter;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Supersamples only the pixels at which a script draws an edge or fine detail. It renders a probe
 * with one position a pixel, finds where that is rough, and renders a list of those pixels again
 * with a grid each. In a list they fill whole vectors, however thinly they are scattered.
 *
 * <p>A photo is rough everywhere, and its footprints have filtered it already. So the probe of a
 * warp shows a smooth ramp in the place of each image, and is rough only where the script makes it.
 */
final class AdaptiveSupersampling implements Stages.Painter {
  private static final Antialiasing GRID = new Antialiasing.Grid(4);

  /** How far a pixel may be from the mean of two neighbours in the picture itself. */
  private static final float ROUGH_PICTURE = 0.02f;

  /** The same on the ramp, where a jump to another part of an image hardly changes the colour. */
  private static final float ROUGH_RAMP = 0.004f;

  private static final int STRIP_PIXELS = 1 << 19;
  private static final int LIST_WIDTH = 1024;

  /** Pixels are listed in squares of this side, so that the lanes of a vector do much the same. */
  private static final int BLOCK = 16;

  private static final Picture RAMP = new Picture.Bitmap(ramp(64));

  private static final Filter ROUGHNESS =
      Checker.checkOwn(
          "roughness",
          """
          function shown(c)
            kept = clamp(c, 0, 1);
            rgba:[kept[0], kept[1], kept[2], 1] * kept[3]
          end

          stretched filter roughness (stretched image in, float most)
            d = 2 / (pixelSize(in) - 1);
            own = shown(in(xy));
            across = shown(in(xy - xy:[d[0], 0])) + shown(in(xy + xy:[d[0], 0]));
            down = shown(in(xy - xy:[0, d[1]])) + shown(in(xy + xy:[0, d[1]]));
            p = own - across / 2;
            q = own - down / 2;
            rgba:[1, 1, 1, 1] * (max(dotp(p, p), dotp(q, q)) > most * most)
          end
          """,
          Library.EMPTY);

  private static final RenderSettings EXACT_PIXELS =
      RenderSettings.DEFAULT.withSampling(Sampling.NEAREST).withEdges(Edge.CLAMP, Edge.CLAMP);

  private final Stages.Painter plain;

  AdaptiveSupersampling(Stages.Painter plain) {
    this.plain = plain;
  }

  /** A viewport that is not whole pixels of the canvas has no neighbours to compare. */
  @Override
  public void paint(
      Frame frame, Viewport viewport, Strip output, RenderControl control, Stages stages) {
    if (!viewport.isAligned(frame.canvas(), output.width(), output.rows())) {
      plain.paint(frame, viewport, output, control, stages);
      return;
    }
    int stripRows = Math.max(BLOCK, STRIP_PIXELS / Math.max(1, output.width()));
    for (int done = 0; done < output.rows(); done += stripRows) {
      Strip strip = output.part(done, Math.min(stripRows, output.rows() - done));
      int before = done;
      RenderControl part =
          control.withProgress(
              share -> control.progress().accept((before + share * strip.rows()) / output.rows()));
      paintStrip(frame, (int) viewport.left(), (int) viewport.top() + done, strip, part, stages);
    }
  }

  private void paintStrip(
      Frame frame, int left, int top, Strip output, RenderControl control, Stages stages) {
    RenderControl quiet = control.withProgress(_ -> {}).withPrinter(_ -> {});
    int marginX = Math.min(left, 1);
    int marginY = Math.min(top, 1);
    int width = marginX + Math.min(output.width() + 1, frame.width() - left);
    int height = marginY + Math.min(output.rows() + 1, frame.height() - top);
    try (var probe = PixelBuffer.allocate(width, height, PixelFormat.F32);
        var flags = PixelBuffer.allocate(output.width(), output.rows(), PixelFormat.U8)) {
      Viewport around = Viewport.at(left - marginX, top - marginY);
      Viewport inner = Viewport.at(marginX, marginY);
      Picture seen = new Picture.Bitmap(probe);
      boolean warps = warps(frame.picture());
      if (warps) {
        plain.paint(frame, Viewport.at(left, top), output, control, stages);
        plain.paint(onRamps(frame), around, Strip.of(probe), quiet, stages);
      } else {
        plain.paint(frame, around, Strip.of(probe), control, stages);
        plain.paint(Frame.still(seen, width, height, EXACT_PIXELS), inner, output, quiet, stages);
      }
      Argument most = new Argument.Plain(new Setting.Scalar(warps ? ROUGH_RAMP : ROUGH_PICTURE));
      Picture roughness = new Picture.Closure(ROUGHNESS, List.of(seen, most));
      plain.paint(
          Frame.still(roughness, width, height, EXACT_PIXELS),
          inner,
          Strip.of(flags),
          quiet,
          stages);
      refine(frame, left, top, rough(flags), output, quiet, stages);
    }
  }

  private void refine(
      Frame frame,
      int left,
      int top,
      int[] pixels,
      Strip output,
      RenderControl control,
      Stages stages) {
    if (pixels.length == 0) {
      return;
    }
    int width = Math.min(pixels.length, LIST_WIDTH);
    int height = Math.ceilDiv(pixels.length, width);
    float[] positions = new float[4 * width * height];
    for (int i = 0; i < width * height; i++) {
      int pixel = pixels[Math.min(i, pixels.length - 1)];
      int row = pixel / output.width();
      positions[4 * i] = left + pixel - row * output.width();
      positions[4 * i + 1] = top + row;
    }
    PixelFormat format = output.buffer().format();
    try (var list = PixelBuffer.allocate(width, height, PixelFormat.F32);
        var colours = PixelBuffer.allocate(width, height, format)) {
      list.pixels().copyFrom(MemorySegment.ofArray(positions));
      Frame listed =
          frame
              .withPicture(new Picture.Listed(frame.picture(), new Picture.Bitmap(list)))
              .withSettings(frame.settings().withAntialiasing(GRID));
      plain.paint(listed, Viewport.ORIGIN, Strip.of(colours), control, stages);
      long bytes = format.bytesPerPixel();
      MemorySegment source = colours.pixels();
      MemorySegment target = output.memory();
      for (int start = 0, end = 1; start < pixels.length; start = end++) {
        while (end < pixels.length && pixels[end] == pixels[end - 1] + 1) {
          end++;
        }
        MemorySegment.copy(
            source, start * bytes, target, pixels[start] * bytes, (end - start) * bytes);
      }
    }
  }

  /** The numbers of the pixels that are set, block by block. */
  private static int[] rough(PixelBuffer flags) {
    int[] set = flags.pixels().toArray(ValueLayout.JAVA_INT);
    int[] found = new int[set.length];
    int count = 0;
    int width = flags.width();
    for (int top = 0; top < flags.height(); top += BLOCK) {
      for (int left = 0; left < width; left += BLOCK) {
        for (int row = top; row < Math.min(top + BLOCK, flags.height()); row++) {
          int end = row * width + Math.min(left + BLOCK, width);
          for (int pixel = row * width + left; pixel < end; pixel++) {
            found[count] = pixel;
            count += set[pixel] & 1;
          }
        }
      }
    }
    return Arrays.copyOf(found, count);
  }

  /** A warp with a second image may be steered by it, as by a map, which a ramp would hide. */
  private static boolean warps(Picture picture) {
    List<Picture> parts = picture.walk();
    List<Summary> moving =
        parts.stream()
            .flatMap(
                part ->
                    part instanceof Picture.Closure closure
                        ? Stream.of(Summary.of(closure.filter()))
                        : Stream.empty())
            .filter(summary -> summary.range() == Reading.Range.ANYWHERE)
            .toList();
    return parts.stream().anyMatch(Picture.Raster.class::isInstance)
        && !moving.isEmpty()
        && moving.stream().noneMatch(summary -> summary.readings().size() > 1);
  }

  private static Frame onRamps(Frame frame) {
    return frame
        .withPicture(
            frame
                .picture()
                .rewritten(
                    part ->
                        part instanceof Picture.Raster raster
                            ? new Picture.OnCanvas(RAMP, raster.size())
                            : part))
        .withSettings(
            frame.settings().withSampling(Sampling.BILINEAR).withAntialiasing(Antialiasing.NONE));
  }

  private static PixelBuffer ramp(int side) {
    var ramp = PixelBuffer.allocate(side, side, PixelFormat.U16);
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        ramp.set(column, row, new Rgba((float) column / side, (float) row / side, 0.5f, 1));
      }
    }
    return ramp;
  }
}
