package dev.moire.internal.imaging.jpeg;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import java.awt.Point;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.plugins.jpeg.JPEGHuffmanTable;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.w3c.dom.Element;

/** The libjpeg inside the JDK, kept from converting colours and from holding images on the heap. */
final class JdkJpeg implements JpegCodec {
  @Override
  public boolean reduces() {
    return false;
  }

  @Override
  public Optional<String> decode(ByteSource file, int components, PixelBuffer into)
      throws IOException {
    byte[] stored = file.bytes(0, file.size());
    for (Segment segment : Segment.header(file)) {
      if (segment.marker() == Segment.APP2) {
        // The reader would apply the profile in here.
        stored[(int) segment.start() - 3] = (byte) Segment.APP15;
      } else if (segment.isArithmeticFrame()) {
        NativeLibrary.TURBOJPEG.require();
      }
    }
    // A webcam's frames rely on the standard tables, which any in the file replace.
    byte[] tables = standardTables();
    byte[] bytes =
        ByteBuffer.allocate(stored.length + tables.length + 2)
            .put(stored, 0, 2)
            .put(tables)
            .put(stored, 2, stored.length - 2)
            .put((byte) -1)
            .put((byte) Segment.END_OF_IMAGE)
            .array();
    ImageReader reader = ImageIo.jdkReader("jpeg");
    List<String> warnings = new ArrayList<>();
    try (var input = ImageIo.stream(ByteSource.of(bytes))) {
      reader.setInput(input, true, true);
      reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
      if (reader.getWidth(0) != into.width() || reader.getHeight(0) != into.height()) {
        throw new IOException("it gives two sizes");
      }
      int bands = Math.max(3, components);
      ImageReadParam parameters = reader.getDefaultReadParam();
      parameters.setDestination(image(new RowSink(into, bands)));
      reader.read(0, parameters);
    } catch (IOException e) {
      Segment.checkComplete(file);
      throw e;
    } finally {
      reader.dispose();
    }
    Optional<String> damage = Optional.empty();
    for (String warning : warnings.reversed()) {
      Optional<String> found = Warnings.judge(warning, file);
      damage = found.isPresent() ? found : damage;
    }
    return damage;
  }

  private static byte[] standardTables() {
    List<JPEGHuffmanTable> tables =
        List.of(
            JPEGHuffmanTable.StdDCLuminance,
            JPEGHuffmanTable.StdDCChrominance,
            JPEGHuffmanTable.StdACLuminance,
            JPEGHuffmanTable.StdACChrominance);
    ByteBuffer segment =
        ByteBuffer.allocate(1024).put((byte) -1).put((byte) Segment.HUFFMAN_TABLES).position(4);
    for (int i = 0; i < tables.size(); i++) {
      segment.put((byte) ((i / 2) << 4 | i % 2));
      for (short[] part :
          List.of(Arrays.copyOf(tables.get(i).getLengths(), 16), tables.get(i).getValues())) {
        for (short number : part) {
          segment.put((byte) number);
        }
      }
    }
    return Arrays.copyOf(
        segment.putChar(2, (char) (segment.position() - 2)).array(), segment.position());
  }

  @Override
  public byte[] encode(PixelBuffer image, int quality) throws IOException {
    return encode(image, quality, new int[] {0, 1, 2}, JpegCodec.unitSide(quality) / 8);
  }

  @Override
  public byte[] encodeGrey(PixelBuffer image, int quality) throws IOException {
    return encode(image, quality, new int[] {0}, 1);
  }

  private static byte[] encode(PixelBuffer image, int quality, int[] channels, int lumaFactor)
      throws IOException {
    byte[] rgba = image.pixels().toArray(JAVA_BYTE);
    BufferedImage rgb =
        image(
            Raster.createInterleavedRaster(
                new DataBufferByte(rgba, rgba.length),
                image.width(),
                image.height(),
                image.width() * 4,
                4,
                channels,
                null));
    ImageWriter writer = ImageIo.jdkWriter("jpeg");
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageWriteParam parameters = writer.getDefaultWriteParam();
      parameters.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      parameters.setCompressionQuality(jdkQuality(quality));
      IIOMetadata metadata =
          writer.getDefaultImageMetadata(new ImageTypeSpecifier(rgb), parameters);
      var tree = (Element) metadata.getAsTree(metadata.getNativeMetadataFormatName());
      var luma = (Element) tree.getElementsByTagName("componentSpec").item(0);
      String factor = Integer.toString(lumaFactor);
      luma.setAttribute("HsamplingFactor", factor);
      luma.setAttribute("VsamplingFactor", factor);
      metadata.setFromTree(metadata.getNativeMetadataFormatName(), tree);
      writer.setOutput(out);
      writer.write(null, new IIOImage(rgb, null, metadata), parameters);
    } finally {
      writer.dispose();
    }
    return bytes.toByteArray();
  }

  /** The setting at which the JDK's float arithmetic arrives at libjpeg's quantisation tables. */
  private static float jdkQuality(int quality) {
    int percent = quality < 50 ? 5000 / quality : 200 - 2 * quality;
    double scale = percent / 100.0 + 2e-5;
    return (float) (scale > 1 ? 0.5 / scale : 1 - scale / 2);
  }

  private static BufferedImage image(WritableRaster raster) {
    var model =
        new ComponentColorModel(
            ColorSpace.getInstance(
                raster.getNumBands() == 1 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
            raster.getNumBands() == 4,
            false,
            Transparency.TRANSLUCENT,
            DataBuffer.TYPE_BYTE);
    return new BufferedImage(model, raster, false, null);
  }

  /** A raster with no storage, which passes each row that the reader sets on to a buffer. */
  private static final class RowSink extends WritableRaster {
    private final PixelBuffer into;
    private final byte[] row;

    RowSink(PixelBuffer into, int bands) {
      super(
          new PixelInterleavedSampleModel(
              DataBuffer.TYPE_BYTE, into.width(), into.height(), 0, 0, new int[bands]),
          new DataBufferByte(1),
          new Point());
      this.into = into;
      this.row = new byte[into.width() * 4];
      Arrays.fill(row, (byte) 255);
    }

    @Override
    public void setRect(int x, int y, Raster source) {
      byte[] samples = ((DataBufferByte) source.getDataBuffer()).getData();
      if (numBands == 4) {
        // The reader has inverted CMYK.
        for (int i = 0; i < row.length; i++) {
          row[i] = (byte) ~samples[i];
        }
      } else {
        for (int i = 0, from = 0; i < row.length; i += 4, from += 3) {
          row[i] = samples[from];
          row[i + 1] = samples[from + 1];
          row[i + 2] = samples[from + 2];
        }
      }
      MemorySegment.copy(row, 0, into.rows(y, 1), JAVA_BYTE, 0, row.length);
    }
  }
}
