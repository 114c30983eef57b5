package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.awt.BufferedImages;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.stream.ImageInputStream;
import org.w3c.dom.Element;

/** The first frame of a GIF file, at its place on the file's transparent screen. */
final class GifImage extends LibraryImage {
  private static final byte INTERLACED = 0x40;

  private final ImageHeader screen;
  private final int left;
  private final int top;
  private final ByteSource file;
  private final boolean interlaced;
  private final long framePixels;

  GifImage(ByteSource file) throws IOException {
    super(ImageIo.jdkReader("gif"), file);
    IIOMetadata frame = reader.getImageMetadata(0);
    var tree = (Element) frame.getAsTree(frame.getNativeMetadataFormatName());
    var place = (Element) tree.getElementsByTagName("ImageDescriptor").item(0);
    left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
    top = Integer.parseInt(place.getAttribute("imageTopPosition"));
    interlaced = Boolean.parseBoolean(place.getAttribute("interlaceFlag"));
    this.file = file;
    framePixels = (long) reader.getWidth(0) * reader.getHeight(0);
    ByteBuffer size = file.read(6, 4).order(ByteOrder.LITTLE_ENDIAN);
    screen =
        new ImageHeader(
            Math.max(size.getChar(0), left + reader.getWidth(0)),
            Math.max(size.getChar(2), top + reader.getHeight(0)),
            PixelFormat.U8);
    GifMetadata.read(file, metadata());
  }

  /** A code of 12 bits stands for at most 4096 pixels. */
  @Override
  public long leastFileBytes() {
    return framePixels / 4096;
  }

  @Override
  public ImageHeader header() {
    return screen;
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    int height = reader.getHeight(0);
    boolean tooLow = interlaced && height <= 4;
    if (tooLow) {
      hideInterlacing();
    }
    BufferedImage image;
    try {
      image = reader.read(0);
    } catch (IOException e) {
      throw ((ImageInputStream) reader.getInput()).read() < 0 ? new EOFException() : e;
    }
    into.pixels().fill((byte) 0);
    try (PixelBuffer frame = BufferedImages.toBuffer(image)) {
      for (int y = 0; y < frame.height(); y++) {
        int row = tooLow && height > 2 && (y == 1 || y == 2) ? 3 - y : y;
        into.rows(top + row, 1).asSlice(left * 4L).copyFrom(frame.rows(y, 1));
      }
    }
  }

  /** The reader loses rows when a pass is empty. So few rows are stored in the order 0, 2, 1, 3. */
  private void hideInterlacing() throws IOException {
    ByteBuffer descriptor = ByteBuffer.allocate(9).order(ByteOrder.LITTLE_ENDIAN).put((byte) ',');
    descriptor
        .putChar((char) left)
        .putChar((char) top)
        .putChar((char) reader.getWidth(0))
        .putChar((char) reader.getHeight(0));
    byte[] bytes = file.bytes(0, file.size());
    int at = 0;
    while (!Arrays.equals(bytes, at, at + 9, descriptor.array(), 0, 9)) {
      at++;
    }
    bytes[at + 9] &= ~INTERLACED;
    reader.setInput(ImageIo.stream(ByteSource.of(bytes)));
  }
}
