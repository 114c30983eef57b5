package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import dev.moire.internal.imaging.metadata.Text;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Set;
import javax.imageio.IIOImage;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes GIF frames, each dithered to a palette of its own. A pixel less than half opaque becomes
 * transparent, and any other is laid over the background.
 */
final class GifWriter {
  private static final int TRANSPARENT = 255;

  /**
   * Where no mix of the palette makes a colour, more error would pile up into stray bright dots.
   */
  private static final int MOST_ERROR = 16;

  private final ImageWriter writer = ImageIo.jdkWriter("gif");
  private final ImageOutputStream out;
  private final int background;
  private final OutputMetadata credits;
  private int plays;
  private boolean started;

  GifWriter(OutputStream out, Rgba background, OutputMetadata credits) {
    this.credits = credits;
    this.out = new MemoryCacheImageOutputStream(out);
    this.background = Alpha.word(background);
    writer.setOutput(this.out);
  }

  /** How often an animation is played. The default, 0, is for ever. */
  void setPlays(int count) {
    plays = count;
  }

  /** Adds a frame of an animation, or with no duration the only one of a still. */
  void add(PixelBuffer frame, int centiseconds) throws IOException {
    BufferedImage image = indexed(frame);
    ImageWriteParam parameters = writer.getDefaultWriteParam();
    parameters.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), parameters);
    var tree = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
    // The writer's default table is a fixed colour cube, not the image's palette.
    tree.appendChild(colourTable((IndexColorModel) image.getColorModel()));
    tree.appendChild(
        node(
            "GraphicControlExtension",
            "disposalMethod",
            "restoreToBackgroundColor",
            "userInputFlag",
            "FALSE",
            "transparentColorFlag",
            image.getColorModel().hasAlpha() ? "TRUE" : "FALSE",
            "transparentColorIndex",
            Integer.toString(TRANSPARENT),
            "delayTime",
            Integer.toString(centiseconds)));
    if (!started && centiseconds > 0 && plays != 1) {
      IIOMetadataNode loop =
          node("ApplicationExtension", "applicationID", "NETSCAPE", "authenticationCode", "2.0");
      int repeats = Math.clamp(plays - 1L, 0, 0xffff);
      loop.setUserObject(new byte[] {1, (byte) repeats, (byte) (repeats >> 8)});
      tree.appendChild(node("ApplicationExtensions")).appendChild(loop);
    }
    metadata.mergeTree(metadata.getNativeMetadataFormatName(), tree);
    if (!started) {
      writer.prepareWriteSequence(null);
      started = true;
    }
    writer.writeToSequence(new IIOImage(image, null, metadata), parameters);
    out.flush();
  }

  void finish() throws IOException {
    writeCredits();
    writer.endWriteSequence();
    out.close();
  }

  private void writeCredits() throws IOException {
    for (Text text : credits.texts()) {
      byte[] comment = text.value().getBytes(text.charset());
      if (text.isComment() && comment.length > 0) {
        out.write(new byte[] {'!', (byte) 0xfe});
        for (int at = 0; at < comment.length; at += 255) {
          out.write(Math.min(255, comment.length - at));
          out.write(comment, at, Math.min(255, comment.length - at));
        }
        out.write(0);
      }
    }
    byte[] xmp = credits.xmp(Set.of(OutputMetadata.Place.COMMENTS));
    if (xmp.length > 0) {
      out.writeBytes("!\377\13XMP DataXMP");
      out.write(xmp);
      // A reader that takes the packet's bytes for lengths lands on this ramp, and so at its end.
      out.write(1);
      for (int length = 255; length >= 0; length--) {
        out.write(length);
      }
      out.write(0);
    }
  }

  private static IIOMetadataNode colourTable(IndexColorModel model) {
    IIOMetadataNode table =
        node("LocalColorTable", "sizeOfLocalColorTable", "256", "sortFlag", "FALSE");
    for (int i = 0; i < model.getMapSize(); i++) {
      table.appendChild(
          node(
              "ColorTableEntry",
              "index",
              Integer.toString(i),
              "red",
              Integer.toString(model.getRed(i)),
              "green",
              Integer.toString(model.getGreen(i)),
              "blue",
              Integer.toString(model.getBlue(i))));
    }
    return table;
  }

  private static IIOMetadataNode node(String name, String... keysAndValues) {
    var node = new IIOMetadataNode(name);
    for (int i = 0; i < keysAndValues.length; i += 2) {
      node.setAttribute(keysAndValues[i], keysAndValues[i + 1]);
    }
    return node;
  }

  private BufferedImage indexed(PixelBuffer frame) {
    int[] pixels = frame.pixels().toArray(Alpha.WORD);
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = pixels[i] >>> 24 < 128 ? 0 : Alpha.over(pixels[i], background);
    }
    boolean transparent = Arrays.stream(pixels).anyMatch(pixel -> pixel == 0);
    Palette palette = Palette.of(pixels, transparent ? 255 : 256);
    int[] table = Arrays.copyOf(palette.colours(), 256);
    Arrays.setAll(table, i -> Integer.reverseBytes(table[i]) >>> 8);
    var model =
        new IndexColorModel(
            8, 256, table, 0, false, transparent ? TRANSPARENT : -1, DataBuffer.TYPE_BYTE);
    var image =
        new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
    dither(
        pixels,
        frame.width(),
        palette,
        ((DataBufferByte) image.getRaster().getDataBuffer()).getData());
    return image;
  }

  /** Floyd and Steinberg's error diffusion, in sixteenths, turning round at each row's end. */
  private static void dither(int[] pixels, int width, Palette palette, byte[] indices) {
    int[] below = new int[(width + 2) * 3];
    for (int y = 0; y < pixels.length / width; y++) {
      int[] here = below;
      below = new int[here.length];
      int step = y % 2 == 0 ? 1 : -1;
      for (int x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
        int pixel = pixels[y * width + x];
        if (pixel == 0) {
          indices[y * width + x] = (byte) TRANSPARENT;
          continue;
        }
        int wanted = 0;
        for (int c = 0; c < 3; c++) {
          int owed = Math.clamp(here[(x + 1) * 3 + c] / 16L, -MOST_ERROR, MOST_ERROR);
          wanted |= Math.clamp((long) Palette.channel(pixel, c) + owed, 0, 255) << (8 * c);
        }
        int index = palette.indexOf(wanted);
        indices[y * width + x] = (byte) index;
        for (int c = 0, at = (x + 1) * 3; c < 3; c++, at++) {
          int error = Palette.channel(wanted, c) - Palette.channel(palette.colour(index), c);
          here[at + 3 * step] += 7 * error;
          below[at - 3 * step] += 3 * error;
          below[at] += 5 * error;
          below[at + 3 * step] += error;
        }
      }
    }
  }
}
