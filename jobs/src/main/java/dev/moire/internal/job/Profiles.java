package dev.moire.internal.job;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the colour space that a user asks for. */
public final class Profiles {
  private Profiles() {}

  /**
   * The space of a name, of an ICC file, or of an image.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static ColourSpace of(String word) {
    return ColourSpace.named(word).orElseGet(() -> in(Path.of(word)));
  }

  private static ColourSpace in(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException(
          "'" + file + "' is neither srgb, p3, adobe-rgb nor a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      Optional<ColourSpace> space =
          ImageDecoder.recognises(file)
              ? Optional.of(
                  new ImageDecoder(Long.MAX_VALUE).summarise(file).metadata().colourSpace())
              : ColourSpace.ofProfile(in.readNBytes(FoundMetadata.MOST_BYTES));
      return space
          .filter(found -> found.isTagged() && !found.isGrey() && !found.isHighRange())
          .orElseThrow(
              () -> new IllegalArgumentException("'" + file + "' holds no ICC profile for RGB"));
    } catch (IOException | ImageException e) {
      throw new IllegalArgumentException(
          "'" + file + "' cannot be read: " + ImageException.describe(e), e);
    }
  }
}
