package dev.moire.internal.shortcut;

import dev.moire.internal.ssa.Interval;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;

/**
 * The words of the frame's slots that tell a window's helper what to do for each row of a tile.
 *
 * <p>The helper keeps the source rows that the window spans in a ring, decoded into planes. Then it
 * makes some passes, each of which fills a row of its scratch memory with a weighted sum, or an
 * extreme, of other rows. A pass is its target, how much longer than the tile it is, the value to
 * start from and a count of taps. A tap is a place, a row of the ring or else -1, and a weight.
 */
public final class WindowTable {
  /** The rows of the ring stay in the fastest cache for a window of about 11 rows. */
  public static final int TILE_WIDTH = 512;

  /** The most columns or rows that a window spans. */
  static final int MAX_SPAN = 65;

  static final int MAX_RESULTS = 12;

  /** The largest channel of a float image that a window takes. */
  public static final float FLOAT_RANGE = 4;

  /** The first column and row of the window, from the pixel, and how many it spans. */
  public static final int LEFT = 0;

  public static final int TOP = 1;
  public static final int COLUMNS = 2;
  public static final int ROWS = 3;

  /** The first and last column and the first and last row that the script lets it read. */
  public static final int BOUNDS = 4;

  /** 1 if a pixel that is not opaque must be decoded as NaN. */
  public static final int OPAQUE = 8;

  /** 1 if there is one plane, which mixes the levels of red, green and blue by three weights. */
  public static final int MIXED = 9;

  public static final int MIX = 10;
  public static final int PASS_COUNT = 13;
  public static final int PASSES = 14;

  public static final int PASS_WORDS = 4;
  public static final int TAP_WORDS = 3;

  static final int WORDS = 4096;

  /** A row of scratch memory has room for a tile, the window's span and a block to spare. */
  public static final int ROW_WORDS = TILE_WIDTH + 208;

  public static final int PLANES = 3;

  /** Scratch memory holds the results, a row between two passes, the ring, then a pass's taps. */
  private static final int BETWEEN = MAX_RESULTS * ROW_WORDS;

  public static final int RING = BETWEEN + ROW_WORDS;
  public static final int PLACES = RING + MAX_SPAN * PLANES * ROW_WORDS;
  public static final int SCRATCH_WORDS = PLACES + WORDS;

  /** Rows whose weights differ by no more than their rounding are taken to be alike. */
  private static final double ALIKE = 1e-6;

  /** A weight and where it applies. */
  private record Tap(int place, int row, float weight) {}

  /** Some rows that are multiples of one pattern of columns. */
  private record Term(Map<Integer, Double> rows, Map<Integer, Double> columns) {}

  private final int[] words = new int[WORDS];
  private final int neutral;
  private int length = PASSES;

  /** The largest error, in roundings, of taking two sets of weights to be alike. */
  private double misfit;

  /** Starts the table of a window over some pixels, whose combination ignores the neutral bits. */
  WindowTable(Set<Offset> pixels, Trace.Bounds bounds, int neutral) {
    this.neutral = neutral;
    Declined.unless(
        !pixels.isEmpty() && bounds.left() <= bounds.right() && bounds.top() <= bounds.bottom());
    var columns = pixels.stream().mapToInt(Offset::across).summaryStatistics();
    var rows = pixels.stream().mapToInt(Offset::down).summaryStatistics();
    words[LEFT] = columns.getMin();
    words[TOP] = rows.getMin();
    words[COLUMNS] = columns.getMax() - columns.getMin() + 1;
    words[ROWS] = rows.getMax() - rows.getMin() + 1;
    Declined.unless(words[COLUMNS] <= MAX_SPAN && words[ROWS] <= MAX_SPAN);
    words[BOUNDS] = bounds.left();
    words[BOUNDS + 1] = bounds.right();
    words[BOUNDS + 2] = bounds.top();
    words[BOUNDS + 3] = bounds.bottom();
  }

  /** The rows that the window whose table starts at a slot reads for some rows of the canvas. */
  public static Interval rows(int[] slots, int table, Interval own) {
    double first = own.low() + slots[table + TOP];
    double last = own.high() + slots[table + TOP] + slots[table + ROWS] - 1;
    int low = slots[table + BOUNDS + 2];
    int high = slots[table + BOUNDS + 3];
    return new Interval(Math.clamp(first, low, high), Math.clamp(last, low, high), false);
  }

  void requireOpaque() {
    words[OPAQUE] = 1;
  }

  void mix(float[] weights) {
    words[MIXED] = 1;
    for (int c = 0; c < PLANES; c++) {
      words[MIX + c] = Float.floatToRawIntBits(weights[c]);
    }
  }

  /**
   * Adds the passes for one result: down and then across for rows that are alike, where that takes
   * fewer steps than visiting each pixel.
   *
   * @param planes the weights of each plane's pixels; 0 counts, as it passes a NaN on
   * @param start the bits of the value to start from
   * @return how many roundings of the weights' total size the result can be off by
   */
  double add(int result, Map<Integer, Map<Offset, Double>> planes, int start) {
    int target = result * ROW_WORDS;
    List<Tap> direct = new ArrayList<>();
    List<Tap> pending = List.of();
    boolean started = false;
    int steps = 0;
    for (Map.Entry<Integer, Map<Offset, Double>> plane : new TreeMap<>(planes).entrySet()) {
      int ring = RING + plane.getKey() * ROW_WORDS;
      for (Term term : terms(plane.getValue())) {
        int rows = term.rows.size();
        int columns = term.columns.size();
        if (rows * columns <= rows + columns + 2) {
          term.rows.forEach(
              (j, down) ->
                  term.columns.forEach(
                      (i, across) -> direct.add(new Tap(ring + i, j, (float) (down * across)))));
        } else {
          if (!pending.isEmpty()) {
            finish(target, pending, start, started);
            started = true;
          }
          List<Tap> down = new ArrayList<>();
          term.rows.forEach((j, weight) -> down.add(new Tap(ring, j, weight.floatValue())));
          pass(BETWEEN, words[COLUMNS] - 1, neutral, down);
          pending =
              term.columns.entrySet().stream()
                  .map(e -> new Tap(BETWEEN + e.getKey(), -1, e.getValue().floatValue()))
                  .toList();
          steps += rows + columns + 1;
        }
      }
    }
    direct.addAll(pending);
    finish(target, direct, start, started);
    return steps + direct.size() + 4 + misfit;
  }

  private void finish(int target, List<Tap> taps, int start, boolean started) {
    List<Tap> all = new ArrayList<>(taps);
    if (started) {
      all.add(new Tap(target, -1, 1));
    }
    pass(target, 0, started ? neutral : start, all);
  }

  private List<Term> terms(Map<Offset, Double> weights) {
    Map<Integer, Map<Integer, Double>> rows = new TreeMap<>();
    weights.forEach(
        (pixel, weight) ->
            rows.computeIfAbsent(pixel.down() - words[TOP], _ -> new TreeMap<>())
                .put(pixel.across() - words[LEFT], weight));
    List<Term> terms = new ArrayList<>();
    rows.forEach(
        (number, row) -> {
          for (Term term : terms) {
            OptionalDouble factor = factor(row, term.columns);
            if (factor.isPresent()) {
              term.rows.put(number, factor.getAsDouble());
              return;
            }
          }
          terms.add(new Term(new TreeMap<>(Map.of(number, 1.0)), row));
        });
    return terms;
  }

  /** What a pattern must be multiplied by to give some weights, if there is such a number. */
  <K> OptionalDouble factor(Map<K, Double> weights, Map<K, Double> pattern) {
    if (!weights.keySet().equals(pattern.keySet())) {
      return OptionalDouble.empty();
    }
    double product = 0;
    double square = 0;
    for (Map.Entry<K, Double> entry : pattern.entrySet()) {
      product += entry.getValue() * weights.getOrDefault(entry.getKey(), 0.0);
      square += entry.getValue() * entry.getValue();
    }
    double factor = product / square;
    double size = 0;
    double difference = 0;
    for (Map.Entry<K, Double> entry : weights.entrySet()) {
      size += Math.abs(entry.getValue());
      difference += Math.abs(entry.getValue() - factor * pattern.getOrDefault(entry.getKey(), 0.0));
    }
    if (!(difference <= ALIKE * size && Math.abs(Math.getExponent(factor)) < 40)) {
      return OptionalDouble.empty();
    }
    misfit = Math.max(misfit, 4 * difference / size / Trace.ROUNDING);
    return OptionalDouble.of(factor);
  }

  private void pass(int target, int extra, int start, List<Tap> taps) {
    Declined.unless(length + PASS_WORDS + taps.size() * TAP_WORDS <= WORDS);
    words[PASS_COUNT]++;
    append(target, extra, start, taps.size());
    taps.forEach(tap -> append(tap.place, tap.row, Float.floatToRawIntBits(tap.weight)));
  }

  private void append(int... more) {
    System.arraycopy(more, 0, words, length, more.length);
    length += more.length;
  }

  void copyTo(int[] slots, int first) {
    System.arraycopy(words, 0, slots, first, length);
  }
}
