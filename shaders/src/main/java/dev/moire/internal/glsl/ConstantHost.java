package dev.moire.internal.glsl;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.param.Setting;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.ShaderCode;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Runs a shader that only computes with the canvas's size and the parameters, all of them
 * constants.
 */
record ConstantHost(Builder builder, List<Value> canvas, Map<Integer, Setting> values)
    implements ShaderCode.Host {
  private static final List<Value> ZEROS = Collections.nCopies(4, f32(0));

  ConstantHost(List<Float> canvas, Map<Integer, Setting> values) {
    this(new Builder(), List.of(f32(canvas.get(0)), f32(canvas.get(1))), values);
  }

  @Override
  public void checkSize() {}

  @Override
  public List<Value> numbers(int parameter) {
    return values.get(parameter) instanceof Setting.Scalar(float value)
        ? List.of(f32(value))
        : ZEROS;
  }

  @Override
  public List<Value> position() {
    return ZEROS;
  }

  @Override
  public Value seconds() {
    return f32(0);
  }

  @Override
  public Value frame() {
    return f32(0);
  }

  @Override
  public List<Value> size(int parameter) {
    return canvas;
  }

  @Override
  public List<Value> sample(ShaderCode.Texture texture, List<Value> position, Value level) {
    return ZEROS;
  }

  @Override
  public List<Value> pixel(int parameter, List<Value> position) {
    return ZEROS;
  }
}
