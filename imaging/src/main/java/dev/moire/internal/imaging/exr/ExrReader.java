package dev.moire.internal.imaging.exr;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.CFunction;
import dev.moire.internal.imaging.NamedFile;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Scratch;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Primaries;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.Text;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The first part of an OpenEXR file, as its display window shows it. */
public final class ExrReader {
  private static final int TILED = 1;
  private static final int PXR24 = 5;
  private static final int CHANNEL_ENTRY_BYTES = 32;

  /** The standard attributes for credits, and the PNG keywords that they go by. */
  static final Map<String, String> KEYWORDS =
      Map.of("owner", "Copyright", "comments", Text.COMMENT);

  /** The attribute in which Moire keeps a packet, since the format has none for it. */
  static final String XMP = "xmp";

  private record Window(int left, int top, int width, int height) {
    static Window of(MemorySegment corners) {
      int[] c = corners.toArray(JAVA_INT);
      return new Window(c[0], c[1], c[2] - c[0] + 1, c[3] - c[1] + 1);
    }
  }

  private final ByteSource source;
  private final FoundMetadata metadata = new FoundMetadata();
  private final Window data;
  private final Window display;
  private final boolean tiled;

  /** The names of red, green, blue and alpha, which may repeat or be absent from the file. */
  private final List<String> channels;

  private final boolean hasAlpha;

  /** The C library lacks subsampled colour and, in some versions, the lossy compressions. */
  private final boolean needsRgbaInterface;

  public ExrReader(ByteSource source) throws IOException {
    this.source = source;
    try (NamedFile name = NamedFile.of(source);
        var scratch = new Scratch()) {
      ExrFile file = ExrFile.read(scratch, name);
      int storage = file.get("exr_get_storage").get(JAVA_INT, 0);
      if (storage > TILED) {
        throw new IOException("Unsupported deep data");
      }
      tiled = storage == TILED;
      data = Window.of(file.get("exr_get_data_window"));
      display = Window.of(file.get("exr_get_display_window"));
      List<String> names = channelNames(file);
      channels = choose(names);
      hasAlpha = names.contains(channels.get(3));
      boolean chroma = names.contains("RY");
      needsRgbaInterface =
          chroma
              || (file.get("exr_get_compression").get(JAVA_INT, 0) > PXR24
                  && List.of("R", "Y").contains(channels.getFirst()));
      metadata.setGrey(!chroma && channels.get(0).equals(channels.get(1)));
      if (!chroma && !channels.containsAll(names)) {
        metadata.warn(
            "only "
                + String.join(", ", names.stream().filter(channels::contains).toList())
                + " of its "
                + names.size()
                + " channels are read");
      }
      readAttributes(file, scratch);
    }
  }

  private static List<String> channelNames(ExrFile file) throws IOException {
    MemorySegment list = CFunction.memory(file.get("exr_get_channels").get(JAVA_LONG, 0), 16);
    return IntStream.range(0, list.get(JAVA_INT, 0))
        .mapToObj(
            i ->
                CFunction.memory(
                    list.get(JAVA_LONG, 8) + (long) i * CHANNEL_ENTRY_BYTES, CHANNEL_ENTRY_BYTES))
        .map(entry -> CFunction.text(entry.get(JAVA_LONG, 8)))
        .toList();
  }

  /** Plain RGB or luminance, or else a renderer's combined layer, any RGB layer or any channel. */
  private static List<String> choose(List<String> names) {
    Set<String> all = Set.copyOf(names);
    Optional<String> layer =
        names.stream()
            .filter(name -> name.equals("R") || name.endsWith(".R"))
            .map(name -> name.substring(0, name.length() - 1))
            .filter(prefix -> all.contains(prefix + "G") && all.contains(prefix + "B"))
            .min(
                Comparator.comparingInt(
                    prefix -> prefix.isEmpty() ? 0 : prefix.contains("Combined") ? 1 : 2));
    String grey = all.contains("Y") ? "Y" : names.getFirst();
    return layer
        .map(prefix -> List.of(prefix + "R", prefix + "G", prefix + "B", prefix + "A"))
        .orElse(List.of(grey, grey, grey, grey.equals("A") ? "" : "A"));
  }

  private void readAttributes(ExrFile file, Scratch scratch) {
    MemorySegment value = scratch.allocate(32);
    Optional<ColourSpace> stated = Optional.empty();
    if (file.attempt(
            "exr_attr_get_chromaticities", 0, scratch.text("chromaticities"), value.address())
        == 0) {
      stated =
          ColourSpace.ofGamma(
              Primaries.of(
                  IntStream.range(0, 8)
                      .mapToDouble(i -> value.getAtIndex(JAVA_FLOAT, i))
                      .toArray()),
              1);
    }
    metadata.setColourSpace(stated.or(() -> Optional.of(ColourSpace.LINEAR_SRGB)));
    for (String name : List.of("owner", "comments", XMP)) {
      if (file.attempt(
              "exr_attr_get_string", 0, scratch.text(name), value.address(), value.address() + 8)
          == 0) {
        String text = CFunction.text(value.get(JAVA_LONG, 8));
        if (name.equals(XMP)) {
          metadata.addXmp(text.getBytes(UTF_8));
        } else {
          metadata.addText(new Text(KEYWORDS.getOrDefault(name, name), "", text, UTF_8));
        }
      }
    }
    if (file.attempt("exr_get_count", value.address()) == 0) {
      metadata.setFrames(value.get(JAVA_INT, 0));
    }
  }

  public int width() {
    return display.width;
  }

  public int height() {
    return display.height;
  }

  public FoundMetadata metadata() {
    return metadata;
  }

  /** No compression has fewer bytes than this for the pixels that the header promises. */
  public long leastFileBytes() {
    return (long) data.width * data.height / 100_000;
  }

  public void decode(PixelBuffer into) throws IOException {
    try (NamedFile name = NamedFile.of(source);
        var scratch = new Scratch()) {
      if (!data.equals(display)) {
        into.pixels().fill((byte) 0);
      }
      if (needsRgbaInterface) {
        readHalves(name, scratch, into);
      } else {
        readChunks(ExrFile.read(scratch, name), scratch, into);
      }
    }
  }

  private void readChunks(ExrFile file, Scratch scratch, PixelBuffer into) throws IOException {
    MemorySegment size = scratch.allocate(8);
    if (tiled) {
      file.call("exr_get_tile_sizes", 0, 0, 0, size.address(), size.address() + 4);
    } else {
      size.set(JAVA_INT, 0, data.width);
      file.call("exr_get_scanlines_per_chunk", 0, size.address() + 4);
    }
    int chunkWidth = size.get(JAVA_INT, 0);
    int chunkHeight = size.get(JAVA_INT, 4);
    int across = Math.ceilDiv(data.width, chunkWidth);
    int rowBytes = Math.multiplyExact(Math.multiplyExact(across, chunkWidth), Float.BYTES);
    long planeBytes = (long) rowBytes * chunkHeight;
    MemorySegment chunk = scratch.allocate(ExrFile.CHUNK_INFO_BYTES);
    try (Block band = Block.allocate(5 * planeBytes, "a strip of the image")) {
      for (int top = 0; top < data.height; top += chunkHeight) {
        for (int column = 0; column < across; column++) {
          if (tiled) {
            file.call(
                "exr_read_tile_chunk_info", 0, column, top / chunkHeight, 0, 0, chunk.address());
          } else {
            file.call("exr_read_scanline_chunk_info", 0, (long) data.top + top, chunk.address());
          }
          long first = band.memory().address() + (long) column * chunkWidth * Float.BYTES;
          // Channels of no use share a fifth plane: some versions mishandle those that are skipped.
          file.code(
              "exr_decoding",
              chunk,
              name -> first + (channels.contains(name) ? channels.indexOf(name) : 4) * planeBytes,
              rowBytes);
        }
        for (int y = 0; y < Math.min(chunkHeight, data.height - top); y++) {
          store(interleave(band.memory().asSlice((long) y * rowBytes), planeBytes), top + y, into);
        }
      }
    }
  }

  private float[] interleave(MemorySegment firstRow, long planeBytes) {
    float[] row = new float[data.width * 4];
    Arrays.fill(row, 1);
    for (int c = 0; c < (hasAlpha ? 4 : 3); c++) {
      float[] plane =
          firstRow
              .asSlice(
                  channels.indexOf(channels.get(c)) * planeBytes, (long) data.width * Float.BYTES)
              .toArray(JAVA_FLOAT);
      for (int x = 0; x < plane.length; x++) {
        row[4 * x + c] = plane[x];
      }
    }
    return row;
  }

  private void readHalves(NamedFile name, Scratch scratch, PixelBuffer into) throws IOException {
    NativeLibrary library = NativeLibrary.OPENEXR;
    long opened = library.call("ImfOpenInputFile", name.name(scratch.arena()));
    if (opened == 0) {
      throw new IOException("its data is invalid");
    }
    long file = scratch.own(opened, library, "ImfCloseInputFile");
    MemorySegment halves = scratch.allocate(8L * data.width);
    // With no step from row to row, each is read into the same memory.
    library.call("ImfInputSetFrameBuffer", file, halves.address() - 8L * data.left, 1, 0);
    float[] row = new float[data.width * 4];
    for (int y = 0; y < data.height; y++) {
      if (library.status("ImfInputReadPixels", file, (long) data.top + y, (long) data.top + y)
          == 0) {
        throw new IOException("its data is invalid or cut short");
      }
      short[] samples = halves.toArray(JAVA_SHORT);
      for (int i = 0; i < row.length; i++) {
        row[i] = Float.float16ToFloat(samples[i]);
      }
      store(row, y, into);
    }
  }

  /** Puts what shows of a row of the data window in its place, with its alpha made straight. */
  private void store(float[] row, int dataRow, PixelBuffer into) {
    for (int i = 0; hasAlpha && i < row.length; i += 4) {
      for (int c = 0; c < 3 && row[i + 3] > 0; c++) {
        row[i + c] /= row[i + 3];
      }
    }
    long y = (long) data.top + dataRow - display.top;
    long shift = (long) data.left - display.left;
    long first = Math.max(0, shift);
    long end = Math.min(display.width, shift + data.width);
    if (y >= 0 && y < display.height && first < end) {
      MemorySegment.copy(
          row,
          (int) (first - shift) * 4,
          into.rows((int) y, 1),
          JAVA_FLOAT,
          first * 16,
          (int) (end - first) * 4);
    }
  }
}
