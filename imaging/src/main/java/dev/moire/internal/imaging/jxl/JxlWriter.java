package dev.moire.internal.imaging.jxl;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Scratch;
import dev.moire.internal.imaging.colour.Cicp;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes JPEG XL, without loss at quality 100. */
public final class JxlWriter {
  private static final NativeLibrary LIBRARY = NativeLibrary.JXL;
  private static final int NEED_MORE_OUTPUT = 2;
  private static final int EFFORT_SETTING = 0;

  /** Of 1 to 9. The library's default, 7, takes several times as long for a few per cent. */
  private static final int EFFORT = 4;

  private final Scratch scratch;
  private final long encoder;

  private JxlWriter(Scratch scratch, int threads) {
    this.scratch = scratch;
    encoder = scratch.own(LIBRARY.call("JxlEncoderCreate", 0), LIBRARY, "JxlEncoderDestroy");
    LibJxl.share(scratch, "JxlEncoderSetParallelRunner", encoder, threads);
  }

  /**
   * The samples of an image, packed.
   *
   * @param channels 1 for grey, 3 for RGB, and one more with alpha
   */
  public record Samples(
      int width, int height, PixelFormat format, int channels, MemorySegment memory) {}

  public static void write(
      Samples image, int quality, OutputMetadata metadata, int threads, OutputStream out)
      throws IOException {
    try (var scratch = new Scratch()) {
      var writer = new JxlWriter(scratch, threads);
      byte[] exif = metadata.exif(Integer.MAX_VALUE);
      byte[] xmp = metadata.xmp(Set.of(OutputMetadata.Place.EXIF));
      if (exif.length + xmp.length > 0) {
        writer.call("JxlEncoderUseBoxes", writer.encoder);
      }
      writer.describe(image, quality == 100);
      writer.describeColour(metadata, image.channels < 3);
      writer.addBox("Exif", 4, exif);
      writer.addBox("xml ", 0, xmp);
      writer.addFrame(image, quality);
      writer.drain(out);
    }
  }

  private void describe(Samples image, boolean lossless) throws IOException {
    MemorySegment info = scratch.allocate(LibJxl.INFO_BYTES);
    LIBRARY.call("JxlEncoderInitBasicInfo", info.address());
    int bits = image.format.bytesPerPixel() * 2;
    int exponentBits = image.format == PixelFormat.F32 ? 8 : 0;
    info.set(JAVA_INT, LibJxl.WIDTH, image.width);
    info.set(JAVA_INT, LibJxl.HEIGHT, image.height);
    info.set(JAVA_INT, LibJxl.BITS, bits);
    info.set(JAVA_INT, LibJxl.EXPONENT_BITS, exponentBits);
    info.set(JAVA_INT, LibJxl.ORIGINAL_PROFILE, lossless ? 1 : 0);
    info.set(JAVA_INT, LibJxl.COLOUR_CHANNELS, image.channels < 3 ? 1 : 3);
    if (image.channels % 2 == 0) {
      info.set(JAVA_INT, LibJxl.EXTRA_CHANNELS, 1);
      info.set(JAVA_INT, LibJxl.ALPHA_BITS, bits);
      info.set(JAVA_INT, LibJxl.ALPHA_EXPONENT_BITS, exponentBits);
    }
    call("JxlEncoderSetBasicInfo", encoder, info.address());
  }

  private void describeColour(OutputMetadata metadata, boolean grey) throws IOException {
    ColourSpace space = metadata.colourSpace();
    Optional<Cicp> codes =
        space.resembles(ColourSpace.SRGB)
            ? Optional.of(Cicp.SRGB)
            : space
                .cicp()
                .filter(
                    stated ->
                        List.of(1, 9, LibJxl.CICP_DISPLAY_P3).contains(stated.primaries())
                            && List.of(8, 13, 16, 18).contains(stated.transfer()));
    if (codes.isEmpty()) {
      byte[] profile = grey ? space.greyProfile() : space.rgbProfile();
      call("JxlEncoderSetICCProfile", encoder, scratch.copy(profile), profile.length);
      return;
    }
    MemorySegment encoding = scratch.allocate(LibJxl.ENCODING_BYTES);
    LIBRARY.call("JxlColorEncodingSetToSRGB", encoding.address(), grey ? 1 : 0);
    int primaries = codes.get().primaries();
    encoding.set(
        JAVA_INT, LibJxl.PRIMARIES, primaries == LibJxl.CICP_DISPLAY_P3 ? LibJxl.P3 : primaries);
    encoding.set(JAVA_INT, LibJxl.TRANSFER, codes.get().transfer());
    call("JxlEncoderSetColorEncoding", encoder, encoding.address());
  }

  private void addBox(String type, int leadingZeros, byte[] content) throws IOException {
    if (content.length > 0) {
      byte[] box =
          ByteBuffer.allocate(leadingZeros + content.length).put(leadingZeros, content).array();
      call("JxlEncoderAddBox", encoder, scratch.text(type), scratch.copy(box), box.length, 0);
    }
  }

  private void addFrame(Samples image, int quality) throws IOException {
    long settings = LIBRARY.call("JxlEncoderFrameSettingsCreate", encoder, 0);
    call("JxlEncoderFrameSettingsSetOption", settings, EFFORT_SETTING, EFFORT);
    if (quality == 100) {
      call("JxlEncoderSetFrameLossless", settings, 1);
    } else {
      // As in the library's own tools, 90 is the distance of 1 at which no loss can be seen.
      float distance = 0.1f + (100 - quality) * 0.09f;
      LIBRARY
          .function("JxlEncoderSetFrameDistance")
          .invoke(
              FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_FLOAT), List.of(settings, distance));
    }
    call(
        "JxlEncoderAddImageFrame",
        settings,
        LibJxl.pixelFormat(scratch, image.format, image.channels),
        image.memory.address(),
        image.memory.byteSize());
    LIBRARY.call("JxlEncoderCloseInput", encoder);
  }

  private void drain(OutputStream out) throws IOException {
    MemorySegment buffer = scratch.allocate(1 << 18);
    MemorySegment cursor = scratch.allocate(16);
    for (int status = NEED_MORE_OUTPUT; status == NEED_MORE_OUTPUT; ) {
      cursor.set(JAVA_LONG, 0, buffer.address());
      cursor.set(JAVA_LONG, 8, buffer.byteSize());
      status = call("JxlEncoderProcessOutput", encoder, cursor.address(), cursor.address() + 8);
      out.write(buffer.asSlice(0, buffer.byteSize() - cursor.get(JAVA_LONG, 8)).toArray(JAVA_BYTE));
    }
  }

  private int call(String function, long... arguments) throws IOException {
    int status = LIBRARY.status(function, arguments);
    if (status != 0 && status != NEED_MORE_OUTPUT) {
      throw new IOException("libjxl cannot encode this image: " + function + " failed");
    }
    return status;
  }
}
