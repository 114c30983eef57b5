package dev.moire.internal.imaging;

import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageInputStreamImpl;

/** The way into ImageIO, whose choice of codec must not depend on an embedder's class path. */
public final class ImageIo {
  private ImageIo() {}

  public static ImageReader jdkReader(String format) {
    return builtIn(ImageIO.getImageReadersByFormatName(format));
  }

  public static ImageWriter jdkWriter(String format) {
    return builtIn(ImageIO.getImageWritersByFormatName(format));
  }

  private static <T> T builtIn(Iterator<T> codecs) {
    T codec = codecs.next();
    while (!codec.getClass().getModule().equals(ImageIO.class.getModule())) {
      codec = codecs.next();
    }
    return codec;
  }

  /** A buffered stream that needs no cache file. */
  public static ImageInputStream stream(ByteSource source) {
    return new ImageInputStreamImpl() {
      private byte[] window = {};
      private long windowStart;

      @Override
      public long length() {
        return source.size();
      }

      @Override
      public int read() throws IOException {
        return fill() ? window[(int) (streamPos++ - windowStart)] & 0xff : -1;
      }

      // Never short before the end: the JDK's readInt takes that for the end.
      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        int done = 0;
        while (done < length && fill()) {
          int at = (int) (streamPos - windowStart);
          int count = Math.min(length - done, window.length - at);
          System.arraycopy(window, at, into, offset + done, count);
          streamPos += count;
          done += count;
        }
        return done == 0 && length > 0 ? -1 : done;
      }

      private boolean fill() throws IOException {
        bitOffset = 0;
        if (streamPos >= source.size()) {
          return false;
        }
        if (streamPos < windowStart || streamPos >= windowStart + window.length) {
          window = source.bytes(streamPos, Math.min(1 << 15, source.size() - streamPos));
          windowStart = streamPos;
        }
        return true;
      }
    };
  }
}
