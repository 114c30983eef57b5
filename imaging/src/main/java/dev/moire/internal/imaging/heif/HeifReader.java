package dev.moire.internal.imaging.heif;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.ByteOrder.BIG_ENDIAN;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.CFunction;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.Scratch;
import dev.moire.internal.imaging.colour.Cicp;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/** The primary image of a HEIC or AVIF file, turned and cropped as its container says. */
public final class HeifReader implements AutoCloseable {
  private static final NativeLibrary LIBRARY = NativeLibrary.HEIF;
  private static final int MOST_BLOCKS = 64;

  private final Scratch scratch = new Scratch();
  private final LibHeif heif;
  private final long context;
  private final long handle;

  public HeifReader(ByteSource file) throws IOException {
    try {
      heif = new LibHeif(scratch);
      Block bytes = file.load(0);
      scratch.onClose(bytes::close);
      context = heif.newContext();
      heif.call(
          "heif_context_read_from_memory_without_copy",
          context,
          bytes.memory().address(),
          file.size(),
          0);
      handle =
          heif.create(
              "heif_context_get_primary_image_handle", "heif_image_handle_release", 1, context);
    } catch (IOException | RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  public int width() {
    return LIBRARY.status("heif_image_handle_get_width", handle);
  }

  public int height() {
    return LIBRARY.status("heif_image_handle_get_height", handle);
  }

  public PixelFormat format() {
    return LIBRARY.status("heif_image_handle_get_luma_bits_per_pixel", handle) > 8
        ? PixelFormat.U16
        : PixelFormat.U8;
  }

  public FoundMetadata metadata() throws IOException {
    var found = new FoundMetadata();
    found.setUpright();
    found.setFrames(LIBRARY.status("heif_context_get_number_of_top_level_images", context));
    long size = LIBRARY.call("heif_image_handle_get_raw_color_profile_size", handle);
    if (size > 0) {
      MemorySegment profile = scratch.allocate(size);
      heif.call("heif_image_handle_get_raw_color_profile", handle, profile.address());
      found.setProfile(profile.toArray(JAVA_BYTE));
      found.setGrey(ColourSpace.ofProfile(found.profile()).filter(ColourSpace::isGrey).isPresent());
    }
    MemorySegment pointer = scratch.allocate(8);
    heif.attempt("heif_image_handle_get_nclx_color_profile", handle, pointer.address());
    if (pointer.get(JAVA_LONG, 0) != 0) {
      MemorySegment nclx =
          CFunction.memory(
              scratch.own(pointer.get(JAVA_LONG, 0), LIBRARY, "heif_nclx_color_profile_free"), 12);
      // Every encoder says sRGB of an image that it knows nothing about.
      found.setFallbackSpace(
          ColourSpace.of(new Cicp(nclx.get(JAVA_INT, 4), nclx.get(JAVA_INT, 8)))
              .filter(space -> !space.resembles(ColourSpace.SRGB)));
    }
    MemorySegment blocks = scratch.allocate(4 * MOST_BLOCKS);
    int count =
        LIBRARY.status(
            "heif_image_handle_get_list_of_metadata_block_IDs",
            handle,
            0,
            blocks.address(),
            MOST_BLOCKS);
    for (int i = 0; i < count; i++) {
      readBlock(blocks.getAtIndex(JAVA_INT, i), found);
    }
    return found;
  }

  private void readBlock(int id, FoundMetadata found) throws IOException {
    MemorySegment content =
        scratch.allocate(LIBRARY.call("heif_image_handle_get_metadata_size", handle, id));
    heif.attempt("heif_image_handle_get_metadata", handle, id, content.address());
    byte[] bytes = content.toArray(JAVA_BYTE);
    String type = CFunction.text(LIBRARY.call("heif_image_handle_get_metadata_type", handle, id));
    if (type.equals("Exif")) {
      found.setBoxedExif(bytes);
    } else if (type.equals("iptc")) {
      found.addIptc(bytes);
    } else if (CFunction.text(
            LIBRARY.call("heif_image_handle_get_metadata_content_type", handle, id))
        .equals("application/rdf+xml")) {
      found.addXmp(bytes);
    }
  }

  public void decode(PixelBuffer into) throws IOException {
    boolean deep = into.format() == PixelFormat.U16;
    boolean alpha = LIBRARY.status("heif_image_handle_has_alpha_channel", handle) != 0;
    Block.checkRoom(2 * into.pixels().byteSize(), "the decoder's own copy of the image");
    long image =
        heif.create(
            "heif_decode_image",
            "heif_image_release",
            1,
            handle,
            LibHeif.RGB_SPACE,
            LibHeif.chroma(deep, alpha || !deep),
            0);
    if (LIBRARY.status("heif_image_get_width", image, LibHeif.INTERLEAVED_CHANNEL) < into.width()
        || LIBRARY.status("heif_image_get_height", image, LibHeif.INTERLEAVED_CHANNEL)
            < into.height()) {
      throw new IOException("its pixels are fewer than its header says");
    }
    int full =
        (1
                << LIBRARY.status(
                    "heif_image_get_bits_per_pixel_range", image, LibHeif.INTERLEAVED_CHANNEL))
            - 1;
    char[] levels = new char[full + 1];
    for (int i = 0; i <= full; i++) {
      levels[i] = (char) Math.round(i * 65535.0 / full);
    }
    LibHeif.Plane plane = heif.plane(image);
    int channels = alpha ? 4 : 3;
    char[] rgba = new char[into.width() * 4];
    Arrays.fill(rgba, (char) 0xffff);
    for (int y = 0; y < into.height(); y++) {
      if (deep) {
        char[] samples =
            plane
                .row(y, 2L * channels * into.width())
                .toArray(JAVA_CHAR_UNALIGNED.withOrder(BIG_ENDIAN));
        for (int x = 0; x < into.width(); x++) {
          for (int c = 0; c < channels; c++) {
            rgba[4 * x + c] = levels[samples[channels * x + c] & full];
          }
        }
      }
      into.rows(y, 1).copyFrom(deep ? MemorySegment.ofArray(rgba) : plane.row(y, into.rowBytes()));
    }
    if (alpha && LIBRARY.status("heif_image_handle_is_premultiplied_alpha", handle) != 0) {
      Rows.unpremultiply(into);
    }
  }

  @Override
  public void close() {
    scratch.close();
  }
}
