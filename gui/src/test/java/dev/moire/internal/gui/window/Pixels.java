package dev.moire.internal.gui.window;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** An opaque image to compare with another; each pixel is {@code 0xrrggbb}. */
record Pixels(int width, List<Integer> all) {
  static Pixels of(int width, int height, IntBinaryOperator colour) {
    return new Pixels(
        width,
        IntStream.range(0, width * height)
            .mapToObj(i -> colour.applyAsInt(i % width, i / width) & 0xffffff)
            .toList());
  }

  static Pixels read(Path file) {
    try (var picture = new ImageDecoder().read(file)) {
      PixelBuffer pixels = picture.pixels();
      return of(
          pixels.width(),
          pixels.height(),
          (x, y) -> HexFormat.fromHexDigits(pixels.get(x, y).hex(), 1, 7));
    }
  }

  Path write(Path file) {
    try (var pixels = PixelBuffer.allocate(width, height(), PixelFormat.U8)) {
      for (int i = 0; i < all.size(); i++) {
        pixels.set(i % width, i / width, Rgba.parse("#%06x".formatted(all.get(i))));
      }
      ImageEncoder.of(FileFormat.PNG).write(pixels, file);
    }
    return file;
  }

  int height() {
    return all.size() / width;
  }

  int at(int x, int y) {
    return all.get(y * width + x);
  }

  Set<Integer> colours() {
    return Set.copyOf(all);
  }

  Pixels map(IntUnaryOperator change) {
    return of(width, height(), (x, y) -> change.applyAsInt(at(x, y)));
  }

  @Override
  public String toString() {
    return "%dx%d pixels from %06x (hash %x)".formatted(width, height(), at(0, 0), all.hashCode());
  }
}
