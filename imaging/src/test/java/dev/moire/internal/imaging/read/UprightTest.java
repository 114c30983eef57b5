package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.assertSamePixels;
import static dev.moire.internal.imaging.TestImages.noise;
import static dev.moire.internal.imaging.TestImages.paint;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.Orientation;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class UprightTest {
  @ParameterizedTest
  @EnumSource
  void everyPixelReachesItsPlaceAtAnySizeAndDepth(Orientation orientation) {
    int[][] sizes = {{1, 1}, {1, 250}, {250, 1}, {7, 240}, {131, 1001}, {121, 119}};
    for (int i = 0; i < sizes.length; i++) {
      int width = sizes[i][0];
      int height = sizes[i][1];
      PixelFormat format = List.of(PixelFormat.values()).get(i % 3);
      boolean swaps = orientation.swapsAxes();
      try (PixelBuffer stored = noise(width, height, format, -1);
          PixelBuffer turned = Upright.turn(noise(width, height, format, -1), orientation);
          PixelBuffer expected =
              paint(
                  swaps ? height : width,
                  swaps ? width : height,
                  format,
                  (x, y) -> {
                    int column = swaps ? y : x;
                    int row = swaps ? x : y;
                    return stored.get(
                        orientation.reversesColumns() ? width - 1 - column : column,
                        orientation.reversesRows() ? height - 1 - row : row);
                  })) {
        assertSamePixels(turned, expected);
      }
    }
  }
}
