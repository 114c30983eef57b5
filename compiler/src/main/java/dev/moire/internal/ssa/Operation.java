package dev.moire.internal.ssa;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.syntax.Source;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an instruction does: an {@link Op}, or one of the operations on memory and images here. */
public sealed interface Operation
    permits Op,
        Operation.Table,
        Operation.Lookup,
        Operation.Position,
        Operation.Sample,
        Operation.Shifted,
        Operation.Load,
        Operation.Window,
        Operation.Level,
        Operation.FrameTable,
        Operation.Footprint,
        Operation.Average,
        Operation.MakeMap,
        Operation.Allocate,
        Operation.Field,
        Operation.Call,
        Operation.Print,
        Operation.Note,
        Operation.Export {

  /** What the optimiser may do with an operation. */
  enum Purity {
    /** Merge, drop, or run it where the script would not have. */
    PURE,
    /** Merge or drop it; it may be slow or fail, so it stays under its guards. */
    GUARDED,
    /** Nothing. */
    EFFECT
  }

  default Purity purity() {
    return Purity.PURE;
  }

  /** Whether it reads the image whose handle is its first operand. */
  default boolean readsPixels() {
    return this instanceof Sample
        || this instanceof Average
        || this instanceof Shifted
        || this instanceof Load
        || this instanceof Window;
  }

  /** The entry of a constant table at an I32 index, modulo the length, which is a power of two. */
  record Table(String name, List<Value.Constant> entries) implements Operation {
    @Override
    public int hashCode() {
      return name.hashCode();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Table table && table.name.equals(name);
    }
  }

  /** The F32 at an I32 index, which is clamped, of the frame's curves and gradients. */
  record Lookup() implements Operation {}

  /** The F32 canvas column or row that is being rendered, by {@link Rate#COLUMN} or ROW. */
  record Position(Rate axis) implements Operation {}

  /**
   * Four F32 channels of an image, given by its I32 raster handle, at an F32 column and row. Only
   * an image of the canvas's size may be given the two {@link Position}s themselves.
   */
  record Sample(Sampler sampler) implements Operation {}

  /**
   * A {@link Sample}, with its operands and its bits, whose row is the same in all lanes and whose
   * columns mostly lie one pixel apart.
   */
  record Shifted(Sampler sampler) implements Operation {}

  /** What the optimiser makes of a sample at the very pixel being rendered; it takes the handle. */
  record Load(PixelFormat format) implements Operation {}

  /**
   * Combines the pixels of an image, given by its handle, around the one being rendered. It must
   * run for every pixel of a frame or for none.
   *
   * @param number which of the kernel's windows it is
   * @param table the first of the frame's slots that say which pixels count, and how much
   */
  record Window(Sampler sampler, Combination combination, int number, int table)
      implements Operation {
    /** What a window gives. */
    public enum Combination {
      /** Any number of F32 sums, which are NaN where the table cannot vouch for them. */
      SUM,
      /** Four F32 channels, as does MINIMUM. */
      MAXIMUM,
      MINIMUM
    }

    @Override
    public Purity purity() {
      return Purity.GUARDED;
    }
  }

  /** The F32 among some of the frame's slots at the level of a channel of an 8-bit {@link Load}. */
  record FrameTable(int firstSlot) implements Operation {
    public static final int ENTRIES = 256;
  }

  /** A channel that {@link #formatOf} accepts, as its whole level in an F32. */
  record Level(PixelFormat format) implements Operation {
    /**
     * The format, if an instruction gives channels just as a known image of whole levels stores
     * them.
     */
    public static Optional<PixelFormat> formatOf(Statement.@Nullable Instruction instruction) {
      if (instruction == null) {
        return Optional.empty();
      }
      PixelFormat format =
          switch (instruction.operation()) {
            case Load load -> load.format;
            case Window window when window.combination != Window.Combination.SUM ->
                window.sampler.format();
            default -> PixelFormat.F32;
          };
      return format != PixelFormat.F32 && instruction.operand(0) instanceof Value.Constant
          ? Optional.of(format)
          : Optional.empty();
    }
  }

  /**
   * The mean of an image over a footprint. Its first operand is the image's handle.
   *
   * @param taps the sampler of every sample that it takes
   * @param code what it does, which its name decides; all kernels share one compiled copy
   */
  record Average(Sampler taps, Procedure code) implements Operation {
    @Override
    public Purity purity() {
      return Purity.GUARDED;
    }

    @Override
    public int hashCode() {
      return code.name().hashCode();
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Average average && average.code.name().equals(code.name());
    }
  }

  /** What the lowering asks of the derivative pass, which leaves none of these. */
  sealed interface Footprint extends Operation {
    /**
     * A {@link Sample} that is filtered over the pixel's footprint. The image's width and height
     * follow its operands.
     */
    record Filtered(Sampler sampler) implements Footprint {}

    /** The longer side, in pixels of an image, of the footprint at a column and row of it. */
    record Length() implements Footprint {}

    /** How much its F32 operand changes from one column, or one row, to the next. */
    record Change(Rate axis) implements Footprint {}

    /** Its operand, which is a column or row of the canvas that stands for a part of a pixel. */
    record Spread(Rate axis, float width) implements Footprint {}
  }

  /** The I32 handle of the float map that the numbered site's whole-image stage gives. */
  record MakeMap(int site) implements Operation {
    @Override
    public Purity purity() {
      return Purity.GUARDED;
    }
  }

  /** The positive I32 handle of a new record of 32-bit operands, which lasts for this pixel. */
  record Allocate() implements Operation {
    @Override
    public Purity purity() {
      return Purity.GUARDED;
    }
  }

  /** One field of a record. */
  record Field(int index) implements Operation {
    @Override
    public Purity purity() {
      return Purity.GUARDED;
    }
  }

  /** Calls the numbered procedure of the program. */
  record Call(int procedure, Purity purity) implements Operation {}

  /** Prints its F32 operands as one line. */
  record Print() implements Operation {
    @Override
    public Purity purity() {
      return Purity.EFFECT;
    }
  }

  /**
   * Tells the inspector what a piece of source evaluated to. It is never compiled.
   *
   * @param variable the name that the operands were stored under, or the empty string
   */
  record Note(Source source, int offset, String owner, String variable, String type)
      implements Operation {
    @Override
    public Purity purity() {
      return Purity.EFFECT;
    }
  }

  /** Stores its operand for the slices that run more often. */
  record Export(Value.Slot slot) implements Operation {
    @Override
    public Purity purity() {
      return Purity.EFFECT;
    }
  }
}
