package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.BufferedImages;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.imageio.metadata.IIOMetadata;
import org.w3c.dom.Element;

/** The first frame of a GIF file, at its place on the file's transparent screen. */
final class GifImage extends LibraryImage {
  private final ImageHeader screen;
  private final int left;
  private final int top;

  GifImage(ByteSource file) throws IOException {
    super(ImageIo.jdkReader("gif"), file);
    IIOMetadata frame = reader.getImageMetadata(0);
    var tree = (Element) frame.getAsTree(frame.getNativeMetadataFormatName());
    var place = (Element) tree.getElementsByTagName("ImageDescriptor").item(0);
    left = Integer.parseInt(place.getAttribute("imageLeftPosition"));
    top = Integer.parseInt(place.getAttribute("imageTopPosition"));
    ByteBuffer size = file.read(6, 4).order(ByteOrder.LITTLE_ENDIAN);
    screen =
        new ImageHeader(
            Math.max(size.getChar(0), left + reader.getWidth(0)),
            Math.max(size.getChar(2), top + reader.getHeight(0)),
            PixelFormat.U8);
  }

  @Override
  public ImageHeader header() {
    return screen;
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    BufferedImage image = reader.read(0);
    into.pixels().fill((byte) 0);
    try (PixelBuffer frame = BufferedImages.toBuffer(image)) {
      for (int y = 0; y < frame.height(); y++) {
        into.rows(top + y, 1).asSlice(left * 4L).copyFrom(frame.rows(y, 1));
      }
    }
  }
}
