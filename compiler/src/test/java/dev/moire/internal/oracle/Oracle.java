package dev.moire.internal.oracle;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.oracle.Operand.Bitmap;
import dev.moire.internal.oracle.Operand.Closure;
import dev.moire.internal.oracle.Operand.Numbers;
import dev.moire.internal.oracle.Operand.Origin;
import dev.moire.internal.oracle.Operand.Step;
import dev.moire.internal.oracle.Operand.Table;
import dev.moire.internal.param.Setting;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.Viewport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says what a frame should look like by evaluating the checked trees of its filters. It shares no
 * code with the lowering, so it finds the faults that compiled and interpreted SSA have in common.
 *
 * <p>It cannot ask for every bit, since the language leaves some rounding open, and a branch can
 * magnify any. So a difference is a fault unless evaluations with {@link Slack} show that this very
 * channel of this pixel is so sensitive.
 */
public final class Oracle {
  private static final double TOLERANCE = 1e-5;
  private static final int PROBES = 200;
  private static final int CHECKED_PIXELS = 16;

  /** A difference is put down to rounding if slack alone makes this share of it. */
  private static final double SHARE = 0.125;

  /** The colours of some pixels, with null for an open one, and the lines that they print. */
  private record Evaluated(List<float @Nullable []> colours, int printed) {}

  private final Frame frame;
  private final Viewport viewport;
  private final int width;
  private final PixelFormat format;
  private final Expansions expansions;
  private final Origin picture;

  /** For an output buffer of some width and format. */
  public Oracle(Frame frame, Viewport viewport, int width, PixelFormat format, Maths maths) {
    this.frame = frame;
    this.viewport = viewport;
    this.width = width;
    this.format = format;
    this.expansions = new Expansions(maths);
    this.picture = (Origin) operand(frame.picture());
  }

  /** What is wrong with a render's pixels, row after row, or with its count of printed lines. */
  public Optional<String> fault(List<Rgba> pixels, int printed) {
    // Faults of single lanes and tiles are the interpreter's to find, so some pixels are enough.
    int stride = printed > 0 ? 1 : (pixels.size() / CHECKED_PIXELS) | 1;
    List<Integer> all =
        IntStream.iterate(0, k -> k < pixels.size(), k -> k + stride).boxed().toList();
    Map<Integer, float @Nullable []> colours = new HashMap<>();
    Evaluated expected = evaluate(all, Slack.NONE);
    List<Integer> suspects = new ArrayList<>();
    for (int k : all) {
      colours.put(k, expected.colours.get(k / stride));
      if (!explains(colours.get(k), colours.get(k), pixels.get(k))) {
        suspects.add(k);
      }
    }
    BitSet explained = new BitSet();
    for (int probe = 0; probe < PROBES && !suspects.isEmpty(); probe++) {
      Iterator<float @Nullable []> probed =
          evaluate(suspects, Slack.seeded(probe)).colours.iterator();
      suspects.removeIf(
          k -> explain(colours.get(k), probed.next(), pixels.get(k), explained, 4 * k));
    }
    if (!suspects.isEmpty()) {
      int k = suspects.getFirst();
      return Optional.of(
          "pixel %d is %s, and by the tree %s"
              .formatted(k, pixels.get(k), Arrays.toString(colours.get(k))));
    }
    boolean miscounted =
        expected.printed != printed
            && !expected.colours.contains(null)
            && IntStream.range(0, PROBES)
                .allMatch(probe -> evaluate(all, Slack.seeded(probe)).printed == expected.printed);
    return miscounted
        ? Optional.of(printed + " lines are printed, and by the tree " + expected.printed)
        : Optional.empty();
  }

  private boolean explains(float @Nullable [] expected, float @Nullable [] probed, Rgba actual) {
    return explain(expected, probed, actual, new BitSet(), 0);
  }

  /** Marks the channels of a pixel that are accounted for, and tells whether all now are. */
  private boolean explain(
      float @Nullable [] expected, float @Nullable [] probed, Rgba actual, BitSet marks, int at) {
    if (expected == null || probed == null) {
      return true;
    }
    double level = format == PixelFormat.F32 ? 0 : format == PixelFormat.U8 ? 255 : 65535;
    for (int c = 0; c < 4; c++) {
      double allowed =
          (level == 0 ? 0 : 0.5 / level)
              + TOLERANCE * (Float.isFinite(expected[c]) ? 1 + Math.abs(expected[c]) : 0);
      double excess = distance(expected[c], actual.channel(c)) - allowed;
      if (distance(expected[c], probed[c]) >= SHARE * excess) {
        marks.set(at + c);
      }
    }
    return marks.nextClearBit(at) >= at + 4;
  }

  private static double distance(float p, float q) {
    if (p == q || (Float.isNaN(p) && Float.isNaN(q))) {
      return 0;
    }
    return Float.isFinite(p) && Float.isFinite(q)
        ? Math.abs((double) p - q)
        : Double.POSITIVE_INFINITY;
  }

  private Evaluated evaluate(List<Integer> pixels, Slack slack) {
    var canvas = new Canvas(frame, slack, expansions);
    List<float @Nullable []> colours = new ArrayList<>();
    int printed = 0;
    for (int k : pixels) {
      int line = k / width;
      float column = (float) (viewport.left() + k % width * viewport.step());
      float row = (float) (viewport.top() + line * viewport.step());
      var pixel = new PixelState(frame.settings().seed(), frame.number(), column, row);
      try {
        colours.add(stored(antialiased(canvas, column, row, pixel)));
      } catch (OpenResult open) {
        colours.add(null);
      }
      printed += pixel.printed;
    }
    return new Evaluated(colours, printed);
  }

  private float[] antialiased(Canvas canvas, float column, float row, PixelState pixel) {
    // A canvas that is one pixel wide has no coordinate for a place beside that pixel's centre.
    if ((frame.width() == 1 && column != 0) || (frame.height() == 1 && row != 0)) {
      throw new OpenResult();
    }
    float step = (float) viewport.step();
    float[] sums = new float[4];
    switch (frame.settings().antialiasing()) {
      case Antialiasing.Grid(int side) when side == 1 -> {
        return colourAt(canvas, column, row, pixel);
      }
      case Antialiasing.Grid(int side) -> {
        for (int j = 0; j < side; j++) {
          for (int i = 0; i < side; i++) {
            float across = column + ((i + 0.5f) / side - 0.5f) * step;
            float down = row + ((j + 0.5f) / side - 0.5f) * step;
            float[] colour =
                stored(
                    colourAt(
                        canvas,
                        Math.clamp(across, 0, frame.width() - 1),
                        Math.clamp(down, 0, frame.height() - 1),
                        pixel));
            float alpha = Canvas.saturate(colour[3]);
            for (int c = 0; c < 4; c++) {
              sums[c] += c == 3 ? alpha : colour[c] * alpha;
            }
          }
        }
        for (int c = 0; c < 4; c++) {
          sums[c] = c == 3 ? sums[3] / (side * side) : sums[3] > 0 ? sums[c] / sums[3] : 0;
        }
      }
      case Antialiasing.Adaptive _ -> throw new OpenResult();
      case Antialiasing.Corners _ -> {
        float[][] points = {{-1, -1, 1}, {1, -1, 1}, {-1, 1, 1}, {1, 1, 1}, {0, 0, 2}};
        for (float[] point : points) {
          float[] colour =
              colourAt(canvas, column + point[0] * step / 2, row + point[1] * step / 2, pixel);
          for (int c = 0; c < 4; c++) {
            sums[c] += point[2] * Canvas.level(colour[c]);
          }
        }
        for (int c = 0; c < 4; c++) {
          sums[c] = (float) Math.floor(sums[c] / 6) / 255;
        }
      }
    }
    return sums;
  }

  private float[] colourAt(Canvas canvas, float column, float row, PixelState pixel) {
    return canvas.colour(picture, canvas.placeOf(column, row, frame.time()), pixel);
  }

  /** A colour within the range of the output. */
  private float[] stored(float[] colour) {
    float[] stored = colour.clone();
    for (int c = 0; c < 4 && format != PixelFormat.F32; c++) {
      stored[c] = Canvas.saturate(colour[c]);
    }
    return stored;
  }

  private static Operand operand(Argument argument) {
    return switch (argument) {
      case Argument.Plain(Setting.Scalar(float value)) -> new Numbers(value);
      case Argument.Plain(Setting.Point(float x, float y)) -> new Numbers(x, y);
      case Argument.Plain(Setting.Colour(Rgba c)) ->
          new Numbers(c.red(), c.green(), c.blue(), c.alpha());
      case Argument.Plain(Setting table) -> Table.of(table);
      case Picture.Bitmap bitmap -> new Bitmap(bitmap.pixels());
      // The oracle knows only steps that have the frame's canvas.
      case Picture.OnCanvas(Picture.Layer layer, _) -> new Step((Origin) operand(layer.content()));
      case Picture.Closure closure ->
          new Closure(
              closure.filter(),
              Canvas.pass(
                  closure.filter().parameters(),
                  closure.arguments().stream().map(Oracle::operand).toList()));
      default -> throw new IllegalArgumentException("no frame starts from " + argument);
    };
  }
}
