package dev.moire.internal.stage;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Stage;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One resize under way: first along the rows, a chunk of the image at a time, then down the
 * columns. It makes its rows from the top down, and keeps only the narrowed rows that it has yet to
 * read.
 */
public final class Resize implements RowFilter {
  /** About how many columns of the image one task takes. Its copy of them stays in the cache. */
  private static final int TASK_COLUMNS = 2048;

  private final PassCache code;
  private final Canvas from;
  private final Canvas to;
  private final Taps across;
  private final Taps down;
  private final int chunkRows;
  private final RowQueue narrowed;
  private final Arena arena = Arena.ofShared();
  private final Optional<PixelBuffer> bytes;
  private final Map<Integer, MemorySegment> scratches = new ConcurrentHashMap<>();

  /** How many new columns one task makes. */
  private final int span;

  private final MemorySegment line;
  private final MemorySegment starts;
  private final MemorySegment columnWeights;
  private @Nullable PixelBuffer chunk;

  /**
   * Prepares the weights.
   *
   * @param wantedRows about how many rows of the image to work on at a time
   */
  public Resize(PassCache code, Stage.Resize resize, int wantedRows) {
    RenderSettings settings = resize.image().settings();
    this.code = code;
    from = resize.image().canvas();
    to = resize.canvas();
    across =
        new Taps(from.width(), to.width(), settings.alignment(), settings.edgeX() == Edge.WRAP);
    down =
        new Taps(from.height(), to.height(), settings.alignment(), settings.edgeY() == Edge.WRAP);
    chunkRows = Math.min(wantedRows, from.height());
    narrowed = new RowQueue(new Canvas(to.width(), from.height()), false, chunkRows);
    bytes = resize.bytes();
    span = Math.clamp((long) TASK_COLUMNS * to.width() / from.width(), 1, TASK_COLUMNS);
    line = arena.allocateFrom(ValueLayout.JAVA_INT, across.line);
    starts = arena.allocateFrom(ValueLayout.JAVA_INT, across.starts);
    columnWeights = arena.allocateFrom(ValueLayout.JAVA_FLOAT, across.weights);
  }

  @Override
  public int stripRows() {
    return Math.clamp(
        (long) chunkRows * to.height() / from.height(),
        ResizeCode.ROWS,
        Math.max(ResizeCode.ROWS, chunkRows));
  }

  @Override
  public void fill(int top, Strip strip, RowSource image, Workers workers) {
    RowSource narrowing = (first, part) -> narrow(first, part, image, workers);
    for (int done = 0; done < strip.rows(); done += stripRows()) {
      Strip part = strip.part(done, Math.min(stripRows(), strip.rows() - done));
      int first = top + done;
      narrowed.drop(0, down.lowest(first));
      long[] addresses = new long[part.rows() * down.count];
      Arrays.setAll(
          addresses,
          i -> narrowed.address(down.index(first + i / down.count, i % down.count), narrowing));
      workers.run(part.rows(), (row, _) -> combine(first + row, addresses, row, part.address(row)));
    }
  }

  private void narrow(int first, Strip result, RowSource image, Workers workers) {
    Strip wide =
        bytes
            .map(bitmap -> new Strip(bitmap, first, result.rows()))
            .orElseGet(() -> computed(first, result.rows(), image));
    int spans = Math.ceilDiv(to.width(), span);
    workers.run(
        Math.ceilDiv(result.rows(), ResizeCode.ROWS) * spans,
        (task, worker) ->
            narrow(
                wide,
                result,
                task / spans * ResizeCode.ROWS,
                task % spans * span,
                scratch(worker)));
  }

  private Strip computed(int first, int rows, RowSource image) {
    if (chunk == null) {
      chunk = PixelBuffer.allocate(from.width(), chunkRows, PixelFormat.F32);
    }
    var strip = new Strip(chunk, 0, rows);
    image.fill(first, strip);
    return strip;
  }

  private MemorySegment scratch(int worker) {
    return scratches.computeIfAbsent(
        worker,
        _ -> {
          int longest =
              IntStream.range(0, Math.ceilDiv(to.width(), span))
                  .map(i -> places(i * span))
                  .max()
                  .orElseThrow();
          return arena.allocate((long) longest * ResizeCode.COLUMN_BYTES, Memory.CACHE_LINE);
        });
  }

  /** How many places of the line the span that starts at a new column reads. */
  private int places(int firstColumn) {
    return across.starts[Math.min(firstColumn + span, to.width()) - 1]
        + across.count
        - across.starts[firstColumn];
  }

  /** Narrows a span of a group of rows. In the last group, the last row repeats. */
  private void narrow(
      Strip wide, Strip result, int firstRow, int firstColumn, MemorySegment scratch) {
    long[] words = new long[ResizeCode.ROW_WORDS];
    words[ResizeCode.PIXELS] = Math.min(span, to.width() - firstColumn);
    words[ResizeCode.TAPS] = across.count;
    words[ResizeCode.WEIGHTS] =
        columnWeights.address() + (long) firstColumn * across.count * Float.BYTES;
    words[ResizeCode.PLACES] = starts.address() + (long) firstColumn * Integer.BYTES;
    words[ResizeCode.LINE] = line.address() + (long) across.starts[firstColumn] * Integer.BYTES;
    words[ResizeCode.LINE_LENGTH] = places(firstColumn);
    words[ResizeCode.SCRATCH] = scratch.address();
    for (int i = 0; i < ResizeCode.ROWS; i++) {
      int row = Math.min(firstRow + i, result.rows() - 1);
      words[ResizeCode.TARGETS + i] =
          result.address(row) + (long) firstColumn * ResizeCode.PIXEL_BYTES;
      words[ResizeCode.SOURCES + i] = wide.address(row);
    }
    PixelFormat format = wide.buffer().format();
    try (Arena call = Arena.ofConfined()) {
      code.run(
          format == PixelFormat.U8 ? "resize rows of bytes" : "resize rows",
          (b, arguments, _) -> new ResizeCode(b, arguments).rows(format),
          call.allocateFrom(ValueLayout.JAVA_LONG, words));
    }
  }

  private void combine(int row, long[] addresses, int index, long target) {
    try (Arena call = Arena.ofConfined()) {
      long[] words = new long[ResizeCode.TARGETS + 1];
      words[ResizeCode.PIXELS] = to.width();
      words[ResizeCode.TAPS] = down.count;
      words[ResizeCode.WEIGHTS] =
          call.allocateFrom(
                  ValueLayout.JAVA_FLOAT,
                  Arrays.copyOfRange(down.weights, row * down.count, (row + 1) * down.count))
              .address();
      words[ResizeCode.PLACES] =
          call.allocateFrom(
                  ValueLayout.JAVA_LONG,
                  Arrays.copyOfRange(addresses, index * down.count, (index + 1) * down.count))
              .address();
      words[ResizeCode.TARGETS] = target;
      code.run(
          "resize columns",
          (b, arguments, machine) -> new ResizeCode(b, arguments).columns(machine),
          call.allocateFrom(ValueLayout.JAVA_LONG, words));
    }
  }

  @Override
  public long bytes() {
    return narrowed.bytes() + (chunk == null ? 0 : chunk.pixels().byteSize());
  }

  @Override
  public void close() {
    narrowed.close();
    arena.close();
    if (chunk != null) {
      chunk.close();
    }
  }
}
