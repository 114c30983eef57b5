package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.tiff.Directory;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * What a file holds besides its pixels and their colour space.
 *
 * @param resolution the container's own, turned upright
 * @param exif fit for upright pixels
 * @param xmp the packets as they were found
 */
record Blocks(
    Optional<Resolution> resolution,
    Exif exif,
    List<String> xmp,
    Iptc iptc,
    List<Text> texts,
    Directory geoTiff) {
  static final Blocks NONE =
      new Blocks(Optional.empty(), Exif.NONE, List.of(), Iptc.NONE, List.of(), Directory.EMPTY);

  /** The names, in lower case, of properties that hold a place in words. */
  private static final Set<String> PLACES =
      Set.of(
          "city",
          "state",
          "country",
          "countrycode",
          "countryname",
          "provincestate",
          "coverage",
          "cellid",
          "cgi");

  /** Whether an XMP property or a PNG keyword of this name tells where the picture was made. */
  static boolean isLocation(String name) {
    String lower = name.substring(name.lastIndexOf(':') + 1).toLowerCase(Locale.ROOT);
    return lower.contains("gps")
        || lower.contains("location")
        || lower.contains("latitude")
        || lower.contains("longitude")
        || lower.contains("longtitude")
        || lower.contains("altitude")
        || PLACES.contains(lower.startsWith("text") ? lower.substring(4) : lower);
  }

  /** XMP that cannot be parsed goes too, since it cannot be searched. */
  Blocks withoutLocation() {
    String packet = new Xmp(xmp, (_, name) -> isLocation(name)).write();
    return new Blocks(
        resolution,
        exif.withoutLocation(),
        packet.isEmpty() ? List.of() : List.of(packet),
        iptc.withoutLocation(),
        texts.stream().filter(text -> !isLocation(text.keyword())).toList(),
        Directory.EMPTY);
  }

  boolean mentions(String word) {
    for (String packet : xmp) {
      if (packet.contains(word)) {
        return true;
      }
    }
    return false;
  }
}
