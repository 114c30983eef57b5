package dev.moire.internal.imaging.heif;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.moire.internal.imaging.CFunction;
import dev.moire.internal.imaging.NamedFile;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.Scratch;
import dev.moire.internal.imaging.colour.Cicp;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.jpeg.JpegCodec;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.util.Set;

/** Writes AVIF of 8 bits, or of 10 or 12 from 16-bit pixels. */
public final class AvifWriter {
  private static final NativeLibrary LIBRARY = NativeLibrary.HEIF;
  private static final int AV1 = 4;
  private static final int BT601_MATRIX = 6;
  private static final int BT2020_MATRIX = 9;

  /** Of 0 to 9. The library's default takes several times as long for a few per cent. */
  private static final int SPEED = 8;

  private AvifWriter() {}

  public static void write(
      PixelBuffer pixels, boolean alpha, int quality, OutputMetadata metadata, OutputStream out)
      throws IOException {
    try (var scratch = new Scratch();
        NamedFile file = NamedFile.temporary()) {
      var heif = new LibHeif(scratch);
      long context = heif.newContext();
      long encoder =
          heif.create(
              "heif_context_get_encoder_for_format", "heif_encoder_release", 2, context, AV1);
      heif.call("heif_encoder_set_lossy_quality", encoder, quality);
      // An encoder may lack any of these. A fixed number of threads gives the same bytes anywhere.
      heif.attempt("heif_encoder_set_parameter_integer", encoder, scratch.text("speed"), SPEED);
      heif.attempt("heif_encoder_set_parameter_integer", encoder, scratch.text("threads"), 8);
      heif.attempt(
          "heif_encoder_set_parameter_string",
          encoder,
          scratch.text("chroma"),
          scratch.text(quality > JpegCodec.HIGHEST_SUBSAMPLED ? "444" : "420"));
      long image = image(heif, pixels, alpha);
      long options = describeColour(heif, scratch, image, metadata);
      long handle =
          heif.create(
              "heif_context_encode_image",
              "heif_image_handle_release",
              4,
              context,
              image,
              encoder,
              options);
      byte[] exif = metadata.exif(Integer.MAX_VALUE);
      if (exif.length > 0) {
        heif.call(
            "heif_context_add_exif_metadata", context, handle, scratch.copy(exif), exif.length);
      }
      byte[] xmp = metadata.xmp(Set.of(OutputMetadata.Place.EXIF));
      if (xmp.length > 0) {
        heif.call("heif_context_add_XMP_metadata", context, handle, scratch.copy(xmp), xmp.length);
      }
      heif.call("heif_context_write_to_file", context, file.name(scratch.arena()));
      Files.copy(file.path(), out);
    }
  }

  private static long image(LibHeif heif, PixelBuffer pixels, boolean alpha) throws IOException {
    boolean deep = pixels.format() == PixelFormat.U16;
    // Before version 1.16, asking for 10 bits can abort the process.
    int bits = !deep ? 8 : LIBRARY.status("heif_get_version_number") < 0x01100000 ? 12 : 10;
    int width = pixels.width();
    long image =
        heif.create(
            "heif_image_create",
            "heif_image_release",
            4,
            width,
            pixels.height(),
            LibHeif.RGB_SPACE,
            LibHeif.chroma(deep, alpha));
    heif.call(
        "heif_image_add_plane", image, LibHeif.INTERLEAVED_CHANNEL, width, pixels.height(), bits);
    LibHeif.Plane plane = heif.plane(image);
    int channels = alpha ? 4 : 3;
    float[] row = new float[width * 4];
    byte[] packed = new byte[width * channels * (deep ? 2 : 1)];
    for (int y = 0; y < pixels.height(); y++) {
      Rows.read(pixels, y, row);
      for (int i = 0, at = 0; i < row.length; i++) {
        if (i % 4 < channels) {
          int level = Rows.level(row[i], (1 << bits) - 1);
          if (deep) {
            packed[at++] = (byte) (level >> 8);
          }
          packed[at++] = (byte) level;
        }
      }
      plane.row(y, packed.length).copyFrom(MemorySegment.ofArray(packed));
    }
    return image;
  }

  /** Tags the image, and gives the encoding options that have the tags written. */
  private static long describeColour(
      LibHeif heif, Scratch scratch, long image, OutputMetadata metadata) throws IOException {
    ColourSpace space = metadata.colourSpace();
    Cicp codes = space.cicp().orElse(space.isTagged() ? new Cicp(2, 2) : Cicp.SRGB);
    MemorySegment nclx =
        CFunction.memory(
            scratch.own(
                LIBRARY.call("heif_nclx_color_profile_alloc"),
                LIBRARY,
                "heif_nclx_color_profile_free"),
            17);
    nclx.set(JAVA_INT, 4, codes.primaries());
    nclx.set(JAVA_INT, 8, codes.transfer());
    nclx.set(JAVA_INT, 12, space.isHighRange() ? BT2020_MATRIX : BT601_MATRIX);
    nclx.set(JAVA_BYTE, 16, (byte) 1); // full range
    heif.call("heif_image_set_nclx_color_profile", image, nclx.address());
    byte[] profile = metadata.profile(false);
    if (profile.length > 0) {
      heif.call(
          "heif_image_set_raw_color_profile",
          image,
          scratch.text("prof"),
          scratch.copy(profile),
          profile.length);
    }
    MemorySegment options =
        CFunction.memory(
            scratch.own(
                LIBRARY.call("heif_encoding_options_alloc"), LIBRARY, "heif_encoding_options_free"),
            17);
    options.set(JAVA_BYTE, 3, (byte) 1); // save_two_colr_boxes_when_ICC_and_nclx_available
    options.set(JAVA_LONG, 8, nclx.address()); // output_nclx_profile
    options.set(JAVA_BYTE, 16, (byte) 0); // macOS_compatibility_workaround_no_nclx_profile
    return options.address();
  }
}
