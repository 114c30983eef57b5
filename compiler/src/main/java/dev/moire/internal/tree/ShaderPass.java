package dev.moire.internal.tree;

import dev.moire.internal.param.Setting;
import java.util.List;
import java.util.Map;

/**
 * One of the images that a shader draws in turn. That of the last pass is its result.
 *
 * @param filter takes the shader's arguments, and then an image for each buffer
 * @param buffer the number of the buffer that it replaces
 * @param persistent whether the next frame starts with that buffer as this one leaves it
 */
public record ShaderPass(Filter filter, int buffer, boolean persistent, Extent extent) {
  /** Decides the size of a pass. */
  @FunctionalInterface
  public interface Extent {
    /** That of the shader's own canvas. */
    Extent CANVAS = (canvas, _) -> canvas;

    /** The width and height, given the canvas's and the values of the parameters by number. */
    List<Float> of(List<Float> canvas, Map<Integer, Setting> values);
  }
}
