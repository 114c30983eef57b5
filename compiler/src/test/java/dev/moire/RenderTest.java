package dev.moire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RenderTest {
  /** Endless if {@code k} is positive. */
  private static final String LOOP =
      "filter f (float k: 0-1 (1)) while k > 0 do 0 end; grayColor(1) end";

  @Test
  void valuesTimeAndFrameReachTheScript() throws CompileException {
    String source = "filter f (point p, bool b) rgba:[p[0], p[1] + b, t, frame] end";
    try (Filter filter = Filter.compile(source)) {
      ByteBuffer out = ByteBuffer.allocate(16).order(ByteOrder.nativeOrder());
      filter
          .render()
          .size(1, 1)
          .set("p", -3, 0.25)
          .set("b", true)
          .time(0.5)
          .frame(7)
          .toBuffer(out, Depth.F32);

      float[] pixel = new float[4];
      out.asFloatBuffer().get(pixel);
      assertThat(pixel).containsExactly(-3, 1.25f, 0.5f, 7);
    }
  }

  @Test
  void anImageKeepsItsSizeChannelsAndRows() throws CompileException {
    var image = new BufferedImage(3, 2, BufferedImage.TYPE_4BYTE_ABGR);
    image.setRGB(2, 0, 0x80102030);
    try (Filter filter = Filter.compile("in(xy)")) {
      BufferedImage result = filter.render().set("in", image).toImage();

      assertThat(result.getRGB(0, 0, 3, 2, null, 0, 3)).containsExactly(0, 0, 0x80102030, 0, 0, 0);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"U8", "U16"})
  void buffersAreReadAndWrittenFromTheirPosition(Depth depth) throws CompileException {
    byte[] bytes = new byte[5 + 19 * 3 * depth.bytesPerPixel()];
    new Random(1).nextBytes(bytes);
    ByteBuffer in = ByteBuffer.wrap(bytes).position(5);
    ByteBuffer out = ByteBuffer.allocateDirect(bytes.length + 2).position(7);
    try (Filter filter = Filter.compile("in(xy)");
        Bitmap bitmap = Bitmap.copyOf(in, 19, 3, depth)) {
      Render render = filter.render().set("in", bitmap);
      render.toBuffer(out, depth);

      assertThat(out).isEqualTo(in);
      assertThatIllegalArgumentException()
          .isThrownBy(() -> render.size(19, 4).toBuffer(out, depth));
    }
  }

  @Test
  void edgesSayWhatLiesOutside() throws CompileException {
    var image = new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB);
    try (Filter filter = Filter.compile("in(xy + xy:[9, 0])")) {
      Render render =
          filter.render().set("in", image).sampling(Render.Sampling.NEAREST).edgeColor("#f00");

      assertThat(render.toImage().getRGB(1, 1)).isEqualTo(0xffff0000);
      assertThat(render.edges(Render.Edge.WRAP, Render.Edge.COLOR).toImage().getRGB(1, 1))
          .isEqualTo(0xff000000);
    }
  }

  @Test
  void threadsShareAFilterWithoutMixingTheirValues() throws Exception {
    try (Filter filter = Filter.compile("filter f (int k: 0-255 (0)) grayColor(k / 255) end");
        ExecutorService pool = Executors.newFixedThreadPool(8)) {
      List<Future<BufferedImage>> images = new ArrayList<>();
      for (int k = 0; k < 64; k++) {
        images.add(pool.submit(filter.render().size(70 + k, 70).set("k", k)::toImage));
      }

      for (int k = 0; k < 64; k++) {
        assertThat(images.get(k).get().getRGB(0, 0, 70 + k, 70, null, 0, 70 + k))
            .containsOnly(0xff000000 | k * 0x010101);
      }
    }
  }

  @Test
  void progressRisesToOne() throws CompileException {
    List<Double> shares = new ArrayList<>();
    try (Filter filter = Filter.compile("grayColor(r)")) {
      var _ = filter.render().progress(shares::add).toImage();
    }

    assertThat(shares).hasSizeGreaterThan(1).isSorted().doesNotHaveDuplicates().endsWith(1.0);
  }

  @Test
  void aListenersExceptionEndsTheRenderAndReachesTheCaller() throws CompileException {
    var failure = new ArithmeticException();
    try (Filter filter = Filter.compile("grayColor(r)")) {
      Render render =
          filter
              .render()
              .progress(
                  _ -> {
                    throw failure;
                  });

      assertThatThrownBy(render::toImage).isSameAs(failure);
    }
  }

  @Test
  void cancellingStopsAnEndlessLoopAndSparesTheFilterAndTheBuffer() throws CompileException {
    try (Filter filter = Filter.compile(LOOP)) {
      Render render = filter.render().size(1, 1);
      var out = ByteBuffer.allocate(4);
      var _ = render.set("k", 0).toImage();
      var stop = new Cancellation();
      soon(stop::cancel);

      assertThatThrownBy(() -> render.cancellation(stop).toBuffer(out, Depth.U8))
          .isInstanceOf(CancellationException.class);
      assertThat(out.getInt(0)).isZero();
      assertThat(render.set("k", 0).toImage().getRGB(0, 0)).isEqualTo(0xffffffff);
    }
  }

  @Test
  void closingAFilterCancelsItsRendersAndRefusesLaterOnes() throws Exception {
    Filter filter = Filter.compile("grayColor(r)");
    Render render = filter.render();

    assertThatThrownBy(render.progress(_ -> filter.close())::toImage)
        .isInstanceOf(CancellationException.class);
    assertThatIllegalStateException().isThrownBy(render::toImage).withMessageContaining("closed");
  }

  @Test
  void closingFromAnotherThreadEndsAnEndlessLoop() throws CompileException {
    Filter filter = Filter.compile(LOOP);
    var _ = filter.render().size(1, 1).set("k", 0).toImage();
    soon(filter::close);

    assertThatThrownBy(filter.render()::toImage)
        .isInstanceOfAny(CancellationException.class, IllegalStateException.class);
  }

  @Test
  void aBitmapThatIsClosedDuringARenderLastsToItsEnd() throws CompileException {
    byte[] bytes = new byte[512 * 512 * 4];
    new Random(2).nextBytes(bytes);
    Bitmap bitmap = Bitmap.copyOf(ByteBuffer.wrap(bytes), 512, 512, Depth.U8);
    var out = ByteBuffer.allocate(bytes.length);
    try (Filter filter = Filter.compile("in(xy)")) {
      Render render = filter.render().set("in", bitmap);
      render
          .progress(
              _ -> {
                bitmap.close();
                // This would be given the freed memory.
                Bitmap.copyOf(ByteBuffer.allocate(bytes.length), 512, 512, Depth.U8).close();
              })
          .toBuffer(out, Depth.U8);

      assertThat(out).isEqualTo(ByteBuffer.wrap(bytes));
      assertThatIllegalStateException().isThrownBy(render::toImage).withMessageContaining("closed");
    }
  }

  @Test
  void endlessRecursionIsALimit() throws CompileException {
    try (Filter filter = Filter.compile("filter f (float k: 0-1 (0)) f(k + 1, xy) * 0.5 end")) {
      assertThatThrownBy(filter.render().size(1, 1)::toImage).isInstanceOf(LimitException.class);
    }
  }

  private static void soon(Runnable action) {
    CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(action);
  }
}
