package dev.moire.internal.imaging.write;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A few colours that stand for many. The image's own if they are few enough; otherwise its
 * histogram is split again and again where the squared error is greatest, and the means of the
 * parts are then refined by k-means. A colour is {@code 0xbbggrr}. The JDK's own palette comes
 * without dithering, and shows bands in a sky.
 */
final class Palette {
  private static final int REFINEMENTS = 3;

  /** Colours that share their upper six bits of each channel count as one. */
  private static final int CELLS = 1 << 18;

  private final int[] colours;
  private final Map<Integer, Integer> exact;

  /** For each cell, one more than the index of the nearest colour; 0 until it is asked for. */
  private final short[] nearest = new short[CELLS];

  private Palette(int[] colours, Map<Integer, Integer> exact) {
    this.colours = colours;
    this.exact = exact;
  }

  /** At most {@code size} colours for the opaque ones among some {@link Alpha#WORD}s. */
  static Palette of(int[] pixels, int size) {
    Map<Integer, Integer> own = new LinkedHashMap<>();
    for (int i = 0; i < pixels.length && own.size() <= size; i++) {
      if (pixels[i] != 0 && (i == 0 || pixels[i] != pixels[i - 1])) {
        own.putIfAbsent(pixels[i] & 0xffffff, own.size());
      }
    }
    if (own.size() <= size) {
      return new Palette(own.keySet().stream().mapToInt(Integer::intValue).toArray(), own);
    }
    List<Cluster> cells = histogram(pixels);
    int[] colours = byGreen(split(cells, size));
    for (int i = 0; i < REFINEMENTS; i++) {
      colours = byGreen(new Palette(colours, Map.of()).refined(cells));
    }
    return new Palette(colours, Map.of());
  }

  int[] colours() {
    return colours.clone();
  }

  int colour(int index) {
    return colours[index];
  }

  int indexOf(int colour) {
    if (!exact.isEmpty()) {
      return requireNonNull(exact.get(colour));
    }
    int cell = cell(colour);
    if (nearest[cell] == 0) {
      nearest[cell] = (short) (search((colour & 0xfcfcfc) | 0x020202) + 1);
    }
    return nearest[cell] - 1;
  }

  static int channel(int colour, int index) {
    return (colour >> (8 * index)) & 0xff;
  }

  private static int cell(int colour) {
    return ((colour >> 2) & 0x3f) | ((colour >> 4) & 0xfc0) | ((colour >> 6) & 0x3f000);
  }

  /** The colours are in order of green, so the walk ends each way where green alone is too far. */
  private int search(int colour) {
    int start = 0;
    while (start < colours.length - 1 && channel(colours[start], 1) < channel(colour, 1)) {
      start++;
    }
    int best = start;
    int least = Integer.MAX_VALUE;
    for (int step = -1; step <= 1; step += 2) {
      for (int i = start; i >= 0 && i < colours.length; i += step) {
        int green = channel(colours[i], 1) - channel(colour, 1);
        if (green * step > 0 && green * green >= least) {
          break;
        }
        int red = channel(colours[i], 0) - channel(colour, 0);
        int blue = channel(colours[i], 2) - channel(colour, 2);
        int distance = red * red + green * green + blue * blue;
        if (distance < least) {
          least = distance;
          best = i;
        }
      }
    }
    return best;
  }

  private static int[] byGreen(int[] colours) {
    return Arrays.stream(colours)
        .boxed()
        .sorted(Comparator.comparingInt(colour -> channel(colour, 1)))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private static List<Cluster> histogram(int[] pixels) {
    @Nullable Cluster[] byCell = new Cluster[CELLS];
    List<Cluster> cells = new ArrayList<>();
    for (int pixel : pixels) {
      if (pixel != 0) {
        Cluster cluster = byCell[cell(pixel)];
        if (cluster == null) {
          cluster = new Cluster();
          byCell[cell(pixel)] = cluster;
          cells.add(cluster);
        }
        cluster.add(pixel, 1);
      }
    }
    return cells;
  }

  private static int[] split(List<Cluster> cells, int size) {
    var boxes = new PriorityQueue<Box>(Comparator.comparingDouble(box -> -box.error()));
    boxes.add(Box.of(cells));
    while (boxes.size() < size && boxes.element().error() > 0) {
      Box box = boxes.remove();
      int axis = box.whole().widestAxis();
      double middle = box.whole().mean(axis);
      List<Cluster> below = new ArrayList<>();
      List<Cluster> above = new ArrayList<>();
      for (Cluster cell : box.cells()) {
        (channel(cell.colour(), axis) <= middle ? below : above).add(cell);
      }
      boxes.add(Box.of(below));
      boxes.add(Box.of(above));
    }
    return boxes.stream().mapToInt(box -> box.whole().colour()).toArray();
  }

  private int[] refined(List<Cluster> cells) {
    Cluster[] members = new Cluster[colours.length];
    Arrays.setAll(members, _ -> new Cluster());
    for (Cluster cell : cells) {
      members[search(cell.colour())].add(cell.colour(), cell.weight);
    }
    return IntStream.range(0, colours.length)
        .map(i -> members[i].weight > 0 ? members[i].colour() : colours[i])
        .toArray();
  }

  private record Box(List<Cluster> cells, Cluster whole, double error) {
    static Box of(List<Cluster> cells) {
      var whole = new Cluster();
      for (Cluster cell : cells) {
        whole.add(cell.colour(), cell.weight);
      }
      return new Box(cells, whole, cells.size() == 1 ? 0 : whole.error(whole.widestAxis()));
    }
  }

  /** The moments of some pixels. */
  private static final class Cluster {
    private long weight;
    private final long[] sums = new long[3];
    private final long[] squares = new long[3];

    void add(int colour, long count) {
      weight += count;
      for (int c = 0; c < 3; c++) {
        long level = channel(colour, c);
        sums[c] += level * count;
        squares[c] += level * level * count;
      }
    }

    double mean(int axis) {
      return sums[axis] / (double) weight;
    }

    double error(int axis) {
      return squares[axis] - sums[axis] * mean(axis);
    }

    int widestAxis() {
      int axis = error(0) >= error(1) ? 0 : 1;
      return error(axis) >= error(2) ? axis : 2;
    }

    int colour() {
      return (int) (Math.round(mean(0)) | Math.round(mean(1)) << 8 | Math.round(mean(2)) << 16);
    }
  }
}
