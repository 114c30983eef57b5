package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.metadata.Resolution;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A BMP file. */
final class BmpImage extends LibraryImage {
  BmpImage(ByteSource file) throws IOException {
    super(ImageIo.jdkReader("bmp"), file);
    // OS/2's short header has no resolution.
    if (file.read(14, 1).get() != 12) {
      ByteBuffer density = file.read(38, 8).order(ByteOrder.LITTLE_ENDIAN);
      metadata()
          .setResolution(Resolution.per(Resolution.METRE, density.getInt(), density.getInt()));
    }
  }
}
