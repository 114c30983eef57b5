package dev.moire.internal.imaging.exr;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moire.internal.imaging.NamedFile;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Scratch;
import dev.moire.internal.imaging.colour.Primaries;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes OpenEXR with ZIP compression, from rows of linear floats. */
public final class ExrWriter implements AutoCloseable {
  private static final int ZIP = 3;
  private static final int CHUNK_ROWS = 16;
  private static final List<String> RGBA = List.of("R", "G", "B", "A");

  private final Scratch scratch = new Scratch();
  private final ExrFile file;
  private final List<String> channels;
  private final int width;
  private final int height;
  private final MemorySegment planes;
  private final MemorySegment chunk = scratch.allocate(ExrFile.CHUNK_INFO_BYTES);
  private int rows;

  /**
   * @param count 1 for grey, 3 for RGB, and one more with alpha
   * @param depth {@code F32} for floats of 32 bits, and any other for those of 16
   */
  public ExrWriter(
      NamedFile name, int width, int height, int count, PixelFormat depth, OutputMetadata metadata)
      throws IOException {
    this.width = width;
    this.height = height;
    channels = (count < 3 ? List.of("Y", "A") : RGBA).subList(0, count);
    try {
      planes = scratch.allocate(4 * planeBytes());
      file = ExrFile.write(scratch, name);
      file.call("exr_add_part", scratch.text(""), 0, scratch.allocate(4).address());
      file.call("exr_initialize_required_attr_simple", 0, width, height, ZIP);
      for (String channel : channels) {
        file.call(
            "exr_add_channel",
            0,
            scratch.text(channel),
            depth == PixelFormat.F32 ? ExrFile.FLOAT : ExrFile.HALF,
            0,
            1,
            1);
      }
      describe(metadata);
      file.call("exr_write_header");
    } catch (IOException | RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  private void describe(OutputMetadata metadata) throws IOException {
    Optional<Primaries> primaries = metadata.colourSpace().ownPrimaries();
    if (primaries.isPresent()) {
      Primaries p = primaries.get();
      MemorySegment xy =
          scratch
              .arena()
              .allocateFrom(
                  JAVA_FLOAT,
                  (float) p.redX(),
                  (float) p.redY(),
                  (float) p.greenX(),
                  (float) p.greenY(),
                  (float) p.blueX(),
                  (float) p.blueY(),
                  (float) p.whiteX(),
                  (float) p.whiteY());
      file.call("exr_attr_set_chromaticities", 0, scratch.text("chromaticities"), xy.address());
    }
    byte[] packet = metadata.xmp(Set.of());
    var found = new FoundMetadata();
    found.addXmp(packet);
    Map<String, String> credits = found.describe(width, height, PixelFormat.F32).credits();
    setText("owner", credits.getOrDefault("copyright", ""));
    setText("comments", credits.getOrDefault("comment", ""));
    setText(ExrReader.XMP, new String(packet, UTF_8));
  }

  private void setText(String name, String text) throws IOException {
    if (!text.isEmpty()) {
      file.call("exr_attr_set_string", 0, scratch.text(name), scratch.text(text));
    }
  }

  /** Takes the next row, as RGBA with straight alpha. */
  public void add(float[] row) throws IOException {
    float[] plane = new float[width];
    for (int c = 0; c < channels.size(); c++) {
      boolean alpha = channels.get(c).equals("A");
      for (int x = 0; x < width; x++) {
        plane[x] = alpha ? row[4 * x + 3] : row[4 * x + c] * row[4 * x + 3];
      }
      MemorySegment.copy(
          plane,
          0,
          planes,
          JAVA_FLOAT,
          c * planeBytes() + (long) (rows % CHUNK_ROWS) * width * Float.BYTES,
          width);
    }
    rows++;
    if (rows % CHUNK_ROWS == 0 || rows == height) {
      file.call("exr_write_scanline_chunk_info", 0, (rows - 1) & -CHUNK_ROWS, chunk.address());
      file.code(
          "exr_encoding",
          chunk,
          name -> planes.address() + channels.indexOf(name) * planeBytes(),
          width * Float.BYTES);
    }
  }

  private long planeBytes() {
    return (long) width * CHUNK_ROWS * Float.BYTES;
  }

  @Override
  public void close() {
    scratch.close();
  }
}
