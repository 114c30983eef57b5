package dev.moire.internal.interpret;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.Limits;
import dev.moire.internal.program.Printed;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.SiteReader;
import dev.moire.internal.program.StatisticQuery;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Runs a program that has not been sliced, for one pixel at a time. */
public final class PixelInterpreter implements Environment {
  /** What the interpreter leaves to its user. */
  public interface Host {
    /** The whole of a stage, which stays alive while the interpreter is in use. */
    PixelBuffer pixels(Stage stage);

    float statistic(StatisticQuery query);

    void print(String line);

    /** May throw to stop the program. */
    void poll();

    default void note(Operation.Note note, long[] operands) {}

    default void sampled(PixelBuffer bitmap, float column, float row) {}
  }

  private final Program program;
  private final Binding binding;
  private final Maths maths;
  private final Host host;
  private final int[] inputs;
  private final float[] tables;

  /** A handle is an index into these; none has the handle 0. */
  private final List<Long> records = new ArrayList<>();

  private float column;
  private float row;
  private int depth;

  public PixelInterpreter(
      Program program, Binding binding, Viewport viewport, Maths maths, Host host) {
    this.program = program;
    this.binding = binding;
    this.maths = maths;
    this.host = host;
    this.inputs = binding.inputs(viewport);
    this.tables = binding.tables();
  }

  /** The colour at a column and row of the canvas. */
  public Rgba colour(float atColumn, float atRow) {
    column = atColumn;
    row = atRow;
    depth = 0;
    records.clear();
    records.add(0L);
    long[] colour = Interpreter.run(program.main(), maths, this);
    return new Rgba(number(colour[0]), number(colour[1]), number(colour[2]), number(colour[3]));
  }

  @Override
  public long read(Value.Slot slot) {
    return inputs[slot.index()];
  }

  @Override
  public void poll() {
    host.poll();
  }

  @Override
  public long[] perform(Operation operation, long[] operands) {
    return switch (operation) {
      case Operation.Position(Rate axis) -> bits(axis == Rate.ROW ? row : column);
      case Operation.Lookup _ -> bits(tables[(int) operands[0]]);
      case Operation.Sample(Sampler sampler) ->
          sample((int) operands[0], sampler, number(operands[1]), number(operands[2]));
      case Operation.Shifted(Sampler sampler) -> perform(new Operation.Sample(sampler), operands);
      case Operation.Load(PixelFormat format) ->
          sample((int) operands[0], Sampler.nearest(format), column, row);
      case Operation.MakeMap(int site) -> {
        var reader =
            new SiteReader(
                program, binding, (handle, index) -> records.get(handle + index).intValue());
        IntUnaryOperator words = i -> (int) operands[i];
        Program.Site asked = program.sites().get(site);
        yield new long[] {
          reader
              .query(asked, words)
              .map(query -> StatisticQuery.encode(host.statistic(query)))
              .orElseGet(() -> binding.handleOf(reader.read(asked, words).entries()))
        };
      }
      case Operation.Allocate _ -> allocate(operands);
      case Operation.Field(int index) -> new long[] {records.get((int) operands[0] + index)};
      case Operation.Average average -> Interpreter.run(average.code(), maths, this, operands);
      case Operation.Call call -> call(program.procedures().get(call.procedure()), operands);
      case Operation.Print _ -> {
        host.print(Printed.line(operands.length, i -> (int) operands[i]));
        yield bits();
      }
      case Operation.Note note -> {
        host.note(note, operands);
        yield bits();
      }
      case Op _,
          Operation.Table _,
          Operation.Window _,
          Operation.Level _,
          Operation.FrameTable _,
          Operation.Export _,
          Operation.Footprint _ ->
          throw new IllegalArgumentException("no " + operation + " here");
    };
  }

  private long[] sample(int handle, Sampler sampler, float x, float y) {
    Binding.Entry entry = binding.raster(handle);
    PixelBuffer raster =
        switch (entry.raster()) {
          case Picture.Bitmap(PixelBuffer pixels) -> {
            host.sampled(pixels, x, y);
            yield pixels;
          }
          case Picture.Stored(Stage stage) -> host.pixels(stage);
        };
    Rgba edgeColour = binding.edgeColour(entry);
    return bits(new PlainSampler(raster, sampler, edgeColour, maths).sample(x, y));
  }

  private long[] allocate(long[] fields) {
    int handle = records.size();
    if (handle + fields.length > Limits.RECORD_WORDS) {
      throw Limits.tooManyRecords();
    }
    Arrays.stream(fields).forEach(records::add);
    return new long[] {handle};
  }

  private long[] call(Procedure procedure, long[] arguments) {
    host.poll();
    if (++depth > Limits.CALL_DEPTH) {
      throw Limits.tooDeep();
    }
    long[] results = Interpreter.run(procedure, maths, this, arguments);
    depth--;
    return results;
  }

  private static float number(long bits) {
    return Float.intBitsToFloat((int) bits);
  }

  private static long[] bits(float... numbers) {
    long[] bits = new long[numbers.length];
    Arrays.setAll(bits, i -> Float.floatToRawIntBits(numbers[i]));
    return bits;
  }
}
