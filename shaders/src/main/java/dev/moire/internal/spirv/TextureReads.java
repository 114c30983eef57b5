package dev.moire.internal.spirv;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.tree.ShaderCode;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * The instructions that read a sampler. One that is bound to nothing gives zeros, as does a texel
 * outside the image.
 */
final class TextureReads {
  /** The bits that say which further operands follow, in this order. */
  private static final int BIAS = 1;

  private static final int LEVEL = 2;
  private static final int GRADIENTS = 4;
  private static final int OFFSETS = 8 | 16;

  private final GlslArithmetic b;
  private final ShaderCode.Host host;
  private final List<SamplerBinding> channels;
  private final IntFunction<List<Value>> values;

  TextureReads(
      GlslArithmetic b,
      ShaderCode.Host host,
      List<SamplerBinding> channels,
      IntFunction<List<Value>> values) {
    this.b = b;
    this.host = host;
    this.channels = channels;
    this.values = values;
  }

  List<Value> read(SpirvInstruction i) {
    if (!(values.apply(i.operand(0)).getFirst() instanceof Constant number) || number.bits() < 0) {
      return i.op() == Opcode.IMAGE_QUERY_SIZE_LOD
          ? List.of(i32(1), i32(1))
          : Collections.nCopies(4, f32(0));
    }
    SamplerBinding channel = channels.get((int) number.bits());
    List<Value> size = host.size(channel.texture().parameter());
    List<Value> given = values.apply(i.operand(1));
    if (i.op() == Opcode.IMAGE_QUERY_SIZE_LOD) {
      return sizeAt(size, given.getFirst());
    }
    int options = i.operands().size() > 2 ? i.operand(2) : 0;
    List<Value> offset =
        (options & OFFSETS) == 0 ? List.of(i32(0)) : values.apply(i.operands().getLast());
    if (i.op() == Opcode.IMAGE_FETCH) {
      Value level = (options & LEVEL) == 0 ? i32(0) : values.apply(i.operand(3)).getFirst();
      List<Value> pixel = b.each(Op.ADD, given, offset);
      List<Value> inside =
          GlslArithmetic.each(
              List.of(pixel, sizeAt(size, level)),
              s -> b.and(b.ge(s.get(0), 0), b.lt(s.get(0), s.get(1))));
      return fetch(channel, size, floats(pixel), level).stream()
          .map(c -> b.select(b.and(inside.get(0), inside.get(1)), c, f32(0)))
          .toList();
    }
    List<Value> position = given.subList(0, 2);
    if (i.op() == Opcode.SAMPLE_PROJ_IMPLICIT_LOD || i.op() == Opcode.SAMPLE_PROJ_EXPLICIT_LOD) {
      position = b.each(Op.DIV, position, List.of(given.get(2)));
    }
    if ((options & OFFSETS) != 0) {
      position = b.each(Op.ADD, position, b.each(Op.DIV, floats(offset), size));
    }
    return sample(channel, position, level(i, options, channel, position, size));
  }

  private Value level(
      SpirvInstruction i,
      int options,
      SamplerBinding channel,
      List<Value> position,
      List<Value> size) {
    if ((options & LEVEL) != 0) {
      return values.apply(i.operand(3)).getFirst();
    }
    if ((options & GRADIENTS) != 0) {
      return level(values.apply(i.operand(3)), values.apply(i.operand(4)), size);
    }
    Value bias = (options & BIAS) == 0 ? f32(0) : values.apply(i.operand(3)).getFirst();
    // A large negative bias is how a shader asks for the full image.
    if (!channel.mipmapped() && bias instanceof Constant constant && constant.value() <= 0) {
      return f32(0);
    }
    return b.add(
        bias,
        level(
            position.stream().map(p -> b.change(p, Rate.COLUMN)).toList(),
            position.stream().map(p -> b.change(p, Rate.ROW)).toList(),
            size));
  }

  /** The level whose pixels are as long as the longer of two steps. */
  private Value level(List<Value> across, List<Value> up, List<Value> size) {
    var vectors = new LinearAlgebra(b);
    Value longer =
        Stream.of(across, up)
            .map(step -> b.each(Op.MUL, step, size))
            .map(step -> vectors.dot(step, step))
            .reduce(b::max)
            .orElseThrow();
    return b.mul(b.apply(Op.LOG2, longer), 0.5);
  }

  private List<Value> sample(SamplerBinding channel, List<Value> position, Value level) {
    Value v = channel.upsideDown() ? b.sub(f32(1), position.get(1)) : position.get(1);
    return host.sample(channel.texture(), List.of(position.get(0), v), level);
  }

  private List<Value> fetch(
      SamplerBinding channel, List<Value> size, List<Value> pixel, Value level) {
    int parameter = channel.texture().parameter();
    if (level.equals(i32(0)) && !channel.upsideDown()) {
      return host.pixel(parameter, pixel);
    }
    List<Value> centre =
        b.each(Op.DIV, b.each(Op.ADD, pixel, List.of(f32(0.5))), floats(sizeAt(size, level)));
    var nearest =
        new SamplerBinding(
            new ShaderCode.Texture(parameter, true, false), false, channel.upsideDown());
    return sample(nearest, centre, b.apply(Op.TO_F32, level));
  }

  private List<Value> sizeAt(List<Value> size, Value level) {
    return size.stream()
        .map(side -> b.max(b.apply(Op.USHR, b.apply(Op.TO_I32, side), b.clamp(level, 0, 31)), 1))
        .toList();
  }

  private List<Value> floats(List<Value> integers) {
    return integers.stream().map(p -> b.apply(Op.TO_F32, p)).toList();
  }
}
