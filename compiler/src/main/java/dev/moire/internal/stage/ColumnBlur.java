package dev.moire.internal.stage;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.stage.BlurArguments.Field;
import dev.moire.internal.stage.BlurKernel.Pass;
import dev.moire.internal.stage.LineFilter.Recursive;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The pass of a blur down the columns, from the top to the bottom, a group of rows at a time. It
 * holds only the rows within the filter's reach.
 *
 * <p>The downward sweep of a recursive filter simply goes on from group to group. The upward one
 * would have to start at the bottom. But the filter is linear, so each group has a summary, the
 * state in which it alone would leave that sweep, and the summaries of the groups within reach add
 * up to the state in which the sweep enters a group. The groups are the same however the rows are
 * asked for, and so are the pixels.
 */
final class ColumnBlur implements AutoCloseable {
  private final BlurKernel kernel;
  private final LineFilter filter;
  private final Canvas canvas;
  private final boolean wraps;
  private final int groupRows;
  private final long rowBytes;
  private final float[] coefficients;
  private final RowQueue rows;

  /**
   * The state of the downward sweep, then a row of zeros, then one for outputs that nobody wants.
   */
  private final Block scratch;

  /** By the first row of their group. */
  private final NavigableMap<Long, Block> summaries = new TreeMap<>();

  /** The calls that are yet to be made, which threads share by columns. */
  private final List<Map.Entry<Pass, BlurArguments>> pending = new ArrayList<>();

  /** The first row of the group that comes next. */
  private long next;

  ColumnBlur(BlurKernel kernel, LineFilter filter, Canvas canvas, boolean wraps, int chunkRows) {
    this.kernel = kernel;
    this.filter = filter;
    this.canvas = canvas;
    this.wraps = wraps;
    this.groupRows = groupRows(filter);
    this.rowBytes = (long) canvas.width() * BlurArguments.PIXEL_BYTES;
    this.coefficients =
        filter instanceof Recursive recursive ? withDecay(recursive) : filter.coefficients();
    this.rows = new RowQueue(canvas, wraps, chunkRows);
    this.scratch = Block.allocate((Waves.STATE + 2) * rowBytes, "a blur");
    scratch.memory().fill((byte) 0);
  }

  /** Short groups need little memory, and tall ones few summaries. */
  static int groupRows(LineFilter filter) {
    return filter.reach() <= 64 ? 16 : filter.reach() <= 1024 ? 32 : 64;
  }

  /** The strip starts with a group, and no earlier than the one before it ended. */
  void fill(int top, Strip strip, RowSource source, Workers workers) {
    if (top < next || top % groupRows != 0) {
      throw new IllegalArgumentException("row " + top + " is out of turn");
    }
    if (filter instanceof Recursive) {
      long start = next == 0 && wraps ? -lookAhead() : next;
      for (long group = start; group < top; group += groupRows) {
        long[] inputs = addresses(group, groupRows, source);
        advance(state(), inputs, group == start && next == 0 ? inputs[0] : 0);
        finish(group + groupRows, workers);
      }
    }
    for (long group = top; group < top + strip.rows(); group += groupRows) {
      long[] outputs = new long[groupRows];
      int first = (int) group - top;
      Arrays.setAll(
          outputs, i -> first + i < strip.rows() ? strip.address(first + i) : zeros() + rowBytes);
      if (filter instanceof Recursive) {
        recursive(group, outputs, source);
      } else {
        sampled(group, outputs, source);
      }
    }
    finish((long) top + strip.rows(), workers);
    next = (long) top + strip.rows();
  }

  long bytes() {
    return rows.bytes() + (summaries.size() + 2L) * Waves.STATE * rowBytes;
  }

  private void sampled(long group, long[] outputs, RowSource source) {
    int reach = (int) filter.reach();
    long[] inputs = addresses(group - reach, groupRows + 2 * reach, source);
    call(Pass.SAMPLED_COLUMNS, groupRows, outputs, inputs).with(Field.REACH, reach);
  }

  private void recursive(long group, long[] outputs, RowSource source) {
    long[] inputs = addresses(group, groupRows, source);
    if (group == 0 && !wraps) {
      call(Pass.ADVANCE_COLUMNS, 0).with(Field.STATE, state()).with(Field.REST, inputs[0]);
    }
    long end = group + groupRows + lookAhead();
    if (!wraps) {
      end = Math.min(end, roundedUp(canvas.height()));
    }
    long[] below = new long[(int) ((end - group) / groupRows - 1)];
    for (int i = below.length - 1; i >= 0; i--) {
      below[i] = summary(end - (i + 1L) * groupRows, source);
    }
    call(Pass.RECURSIVE_COLUMNS, groupRows, inputs, outputs, below)
        .with(Field.SUMMARIES, below.length)
        .with(Field.STATE, state())
        .with(Field.REST, rows.address(end - 1, source));
  }

  private long summary(long group, RowSource source) {
    Block summary = summaries.get(group);
    if (summary == null) {
      long[] downward = addresses(group, groupRows, source);
      long[] upward = new long[groupRows];
      Arrays.setAll(upward, i -> downward[groupRows - 1 - i]);
      summary = Block.allocate(Waves.STATE * rowBytes, "a blur");
      summaries.put(group, summary);
      advance(summary.memory().address(), upward, zeros());
    }
    return summary.memory().address();
  }

  private void advance(long state, long[] inputs, long rest) {
    call(Pass.ADVANCE_COLUMNS, groupRows, inputs).with(Field.STATE, state).with(Field.REST, rest);
  }

  private BlurArguments call(Pass pass, int count, long[]... addresses) {
    long[] all = Arrays.stream(addresses).flatMapToLong(Arrays::stream).toArray();
    var arguments = new BlurArguments(coefficients, all).with(Field.ROWS, count);
    pending.add(Map.entry(pass, arguments));
    return arguments;
  }

  /** Makes the pending calls, and frees what no group from a row on will need. */
  private void finish(long row, Workers workers) {
    long tiles = Math.ceilDiv(rowBytes, ColumnBlurCode.TILE_BYTES);
    workers.run(
        (int) tiles,
        (tile, _) -> {
          long start = (long) tile * ColumnBlurCode.TILE_BYTES;
          long end = Math.min(start + ColumnBlurCode.TILE_BYTES, rowBytes);
          pending.forEach(call -> kernel.run(call.getKey(), call.getValue(), start, end));
        });
    pending.clear();
    summaries.headMap(row, true).values().forEach(Block::close);
    summaries.headMap(row, true).clear();
    rows.drop(
        wraps ? lookAhead() + groupRows : 0,
        Math.min(row - (filter instanceof Recursive ? 0 : filter.reach()), canvas.height() - 1));
  }

  private long[] addresses(long first, int count, RowSource source) {
    long[] addresses = new long[count];
    Arrays.setAll(addresses, i -> rows.address(first + i, source));
    return addresses;
  }

  private float[] withDecay(Recursive recursive) {
    float[] springs = recursive.coefficients();
    float[] decay = recursive.decay(groupRows);
    float[] all = Arrays.copyOf(springs, springs.length + decay.length);
    System.arraycopy(decay, 0, all, springs.length, decay.length);
    return all;
  }

  private long lookAhead() {
    return roundedUp(filter.reach());
  }

  private long roundedUp(long row) {
    return Math.ceilDiv(row, groupRows) * groupRows;
  }

  private long state() {
    return scratch.memory().address();
  }

  private long zeros() {
    return state() + Waves.STATE * rowBytes;
  }

  @Override
  public void close() {
    rows.close();
    summaries.values().forEach(Block::close);
    scratch.close();
  }
}
