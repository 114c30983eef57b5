package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.metadata.XmpProperty.Namespace;
import dev.moire.internal.imaging.metadata.XmpProperty.Shape;
import dev.moire.internal.imaging.tiff.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Restates IPTC, text and EXIF credits in XMP, for a format that has no place of their own. */
final class Credits {
  /**
   * @param dataset its number in IPTC's application record, or 0
   * @param keyword PNG's, or empty
   * @param tag EXIF's, or 0
   */
  private record Credit(
      Namespace namespace, String name, Shape shape, int dataset, String keyword, int tag) {
    Credit(Namespace namespace, String name, int dataset) {
      this(namespace, name, Shape.SIMPLE, dataset, "", 0);
    }

    void offer(List<String> values, Xmp xmp) {
      if (!values.isEmpty()) {
        xmp.offer(XmpProperty.of(namespace, name, shape, values));
      }
    }
  }

  private static final List<Credit> ALL =
      List.of(
          new Credit(Namespace.DC, "title", Shape.ALT, 5, "Title", 0),
          new Credit(Namespace.DC, "subject", Shape.BAG, 25, "", 0),
          new Credit(Namespace.DC, "creator", Shape.SEQ, 80, "Author", Tag.ARTIST),
          new Credit(Namespace.DC, "rights", Shape.ALT, 116, "Copyright", Tag.COPYRIGHT),
          new Credit(Namespace.DC, "description", Shape.ALT, 120, "Description", Tag.DESCRIPTION),
          new Credit(Namespace.EXIF, "UserComment", Shape.ALT, 0, Text.COMMENT, 0),
          new Credit(Namespace.RIGHTS, "UsageTerms", Shape.ALT, 0, "Disclaimer", 0),
          new Credit(Namespace.PHOTOSHOP, "Category", 15),
          new Credit(Namespace.PHOTOSHOP, "SupplementalCategories", Shape.BAG, 20, "", 0),
          new Credit(Namespace.PHOTOSHOP, "Instructions", 40),
          new Credit(Namespace.PHOTOSHOP, "AuthorsPosition", 85),
          new Credit(Namespace.PHOTOSHOP, "City", 90),
          new Credit(Namespace.IPTC, "Location", 92),
          new Credit(Namespace.PHOTOSHOP, "State", 95),
          new Credit(Namespace.IPTC, "CountryCode", 100),
          new Credit(Namespace.PHOTOSHOP, "Country", 101),
          new Credit(Namespace.PHOTOSHOP, "TransmissionReference", 103),
          new Credit(Namespace.PHOTOSHOP, "Headline", 105),
          new Credit(Namespace.PHOTOSHOP, "Credit", 110),
          new Credit(Namespace.PHOTOSHOP, "Source", 115),
          new Credit(Namespace.MOIRE, "Contact", Shape.BAG, 118, "", 0),
          new Credit(Namespace.PHOTOSHOP, "CaptionWriter", 122));

  private Credits() {}

  static void restate(Iptc iptc, Xmp xmp) {
    for (Credit credit : ALL) {
      if (credit.dataset != 0) {
        add(credit, iptc.values(credit.dataset), xmp);
      }
    }
    iptc.values(55).stream()
        .filter(date -> date.matches("\\d{8}"))
        .map(date -> date.substring(0, 4) + "-" + date.substring(4, 6) + "-" + date.substring(6))
        .forEach(date -> xmp.offer(XmpProperty.of(Namespace.PHOTOSHOP, "DateCreated", date)));
    byte[] marked = iptc.resources().get(Iptc.MARKED);
    if (marked != null && marked.length > 0 && marked[0] != 0) {
      xmp.offer(XmpProperty.of(Namespace.RIGHTS, "Marked", "True"));
    }
    byte[] address = iptc.resources().get(Iptc.ADDRESS);
    if (address != null) {
      xmp.offer(XmpProperty.of(Namespace.RIGHTS, "WebStatement", Text.decode(address).trim()));
    }
  }

  static void restate(List<Text> texts, Xmp xmp) {
    Map<String, List<String>> byKeyword = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (Text text : texts) {
      if (!text.value().trim().isEmpty() && !text.keyword().isEmpty()) {
        byKeyword.computeIfAbsent(text.keyword(), _ -> new ArrayList<>()).add(text.value().trim());
      }
    }
    for (Credit credit : ALL) {
      add(credit, Objects.requireNonNullElse(byKeyword.remove(credit.keyword), List.of()), xmp);
    }
    byKeyword.forEach((keyword, values) -> aside(keyword, values, xmp));
  }

  static void restate(Exif exif, Xmp xmp) {
    for (Credit credit : ALL) {
      if (credit.tag != 0) {
        add(credit, exif.text(credit.tag).stream().toList(), xmp);
      }
    }
  }

  /** Where XMP already says otherwise, it stands, and the other wording is kept beside it. */
  private static void add(Credit credit, List<String> values, Xmp xmp) {
    credit.offer(values, xmp);
    String stated = words(xmp.text(credit.namespace, credit.name).orElse(""));
    if (values.size() < 1000 && !values.stream().allMatch(value -> stated.contains(words(value)))) {
      aside(credit.name, values, xmp);
    }
  }

  private static String words(String text) {
    return XmpProperty.legal(text).replaceAll("\\s+", " ");
  }

  private static void aside(String keyword, List<String> values, Xmp xmp) {
    String name = "Text" + keyword.substring(0, 1).toUpperCase(Locale.ROOT) + keyword.substring(1);
    xmp.offer(
        XmpProperty.of(
            Namespace.MOIRE, name.replaceAll("[^A-Za-z0-9]", "_"), Shape.SIMPLE, values));
  }
}
