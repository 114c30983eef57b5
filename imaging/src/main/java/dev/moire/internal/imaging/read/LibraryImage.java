package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.awt.BufferedImages;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.awt.image.BufferedImage;
import java.io.IOException;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;

/**
 * The first image of a file that an ImageIO reader decodes, in the layout in which it is stored.
 */
abstract class LibraryImage implements StoredImage {
  final ImageReader reader;
  private final ImageTypeSpecifier type;
  private final ImageHeader header;
  private final FoundMetadata metadata = new FoundMetadata();

  LibraryImage(ImageReader reader, ByteSource file) throws IOException {
    this.reader = reader;
    reader.setInput(ImageIo.stream(file), false, false);
    type = reader.getRawImageType(0);
    header =
        new ImageHeader(
            reader.getWidth(0), reader.getHeight(0), BufferedImages.depthOf(type.getColorModel()));
  }

  @Override
  public ImageHeader header() {
    return header;
  }

  @Override
  public final FoundMetadata metadata() {
    return metadata;
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    Block.checkRoom(header.bytes(), "the decoder's own copy of the image");
    BufferedImage image = read();
    BufferedImages.copy(image.getRaster(), image.getColorModel(), into, 0);
  }

  BufferedImage read() throws IOException {
    ImageReadParam parameters = reader.getDefaultReadParam();
    parameters.setDestinationType(type);
    return reader.read(0, parameters);
  }
}
