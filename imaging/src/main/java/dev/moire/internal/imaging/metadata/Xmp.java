package dev.moire.internal.imaging.metadata;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An XMP packet, edited as text so that all else in it stays byte for byte. A property is an
 * attribute or an element, under whichever prefix the packet gives its namespace.
 *
 * @param text one character a byte
 */
record Xmp(String text) {
  private static final String TIFF = "http://ns.adobe.com/tiff/1.0/";
  private static final String PANORAMA = "http://ns.google.com/photos/1.0/panorama/";
  private static final String ANY = "[\\w.-]++";

  static Xmp of(byte[] packet) {
    return new Xmp(new String(packet, StandardCharsets.ISO_8859_1));
  }

  byte[] bytes() {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  /** Upright, and without sizes, thumbnails or mention of data that followed the old pixels. */
  Xmp renewed() {
    return changing(TIFF, "Orientation", _ -> 1)
        .without(TIFF, "ImageWidth|ImageLength")
        .without("http://ns.adobe.com/exif/1.0/", "PixelXDimension|PixelYDimension")
        .without("http://ns.adobe.com/xap/1.0/", "Thumbnails")
        .without("http://ns.adobe.com/xmp/note/", "HasExtendedXMP")
        .without("http://ns.adobe.com/hdr-gain-map/1.0/", ANY)
        .without("http://ns.google.com/photos/1.0/container/", "Directory")
        .without("http://ns.google.com/photos/1.0/camera/", "(?:MotionPhoto|MicroVideo)\\w*+");
  }

  Xmp withoutPanorama() {
    return without(PANORAMA, ANY);
  }

  Xmp withPanoramaScaled(double factor) {
    return changing(
        PANORAMA, "(?:CroppedArea|FullPano)\\w+Pixels", pixels -> Math.round(pixels * factor));
  }

  private Xmp without(String namespace, String names) {
    String edited = text;
    for (String prefix : prefixes(namespace)) {
      String name = Pattern.quote(prefix) + ":(?:" + names + ")";
      edited = edited.replaceAll("\\s" + name + "\\s*+=\\s*+(?:\"[^\"]*+\"|'[^']*+')", "");
      edited = withoutElements(edited, Pattern.compile("<(" + name + ")(?:\\s[^<>]*+|/)?>"));
    }
    return new Xmp(edited);
  }

  private static String withoutElements(String xml, Pattern opening) {
    var kept = new StringBuilder();
    int from = 0;
    for (Matcher tag = opening.matcher(xml); tag.find(from); ) {
      int end = tag.end();
      if (!tag.group().endsWith("/>")) {
        Matcher closing =
            Pattern.compile("</" + Pattern.quote(tag.group(1)) + "\\s*+>").matcher(xml);
        if (!closing.find(end)) {
          break;
        }
        end = closing.end();
      }
      kept.append(xml, from, tag.start());
      from = end;
    }
    return kept.append(xml, from, xml.length()).toString();
  }

  private Xmp changing(String namespace, String names, IntToLongFunction change) {
    String edited = text;
    for (String prefix : prefixes(namespace)) {
      String before =
          "[\\s<]"
              + Pattern.quote(prefix)
              + ":(?:"
              + names
              + ")(?:\\s*+=\\s*+[\"']|(?:\\s[^<>=]*+(?:=[^<>]*+)?)?>\\s*+)";
      edited =
          Pattern.compile("(" + before + ")(-?\\d{1,9})(?!\\d)")
              .matcher(edited)
              .replaceAll(
                  match -> "$1" + "\\" + change.applyAsLong(Integer.parseInt(match.group(2))));
    }
    return new Xmp(edited);
  }

  private List<String> prefixes(String namespace) {
    if (!text.contains(namespace)) {
      return List.of();
    }
    return Pattern.compile(
            "xmlns:(" + ANY + ")\\s*+=\\s*+[\"']" + Pattern.quote(namespace) + "[\"']")
        .matcher(text)
        .results()
        .map(match -> match.group(1))
        .distinct()
        .limit(8)
        .toList();
  }
}
