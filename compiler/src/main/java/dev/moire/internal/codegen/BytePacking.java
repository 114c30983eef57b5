package dev.moire.internal.codegen;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import java.util.ArrayList;
import java.util.List;

/**
 * Rounds colours to 8 bits and interleaves them with x86's saturating instructions, which take 16
 * steps a register where shifts and masks take 23.
 */
final class BytePacking {
  /** The rounding mode of AVX-512 that means the usual one. */
  private static final int CURRENT_ROUNDING = 4;

  private final IrBuilder b;
  private final int width;

  BytePacking(IrBuilder b, Target target) {
    this.b = b;
    this.width = target.floats();
  }

  static boolean suits(Target target, PixelFormat format, int lanes) {
    return format == PixelFormat.U8
        && target.isX86()
        && target.floats() >= 8
        && lanes >= target.floats();
  }

  /**
   * The words of a vector of pixels, from channels that are each a level: an I32, or an F32 that is
   * below 2^31 or else NaN.
   */
  IrValue pack(List<IrValue> channels, int lanes) {
    List<IrValue> pieces = new ArrayList<>();
    for (int first = 0; first < lanes; first += width) {
      int start = first;
      List<IrValue> levels =
          channels.stream().map(c -> level(b.vectors().part(c, start, width))).toList();
      IrValue planar =
          narrowed(
              "packuswb",
              IrType.I8,
              narrowed("packssdw", IrType.I16, levels.get(0), levels.get(1)),
              narrowed("packssdw", IrType.I16, levels.get(2), levels.get(3)));
      // Each 16 bytes hold four reds, four greens, four blues and four alphas.
      IrValue bytes =
          b.vectors()
              .shuffle(planar, planar, planar.lanes(), i -> i / 16 * 16 + i % 4 * 4 + i % 16 / 4);
      pieces.add(b.reinterpret(bytes, IrType.I32.times(width)));
    }
    return b.vectors().concatenate(pieces);
  }

  /** NaN and all that is too low become negative, which saturates to 0. */
  private IrValue level(IrValue channel) {
    if (!channel.type().isFloat()) {
      return channel;
    }
    IrType levels = IrType.I32.times(width);
    return width == 8
        ? b.intrinsic("llvm.x86.avx.cvt.ps2dq.256", levels, List.of(), List.of(channel))
        : b.intrinsic(
            "llvm.x86.avx512.mask.cvtps2dq.512",
            levels,
            List.of(),
            List.of(channel, b.zero(levels), b.number(IrType.I16, -1), b.i32(CURRENT_ROUNDING)));
  }

  private IrValue narrowed(String instruction, IrType half, IrValue p, IrValue q) {
    String name =
        width == 8 ? "llvm.x86.avx2." + instruction : "llvm.x86.avx512." + instruction + ".512";
    return b.intrinsic(name, half.times(2 * p.lanes()), List.of(), List.of(p, q));
  }
}
