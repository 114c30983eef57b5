package dev.moire.internal.gui.model;

import dev.moire.internal.catalogue.Bundle;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.imaging.awt.BufferedImages;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;

/** Where an image comes from. */
public sealed interface ImageSource {
  /** What the user knows it as. */
  String title();

  /** Decodes it, which may take seconds. */
  DecodedImage decode();

  /** A file on disk. */
  record File(Path path) implements ImageSource {
    public File {
      path = path.toAbsolutePath().normalize();
    }

    @Override
    public String title() {
      return String.valueOf(path.getFileName());
    }

    @Override
    public DecodedImage decode() {
      return new ImageDecoder().read(path);
    }
  }

  /** Pixels from the clipboard or another program's drag. */
  record Pasted(Image image) implements ImageSource {
    @Override
    public String title() {
      return "Pasted image";
    }

    @Override
    public DecodedImage decode() {
      int width = (int) image.getWidth();
      var copy = new BufferedImage(width, (int) image.getHeight(), BufferedImage.TYPE_INT_ARGB);
      int[] argb = ((DataBufferInt) copy.getRaster().getDataBuffer()).getData();
      var format = PixelFormat.getIntArgbInstance();
      image.getPixelReader().getPixels(0, 0, width, copy.getHeight(), format, argb, 0, width);
      return new DecodedImage(BufferedImages.toBuffer(copy), Metadata.NONE);
    }
  }

  /** The pictures that ship with the library. */
  enum Sample implements ImageSource {
    LANDSCAPE,
    PANORAMA;

    /** The one that shows a filter best. */
    public static Sample suiting(Entry entry) {
      return entry.category().equals("projection") ? PANORAMA : LANDSCAPE;
    }

    @Override
    public String title() {
      return this == PANORAMA ? "Sample panorama" : "Sample image";
    }

    @Override
    public DecodedImage decode() {
      byte[] file = this == PANORAMA ? Bundle.panorama() : Bundle.sample();
      return new ImageDecoder().read(new ByteArrayInputStream(file), title());
    }
  }
}
