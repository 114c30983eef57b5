package dev.moire.internal.imaging.read;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.PixelBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** A WebP file; of an animation, the first frame. */
final class WebpImage extends LibraryImage {
  private static final int FIRST_CHUNK = 12;
  private static final int FLAGS = 20;
  private static final int HAS_PROFILE = 0x20;

  private Optional<ByteBuffer> plainAlpha = Optional.empty();

  WebpImage(ByteSource file) throws IOException {
    long size = Integer.toUnsignedLong(file.read(4, 4).order(ByteOrder.LITTLE_ENDIAN).getInt());
    byte[] whole = file.bytes(0, 8 + size);
    ByteBuffer bytes = ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN);
    if (nameAt(whole, FIRST_CHUNK).equals("VP8X")) {
      // The reader would apply the profile.
      bytes.put(FLAGS, (byte) (bytes.get(FLAGS) & ~HAS_PROFILE));
    }
    super(new WebPImageReaderSpi().createReaderInstance(null), ByteSource.of(whole));
    for (long at = FIRST_CHUNK; at + 8 <= bytes.limit(); ) {
      long length = Integer.toUnsignedLong(bytes.getInt((int) at + 4));
      file.checkRange(at + 8, length);
      switch (nameAt(whole, (int) at)) {
        case "ICCP" -> metadata().setProfile(file.bytes(at + 8, length));
        case "EXIF" -> metadata().setExif(file.bytes(at + 8, length));
        case "XMP " -> metadata().setXmp(file.bytes(at + 8, length));
        case "ALPH" ->
            plainAlpha =
                Optional.of(bytes.slice((int) at + 8, (int) length))
                    .filter(chunk -> WebpAlpha.isUncompressed(chunk.get(0)));
        default -> {}
      }
      at += 8 + length + length % 2;
    }
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    super.decode(into);
    plainAlpha.ifPresent(chunk -> WebpAlpha.apply(chunk, into));
  }

  private static String nameAt(byte[] bytes, int at) {
    return new String(bytes, at, 4, StandardCharsets.ISO_8859_1);
  }
}
