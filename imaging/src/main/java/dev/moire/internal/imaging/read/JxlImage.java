package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.jxl.JxlReader;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.IOException;

/** A JPEG XL file. */
record JxlImage(JxlReader reader) implements StoredImage {
  @Override
  public ImageHeader header() {
    return new ImageHeader(reader.width(), reader.height(), reader.format());
  }

  @Override
  public FoundMetadata metadata() {
    return reader.metadata();
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    reader.decode(into);
  }
}
