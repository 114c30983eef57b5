package dev.moire.internal.engine;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.interpret.JavaMaths;
import dev.moire.internal.interpret.PixelInterpreter;
import dev.moire.internal.lower.Lowering;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.StatisticQuery;
import dev.moire.internal.render.Stages;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.ssa.Operation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Interprets one pixel and keeps what happened. */
final class PixelTracer implements PixelInterpreter.Host {
  /** How many printed lines, and how many samples, are kept. */
  private static final int KEPT = 1000;

  /** Each kernel that is looked into needs the whole of the stages that it reads. */
  private static final int KERNELS = 4;

  private final Stages stages;
  private final Cancellation cancellation;
  private final Map<List<String>, Inspection.Reading> variables = new LinkedHashMap<>();
  private final List<String> printed = new ArrayList<>();
  private final List<Inspection.Sample> samples = new ArrayList<>();

  PixelTracer(Stages stages, Cancellation cancellation) {
    this.stages = stages;
    this.cancellation = cancellation;
  }

  /** The last few stored steps show what they computed at the same part of their own canvases. */
  Inspection inspect(List<Frame> kernels, int column, int row) {
    Frame output = kernels.getLast();
    for (Frame stored :
        kernels.subList(Math.max(0, kernels.size() - KERNELS), kernels.size() - 1)) {
      colour(
          stored,
          (int) ((column + 0.5) * stored.width() / output.width()),
          (int) ((row + 0.5) * stored.height() / output.height()));
    }
    Rgba colour = colour(output, column, row);
    return new Inspection(colour, List.copyOf(variables.values()), printed, samples);
  }

  private Rgba colour(Frame frame, int column, int row) {
    var binding = new Binding(frame);
    Program program =
        Lowering.lowerWithNotes(
            binding.specification(Viewport.at(column, row), PixelFormat.F32, 1, 1));
    return new PixelInterpreter(program, binding, Viewport.ORIGIN, JavaMaths.INSTANCE, this)
        .colour(column, row);
  }

  @Override
  public PixelBuffer pixels(Stage stage) {
    return stages.pixels(stage);
  }

  @Override
  public float statistic(StatisticQuery query) {
    return stages.statistic(query);
  }

  @Override
  public void print(String line) {
    if (printed.size() < KEPT) {
      printed.add(line);
    }
  }

  @Override
  public void poll() {
    cancellation.check();
  }

  @Override
  public void note(Operation.Note note, long[] operands) {
    if (!note.variable().isEmpty()) {
      List<Float> elements =
          Arrays.stream(operands).mapToObj(bits -> Float.intBitsToFloat((int) bits)).toList();
      variables.put(
          List.of(note.owner(), note.variable()),
          new Inspection.Reading(note.owner(), note.variable(), note.type(), elements));
    }
  }

  @Override
  public void sampled(PixelBuffer bitmap, float column, float row) {
    if (samples.size() < KEPT) {
      samples.add(new Inspection.Sample(bitmap, column, row));
    }
  }
}
