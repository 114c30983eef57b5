package dev.moire.internal.gui.model;

import dev.moire.internal.catalogue.Bundle;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.JobLimits;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;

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
      return JobLimits.DEFAULT.media().read(path);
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
