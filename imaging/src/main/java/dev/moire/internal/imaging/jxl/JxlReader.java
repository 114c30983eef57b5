package dev.moire.internal.imaging.jxl;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Scratch;
import dev.moire.internal.imaging.colour.Cicp;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** The first frame of a JPEG XL file, upright and in the colour space that it was made in. */
public final class JxlReader {
  private static final NativeLibrary LIBRARY = NativeLibrary.JXL;

  // Events, and what the decoder asks for.
  private static final int SUCCESS = 0;
  private static final int ERROR = 1;
  private static final int NEED_MORE_INPUT = 2;
  private static final int NEED_IMAGE_BUFFER = 5;

  private static final int BASIC_INFO = 0x40;
  private static final int COLOUR_ENCODING = 0x100;
  private static final int FRAME = 0x400;
  private static final int FULL_IMAGE = 0x1000;
  private static final int BOX = 0x4000;

  // The space that the file states, and that of the pixels which the decoder gives.
  private static final int ORIGINAL = 0;
  private static final int DATA = 1;

  private final ByteSource file;
  private final FoundMetadata metadata = new FoundMetadata();
  private int width;
  private int height;
  private PixelFormat format = PixelFormat.U8;
  private ColourSpace stated = ColourSpace.UNTAGGED;
  private ColourSpace decoded = ColourSpace.UNTAGGED;

  public JxlReader(ByteSource file) throws IOException {
    this.file = file;
    metadata.setUpright();
    try (var scratch = new Scratch();
        Block box = Block.allocate(FoundMetadata.MOST_BYTES + 1, "metadata")) {
      long decoder = open(scratch, BASIC_INFO | COLOUR_ENCODING | FRAME | BOX);
      LIBRARY.call("JxlDecoderSetDecompressBoxes", decoder, 1);
      String type = "";
      int frames = 0;
      // Since a box may always follow, the decoder asks for more at the end of a whole file too.
      for (int event = -1; event != SUCCESS && event != NEED_MORE_INPUT; ) {
        event = next(decoder);
        if (event == BASIC_INFO) {
          readInfo(scratch, decoder);
        } else if (event == COLOUR_ENCODING) {
          stated = space(scratch, decoder, ORIGINAL);
          decoded = space(scratch, decoder, DATA);
          metadata.setColourSpace(Optional.of(stated));
        } else if (event == FRAME) {
          metadata.setFrames(++frames);
        } else {
          finishBox(decoder, type, box.memory());
          type = event == BOX ? startBox(scratch, decoder, box.memory()) : "";
        }
      }
      if (frames == 0) {
        throw new EOFException();
      }
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public PixelFormat format() {
    return format;
  }

  public FoundMetadata metadata() {
    return metadata;
  }

  /** A lossy file with a profile is decoded to sRGB, which holds a wider space only in floats. */
  public void decode(PixelBuffer into) throws IOException {
    var conversion = new Conversion(decoded, stated);
    if (conversion.isIdentity()) {
      decodeAsStored(into);
      return;
    }
    try (PixelBuffer floats =
        PixelBuffer.painted(width, height, PixelFormat.F32, this::decodeAsStored)) {
      conversion.apply(floats, into, Runtime.getRuntime().availableProcessors());
    }
  }

  private void decodeAsStored(PixelBuffer into) throws IOException {
    try (var scratch = new Scratch()) {
      long decoder = open(scratch, FULL_IMAGE);
      LibJxl.share(
          scratch,
          "JxlDecoderSetParallelRunner",
          decoder,
          Runtime.getRuntime().availableProcessors());
      LIBRARY.call("JxlDecoderSetUnpremultiplyAlpha", decoder, 1);
      if (next(decoder) != NEED_IMAGE_BUFFER) {
        throw new EOFException();
      }
      long layout = LibJxl.pixelFormat(scratch, into.format(), 4);
      LIBRARY.call(
          "JxlDecoderSetImageOutBuffer",
          decoder,
          layout,
          into.pixels().address(),
          into.pixels().byteSize());
      if (next(decoder) != FULL_IMAGE) {
        throw new EOFException();
      }
    }
  }

  private long open(Scratch scratch, int events) throws IOException {
    Block bytes = file.load(0);
    scratch.onClose(bytes::close);
    long decoder = scratch.own(LIBRARY.call("JxlDecoderCreate", 0), LIBRARY, "JxlDecoderDestroy");
    LIBRARY.call("JxlDecoderSubscribeEvents", decoder, events);
    LIBRARY.call("JxlDecoderSetInput", decoder, bytes.memory().address(), file.size());

    return decoder;
  }

  private static int next(long decoder) throws IOException {
    int event = LIBRARY.status("JxlDecoderProcessInput", decoder);
    if (event == ERROR) {
      throw new IOException("its data is invalid");
    }
    return event;
  }

  private void readInfo(Scratch scratch, long decoder) {
    MemorySegment info = scratch.allocate(LibJxl.INFO_BYTES);
    LIBRARY.call("JxlDecoderGetBasicInfo", decoder, info.address());
    width = info.get(JAVA_INT, LibJxl.WIDTH);
    height = info.get(JAVA_INT, LibJxl.HEIGHT);
    int bits = info.get(JAVA_INT, LibJxl.BITS);
    format =
        bits > 16 || info.get(JAVA_INT, LibJxl.EXPONENT_BITS) > 0
            ? PixelFormat.F32
            : bits > 8 ? PixelFormat.U16 : PixelFormat.U8;
    metadata.setGrey(info.get(JAVA_INT, LibJxl.COLOUR_CHANNELS) == 1);
  }

  private static ColourSpace space(Scratch scratch, long decoder, int target) {
    MemorySegment encoding = scratch.allocate(LibJxl.ENCODING_BYTES);
    if (ask("JxlDecoderGetColorAsEncodedProfile", decoder, target, encoding.address(), 0)
        && encoding.get(JAVA_INT, LibJxl.WHITE) == LibJxl.D65) {
      int primaries = encoding.get(JAVA_INT, 0) == 1 ? 1 : encoding.get(JAVA_INT, LibJxl.PRIMARIES);
      var codes =
          new Cicp(
              primaries == LibJxl.P3 ? LibJxl.CICP_DISPLAY_P3 : primaries,
              encoding.get(JAVA_INT, LibJxl.TRANSFER));
      // The format cannot leave the space unstated. Its 2 means numbers of the file's own.
      Optional<ColourSpace> coded =
          codes.equals(Cicp.SRGB) ? Optional.of(ColourSpace.UNTAGGED) : ColourSpace.of(codes);
      if (coded.isPresent() && primaries != 2) {
        return coded.get();
      }
    }
    MemorySegment size = scratch.allocate(8);
    if (!ask("JxlDecoderGetICCProfileSize", decoder, target, size.address(), 0)) {
      return ColourSpace.UNTAGGED;
    }
    MemorySegment profile = scratch.allocate(size.get(JAVA_LONG, 0));
    return ask(
            "JxlDecoderGetColorAsICCProfile",
            decoder,
            target,
            profile.address(),
            profile.byteSize())
        ? ColourSpace.ofProfile(profile.toArray(JAVA_BYTE)).orElse(ColourSpace.UNTAGGED)
        : ColourSpace.UNTAGGED;
  }

  /** Before version 0.9, these functions had an unused second argument. */
  private static boolean ask(String function, long decoder, int target, long result, long size) {
    return SUCCESS
        == (LIBRARY.status("JxlDecoderVersion") < 9000
            ? LIBRARY.status(function, decoder, 0, target, result, size)
            : LIBRARY.status(function, decoder, target, result, size));
  }

  /** The type of the box, if it is one whose content is now being collected. */
  private static String startBox(Scratch scratch, long decoder, MemorySegment buffer) {
    MemorySegment name = scratch.allocate(5);
    LIBRARY.call("JxlDecoderGetBoxType", decoder, name.address(), 1);
    String type = name.getString(0);
    if (!type.equals("Exif") && !type.equals("xml ")) {
      return "";
    }
    LIBRARY.call("JxlDecoderSetBoxBuffer", decoder, buffer.address(), buffer.byteSize());
    return type;
  }

  private void finishBox(long decoder, String type, MemorySegment buffer) throws IOException {
    if (type.isEmpty()) {
      return;
    }
    long unused = LIBRARY.call("JxlDecoderReleaseBoxBuffer", decoder);
    if (unused == 0) {
      throw new IOException("Unsupported metadata of more than 16 MB");
    }
    byte[] content = buffer.asSlice(0, buffer.byteSize() - unused).toArray(JAVA_BYTE);
    if (type.equals("Exif")) {
      metadata.setBoxedExif(content);
    } else {
      metadata.addXmp(content);
    }
  }
}
