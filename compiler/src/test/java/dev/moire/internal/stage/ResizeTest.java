package dev.moire.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.scene.Alignment;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Stage;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class ResizeTest {
  private static final PassCache CODE = new PassCache(Cpu.HOST);

  private static final Workers ALONE =
      new Workers() {
        @Override
        public int threads() {
          return 1;
        }

        @Override
        public void run(int count, Task task) {
          IntStream.range(0, count).forEach(i -> task.run(i, 0));
        }
      };

  @AfterAll
  static void freeCode() {
    CODE.close();
  }

  @Test
  void anySizeInAnyStripsIsTheLanczosSumOfTheMirroredOrWrappedImage() {
    var random = new SplittableRandom(1);
    for (int trial = 0; trial < 60; trial++) {
      var from = new Canvas(random.nextInt(1, trial % 20 == 0 ? 5000 : 90), random.nextInt(1, 60));
      var to = new Canvas(random.nextInt(1, 80), random.nextInt(1, 40));
      Edge edge = random.nextBoolean() ? Edge.WRAP : Edge.COLOR;
      var settings = RenderSettings.DEFAULT.withAlignment(Alignment.EDGES).withEdges(edge, edge);
      Frame frame = Frame.still(new Picture.Unset(), from.width(), from.height(), settings);
      boolean direct = random.nextBoolean();
      try (var image =
              PixelBuffer.allocate(
                  from.width(), from.height(), direct ? PixelFormat.U8 : PixelFormat.F32);
          var result = PixelBuffer.allocate(to.width(), to.height(), PixelFormat.F32);
          var resize =
              new Resize(
                  CODE,
                  new Stage.Resize(frame, to, Optional.of(image).filter(_ -> direct)),
                  random.nextInt(1, 30))) {
        for (int i = 0; i < from.pixels(); i++) {
          image.set(
              i % from.width(),
              i / from.width(),
              new Rgba(0, random.nextFloat(), 0, random.nextFloat()));
        }

        resize.fill(
            0,
            Strip.of(result),
            (top, strip) -> strip.memory().copyFrom(image.rows(top, strip.rows())),
            ALONE);

        for (int probe = 0; probe < 20; probe++) {
          int x = probe == 0 ? to.width() - 1 : random.nextInt(to.width());
          int y = probe == 0 ? to.height() - 1 : random.nextInt(to.height());
          double expected =
              along(
                  y,
                  from.height(),
                  to.height(),
                  edge,
                  row ->
                      along(
                          x,
                          from.width(),
                          to.width(),
                          edge,
                          column ->
                              image.get(column, row).green()
                                  * (direct ? image.get(column, row).alpha() : 1)));
          assertThat((double) result.get(x, y).green())
              .as("%s to %s at %d,%d", from, to, x, y)
              .isCloseTo(expected, within(1e-5));
        }
      }
    }
  }

  private static double along(int pixel, int from, int to, Edge edge, IntToDoubleFunction value) {
    double centre = (pixel + 0.5) * from / to - 0.5;
    double sum = 0;
    double weights = 0;
    for (int i = -3 * from - 3; i < 4 * from + 3; i++) {
      double x = (i - centre) / Math.max(1, (double) from / to);
      if (Math.abs(x) < 3) {
        sum +=
            sinc(x)
                * sinc(x / 3)
                * value.applyAsDouble(
                    edge == Edge.WRAP ? Math.floorMod(i, from) : bounced(i, from));
        weights += sinc(x) * sinc(x / 3);
      }
    }
    return sum / weights;
  }

  private static int bounced(int i, int size) {
    return size == 1
        ? 0
        : i < 0 ? bounced(-i, size) : i >= size ? bounced(2 * size - 2 - i, size) : i;
  }

  private static double sinc(double x) {
    return x == 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x);
  }
}
