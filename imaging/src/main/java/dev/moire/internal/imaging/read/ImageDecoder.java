package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.Metadata;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.ToIntFunction;

/**
 * Reads image files by their content. Safe to share between threads. Every failure is an {@link
 * ImageException} that reads {@code name: cause}.
 */
public final class ImageDecoder {
  public static final long DEFAULT_MAX_PIXELS = 2_000_000_000L;

  /** How the files that it reads are usually named, for listing folders and for file choosers. */
  public static final List<String> EXTENSIONS =
      List.of(
          "png", "jpg", "jpeg", "jpe", "jfif", "tif", "tiff", "webp", "gif", "bmp", "pnm", "ppm",
          "pgm", "pbm", "pam", "pfm", "heic", "heif", "hif", "avif", "jxl", "exr", "hdr");

  private final long maxPixels;
  private final ToIntFunction<ImageHeader> mostReduction;

  public ImageDecoder() {
    this(DEFAULT_MAX_PIXELS);
  }

  /** A decoder that refuses larger images on seeing their header. */
  public ImageDecoder(long maxPixels) {
    this(maxPixels, _ -> 1);
  }

  private ImageDecoder(long maxPixels, ToIntFunction<ImageHeader> mostReduction) {
    this.maxPixels = maxPixels;
    this.mostReduction = mostReduction;
  }

  /**
   * A decoder that may give a JPEG at a half, a quarter or an eighth of its size, which is faster.
   * It takes only a divisor of both sides, so the picture keeps its exact shape and place.
   *
   * @param mostReduction from the upright header, how many times smaller the sides may be
   */
  public ImageDecoder reducing(ToIntFunction<ImageHeader> mostReduction) {
    return new ImageDecoder(maxPixels, mostReduction);
  }

  public DecodedImage read(Path file) {
    return open(file, (_, image) -> decode(image, file.toString()));
  }

  /** Reads one of the {@link DirectoryReader#pages} of a TIFF file. */
  public DecodedImage readPage(Path file, long page) {
    try (FileChannel channel = FileChannel.open(file)) {
      return open(
          Container.TIFF,
          ByteSource.of(channel, file),
          bytes -> new TiffImage(bytes, OptionalLong.of(page)),
          (_, image) -> decode(image, file.toString()));
    } catch (IOException | ImageException | OutOfMemoryError e) {
      throw ImageException.about(file.toString(), e);
    }
  }

  /** Whether a file starts as none of the kinds that are read, nor as anything else but video. */
  public static boolean mayBeVideo(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Container _ = Container.of(in.readNBytes(Container.SIGNATURE_BYTES));
      return false;
    } catch (ImageException other) {
      return !CubeFile.isNamed(file) && Container.leavesVideo(other);
    }
  }

  /** Reads a stream to its end and leaves it open; {@code name} is for messages. */
  public DecodedImage read(InputStream in, String name) {
    try {
      return open(drain(in), (_, image) -> decode(image, name));
    } catch (IOException | ImageException | OutOfMemoryError e) {
      throw ImageException.about(name, e);
    }
  }

  /** The size and depth that {@link #read(Path)} would give, with no pixels decoded. */
  public ImageHeader probe(Path file) {
    return open(file, (_, image) -> upright(image));
  }

  /** All that a file says of itself, with no pixels decoded. */
  public ImageSummary summarise(Path file) {
    return open(
        file,
        (container, image) -> {
          Metadata metadata = describe(image);
          return new ImageSummary(
              container.title(),
              upright(image),
              image.metadata().frames(),
              metadata,
              image.metadata().warnings());
        });
  }

  /** Whether a file starts as one of the kinds that are read; not if it cannot be opened. */
  public static boolean recognises(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return recognises(in);
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** The same for a stream, of which it takes a few bytes. */
  public static boolean recognises(InputStream in) throws IOException {
    try {
      // Any text that starts with a comment might be a lookup table.
      return Container.of(in.readNBytes(Container.SIGNATURE_BYTES)) != Container.CUBE;
    } catch (ImageException other) {
      return false;
    }
  }

  private static Metadata describe(StoredImage image) {
    ImageHeader upright = upright(image);
    return image.metadata().describe(upright.width(), upright.height(), upright.format());
  }

  private static ImageHeader upright(StoredImage image) {
    return image.metadata().orientation().swapsAxes()
        ? image.header().transposed()
        : image.header();
  }

  private interface Use<T> {
    T apply(Container container, StoredImage image) throws IOException;
  }

  private <T> T open(Path file, Use<T> use) {
    try {
      if (Files.isRegularFile(file)) {
        try (FileChannel channel = FileChannel.open(file)) {
          ByteSource bytes = ByteSource.of(channel, file);
          return CubeFile.isNamed(file) ? open(Container.CUBE, bytes, use) : open(bytes, use);
        }
      }
      if (Files.isDirectory(file)) {
        throw new ImageException("it is a folder");
      }
      try (InputStream pipe = Files.newInputStream(file)) {
        return open(drain(pipe), use);
      }
    } catch (IOException | ImageException | OutOfMemoryError e) {
      throw ImageException.about(file.toString(), e);
    }
  }

  /** All of a stream, unless its start shows that it is no image. */
  private static ByteSource drain(InputStream in) throws IOException {
    var stream = new PushbackInputStream(in, Container.SIGNATURE_BYTES);
    byte[] start = stream.readNBytes(Container.SIGNATURE_BYTES);
    Container _ = Container.of(start);
    stream.unread(start);
    return ByteSource.of(stream.readAllBytes());
  }

  private <T> T open(ByteSource file, Use<T> use) throws IOException {
    return open(
        Container.of(file.bytes(0, Math.min(file.size(), Container.SIGNATURE_BYTES))), file, use);
  }

  private interface Parser {
    StoredImage open(ByteSource file) throws IOException;
  }

  private <T> T open(Container container, ByteSource file, Use<T> use) throws IOException {
    return open(container, file, container::open, use);
  }

  private <T> T open(Container container, ByteSource file, Parser parser, Use<T> use)
      throws IOException {
    try {
      StoredImage image = parser.open(file);
      checkSize(image.header());
      if (image.leastFileBytes() > file.size()) {
        throw new ImageException(
            "truncated "
                + container.title()
                + ": its header promises "
                + image.header().width()
                + "x"
                + image.header().height()
                + " pixels, more than its "
                + file.size()
                + " bytes hold");
      }
      return use.apply(container, image);
    } catch (ImageException e) {
      throw e;
    } catch (IOException | RuntimeException | AssertionError e) {
      // Codecs answer bad data with any exception at all.
      throw new ImageException(explain(container, e), e);
    }
  }

  private static String explain(Container container, Throwable failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof EOFException) {
        return "truncated " + container.title() + ": the data ends before the image does";
      } else if (cause instanceof OutOfMemoryError) {
        return ImageException.describe(cause);
      }
    }
    String detail =
        failure instanceof IOException ? ImageException.describe(failure) : "its data is invalid";
    boolean unsupported = detail.startsWith("Unsupported ");
    return (unsupported ? "unsupported " : "damaged ")
        + container.title()
        + ": "
        + (unsupported ? detail.substring("Unsupported ".length()) : detail);
  }

  private void checkSize(ImageHeader header) throws IOException {
    if (header.width() <= 0 || header.height() <= 0) {
      throw new IOException("its size is " + header.width() + "x" + header.height());
    }
    checkLimits(header.width(), header.height());
  }

  /** Refuses an image or a frame that is too large, with a message that does not name it. */
  public void checkLimits(int width, int height) {
    String size = width + "x" + height;
    if ((long) width * height > maxPixels) {
      throw new ImageException(
          size + " is more than the limit of " + maxPixels + " pixels (--max-pixels)");
    } else if (Math.max(width, height) > Rows.LONGEST) {
      throw new ImageException(
          size + " is more than the limit of " + Rows.LONGEST + " pixels a side");
    }
  }

  private DecodedImage decode(StoredImage image, String name) throws IOException {
    ImageHeader header = image.header();
    int divisor = image.reduction(mostReduction.applyAsInt(upright(image)));
    FoundMetadata found = image.metadata();
    Metadata metadata = describe(image);
    if (found.frames() > 1) {
      found.warn("only the first of its " + found.frames() + " frames or pages is read");
    }
    PixelBuffer stored =
        PixelBuffer.painted(
            header.width() / divisor, header.height() / divisor, header.format(), image::decode);
    List<String> warnings = new ArrayList<>();
    for (String warning : found.warnings()) {
      warnings.add(name + ": " + warning);
    }
    return new DecodedImage(Upright.turn(stored, found.orientation()), metadata, warnings);
  }
}
