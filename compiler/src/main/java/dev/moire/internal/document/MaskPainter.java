package dev.moire.internal.document;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.param.Setting;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * Draws the strokes of a painted mask, white on black. It remembers how far it got, so that a
 * stroke which is still growing costs only its newest segment.
 */
final class MaskPainter {
  /** The most painted masks in a document. More than these are kept, so a frame's all stay open. */
  static final int MAX_MASKS = 16;

  private static final int KEPT = MAX_MASKS + 8;
  private static final int LONG_SIDE = 1536;
  private static final ValueLayout.OfInt RGBA =
      ValueLayout.JAVA_INT.withOrder(ByteOrder.LITTLE_ENDIAN);

  /** The least recently used comes first. */
  private static final SequencedMap<ImageRef.Painted, DecodedImage> RECENT =
      new LinkedHashMap<>(KEPT, 0.75f, true);

  private static @Nullable MaskPainter last;

  private final float shape;
  private final int width;
  private final int height;

  /** The levels under the last stroke, and how much that stroke covers each pixel. */
  private final byte[] below;

  private final byte[] cover;
  private List<BrushStroke> drawn = List.of();

  private MaskPainter(float shape) {
    this.shape = shape;
    width = Math.max(2, Math.round(LONG_SIDE * Math.min(1, shape)));
    height = Math.max(2, Math.round(LONG_SIDE / Math.max(1, shape)));
    below = new byte[width * height];
    cover = new byte[width * height];
  }

  /** The picture of a mask, which the caller must not close. */
  static synchronized DecodedImage of(ImageRef.Painted mask) {
    DecodedImage picture = RECENT.computeIfAbsent(mask, MaskPainter::draw);
    if (RECENT.size() > KEPT) {
      RECENT.pollFirstEntry().getValue().close();
    }
    return picture;
  }

  private static DecodedImage draw(ImageRef.Painted mask) {
    MaskPainter painter = last != null && last.leadsTo(mask) ? last : new MaskPainter(mask.shape());
    last = painter;
    painter.advance(mask.strokes());
    return new DecodedImage(
        PixelBuffer.painted(painter.width, painter.height, PixelFormat.U8, painter::fill),
        Metadata.NONE);
  }

  /** Whether all that has been drawn is the start of a mask. */
  private boolean leadsTo(ImageRef.Painted mask) {
    int count = drawn.size();
    if (shape != mask.shape() || count == 0 || count > mask.strokes().size()) {
      return false;
    }
    BrushStroke now = mask.strokes().get(count - 1);
    List<Setting.Point> start =
        now.points().subList(0, Math.min(now.points().size(), drawn.getLast().points().size()));
    return drawn.subList(0, count - 1).equals(mask.strokes().subList(0, count - 1))
        && drawn
            .getLast()
            .equals(new BrushStroke(now.radius(), now.softness(), now.erases(), start));
  }

  private void advance(List<BrushStroke> strokes) {
    for (int s = Math.max(0, drawn.size() - 1); s < strokes.size(); s++) {
      BrushStroke stroke = strokes.get(s);
      int first = s < drawn.size() ? drawn.get(s).points().size() : 0;
      if (first == 0 && s > 0) {
        boolean erases = strokes.get(s - 1).erases();
        for (int i = 0; i < below.length; i++) {
          below[i] = (byte) level(i, erases);
        }
        Arrays.fill(cover, (byte) 0);
      }
      for (int p = first; p < stroke.points().size(); p++) {
        segment(stroke, stroke.points().get(Math.max(0, p - 1)), stroke.points().get(p));
      }
    }
    drawn = strokes;
  }

  private void segment(BrushStroke stroke, Setting.Point from, Setting.Point to) {
    double radius = Math.max(1, stroke.radius() * Math.min(width, height) / 2.0);
    double fade = Math.max(1, radius * stroke.softness());
    double x0 = (double) from.x() * width - 0.5;
    double y0 = (double) from.y() * height - 0.5;
    double dx = (double) to.x() * width - 0.5 - x0;
    double dy = (double) to.y() * height - 0.5 - y0;
    double inverse = 1 / Math.max(1e-9, dx * dx + dy * dy);
    int left = (int) Math.max(0, x0 + Math.min(0, dx) - radius);
    int right = (int) Math.min(width - 1, x0 + Math.max(0, dx) + radius);
    int bottom = (int) Math.min(height - 1, y0 + Math.max(0, dy) + radius);
    for (int y = (int) Math.max(0, y0 + Math.min(0, dy) - radius); y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        double along = Math.clamp(((x - x0) * dx + (y - y0) * dy) * inverse, 0, 1);
        double across = x - x0 - along * dx;
        double down = y - y0 - along * dy;
        double u = Math.clamp((radius - Math.sqrt(across * across + down * down)) / fade, 0, 1);
        int i = y * width + x;
        cover[i] = (byte) Math.max(cover[i] & 0xff, (int) (u * u * (3 - 2 * u) * 255 + 0.5));
      }
    }
  }

  private int level(int index, boolean erases) {
    int share = cover[index] & 0xff;
    return ((below[index] & 0xff) * (255 - share) + (erases ? 0 : 255 * share) + 127) / 255;
  }

  private void fill(PixelBuffer pixels) {
    boolean erases = !drawn.isEmpty() && drawn.getLast().erases();
    int[] line = new int[width];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        line[x] = 0xff000000 | level(y * width + x, erases) * 0x010101;
      }
      MemorySegment.copy(line, 0, pixels.rows(y, 1), RGBA, 0, width);
    }
  }
}
