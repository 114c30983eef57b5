package dev.moire.internal.program;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.scene.Frame;
import java.util.List;
import java.util.Optional;

/**
 * A float map, named by all that decides its pixels.
 *
 * @param filter the native filter, or empty for {@code render} of the one image
 * @param images how to rasterise each image argument
 * @param numbers the other arguments
 */
public record MapRequest(Optional<NativeFilter> filter, List<Frame> images, List<Float> numbers) {
  public float[] numberArray() {
    float[] array = new float[numbers.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = numbers.get(i);
    }
    return array;
  }
}
