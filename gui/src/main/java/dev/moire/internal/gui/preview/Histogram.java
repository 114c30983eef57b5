package dev.moire.internal.gui.preview;

import dev.moire.internal.gui.widget.Widgets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polygon;

/** How the red, green and blue of the picture on show are spread from black to white. */
public final class Histogram extends Region {
  private static final int BINS = 128;
  private static final int SAMPLES = 30_000;

  /** While a slider moves, drawing more often than this would cost the picture frames. */
  private static final long NANOS_BETWEEN = 250_000_000;

  private final List<Polygon> channels =
      Stream.of("red", "green", "blue")
          .map(name -> Widgets.styled(new Polygon(), "channel", name))
          .toList();
  private int[][] counts = new int[3][BINS];
  private long countedAt;

  Histogram() {
    setId("histogram");
    // It lies between the picture and the sliders, so it is drawn again far more often than it
    // changes.
    setCache(true);
    setAccessibleText("Histogram");
    channels.forEach(channel -> channel.setManaged(false));
    getChildren().addAll(channels);
  }

  void count(PreviewImage image) {
    if (image.quality() != Quality.EXACT && System.nanoTime() - countedAt < NANOS_BETWEEN) {
      return;
    }
    countedAt = System.nanoTime();
    counts = new int[3][BINS];
    int[] pixels = image.pixels().array();
    // An odd stride does not keep to the same columns in each row.
    for (int i = 0; i < pixels.length; i += (pixels.length / SAMPLES) | 1) {
      for (int c = 0; c < 3; c++) {
        counts[c][((pixels[i] >> (16 - 8 * c)) & 0xff) * BINS / 256]++;
      }
    }
    layoutChildren();
  }

  @Override
  protected void layoutChildren() {
    // A spike, as of clipped whites, may leave the top.
    int[] all = Stream.of(counts).flatMapToInt(IntStream::of).sorted().toArray();
    double top = Math.max(1, all[all.length - 8] * 1.1);
    double left = snappedLeftInset();
    double width = getWidth() - left - snappedRightInset();
    double floor = getHeight() - snappedBottomInset();
    for (int c = 0; c < 3; c++) {
      List<Double> points = new ArrayList<>(List.of(left, floor));
      for (int bin = 0; bin < BINS; bin++) {
        Collections.addAll(
            points,
            left + width * bin / (BINS - 1),
            floor - (floor - snappedTopInset()) * Math.min(1, counts[c][bin] / top));
      }
      Collections.addAll(points, left + width, floor);
      channels.get(c).getPoints().setAll(points);
    }
  }
}
