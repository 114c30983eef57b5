package dev.moire.internal.imaging.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moire.internal.imaging.metadata.XmpProperty.Namespace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The properties of an image's XMP packets, being changed and written again as one packet. */
public final class Xmp {
  private final Map<String, XmpProperty> properties = new LinkedHashMap<>();
  private boolean whole = true;

  /** A packet as one that fits a JPEG segment and the rest, which the first names by a digest. */
  public record Split(String standard, String extended, String digest) {}

  /**
   * Of a property that is given twice, the first that says anything counts.
   *
   * @param unwanted by namespace address and name, what is left out at any depth
   */
  Xmp(List<String> packets, BiPredicate<String, String> unwanted) {
    for (String packet : packets) {
      Optional<List<XmpProperty>> parsed = new XmpParser(unwanted).parse(packet);
      whole &= parsed.isPresent();
      parsed.orElse(List.of()).forEach(this::offer);
    }
  }

  Xmp(List<String> packets) {
    this(packets, (_, _) -> false);
  }

  /** The markup in a block, without the zeros and stray bytes that files have around it. */
  static String decode(byte[] block) {
    String text;
    if (block.length > 4 && (block[0] == 0 || block[1] == 0 || block[0] == -1 || block[0] == -2)) {
      text =
          new String(
              block,
              block[1] == 0 || block[0] == -1
                  ? StandardCharsets.UTF_16LE
                  : StandardCharsets.UTF_16BE);
    } else {
      text = Text.decode(block);
    }
    int start = text.indexOf('<');
    // What follows the trailer is the rest of an older, longer packet.
    int last =
        text.contains("<?xpacket end") ? text.indexOf("<?xpacket end") : text.lastIndexOf("</");
    int end = last < 0 ? -1 : text.indexOf('>', last);
    if (end < 0) {
      // Some programs give the block a length that cuts its trailer short.
      end = text.lastIndexOf('>');
    }
    return start < 0 || end < start ? "" : text.substring(start, end + 1);
  }

  /** Whether every packet could be parsed. */
  boolean isWhole() {
    return whole;
  }

  Optional<String> text(Namespace namespace, String name) {
    return Optional.ofNullable(properties.get(namespace.address() + name))
        .map(XmpProperty::text)
        .filter(text -> !text.isBlank());
  }

  OptionalDouble number(Namespace namespace, String name) {
    try {
      double number = Double.parseDouble(text(namespace, name).orElse(""));
      return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    } catch (NumberFormatException absentOrNoNumber) {
      return OptionalDouble.empty();
    }
  }

  void set(XmpProperty property) {
    properties.put(property.key(), property);
  }

  /** Sets a property unless it already says something. */
  void offer(XmpProperty property) {
    properties.merge(
        property.key(),
        property,
        (old, _) -> old.text().isBlank() && !property.text().isBlank() ? property : old);
  }

  void remove(Predicate<XmpProperty> which) {
    properties.values().removeIf(which);
  }

  /** The packet, or no text if there is no property. */
  String write() {
    return properties.isEmpty()
        ? ""
        : "<?xpacket begin=\"\ufeff\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n"
            + markup()
            + "\n<?xpacket end=\"w\"?>";
  }

  private String markup() {
    Map<Namespace, List<XmpProperty>> groups =
        properties.values().stream()
            .collect(
                Collectors.groupingBy(
                    XmpProperty::namespace, LinkedHashMap::new, Collectors.toList()));
    var xml = new StringBuilder("<x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\n<rdf:RDF");
    xml.append(Namespace.RDF.declaration()).append(">\n");
    groups.forEach(
        (namespace, group) -> {
          xml.append("<rdf:Description rdf:about=\"\"")
              .append(namespace.declaration())
              .append(">\n");
          group.forEach(property -> xml.append(property.xml()).append('\n'));
          xml.append("</rdf:Description>\n");
        });
    return xml.append("</rdf:RDF>\n</x:xmpmeta>").toString();
  }

  /**
   * Keeps the smallest properties in a packet of at most {@code limit} bytes and moves the rest.
   */
  public static Split split(byte[] packet, int limit) throws IOException {
    var extended = new Xmp(List.of(decode(packet)));
    if (!extended.whole) {
      throw new IOException(
          "the XMP is damaged and does not fit in a JPEG file; --strip leaves it out");
    }
    var standard = new Xmp(List.of());
    List<XmpProperty> smallestFirst = new ArrayList<>(extended.properties.values());
    smallestFirst.sort(Comparator.comparingInt(property -> property.xml().length()));
    Set<Namespace> declared = new HashSet<>();
    int room = limit - 1024;
    for (XmpProperty property : smallestFirst) {
      room -= property.xml().getBytes(UTF_8).length + 1;
      room -=
          declared.add(property.namespace())
              ? 64 + property.namespace().declaration().getBytes(UTF_8).length
              : 0;
      if (room >= 0) {
        standard.set(property);
        extended.properties.remove(property.key());
      }
    }
    String rest = extended.markup();
    try {
      String digest =
          HexFormat.of()
              .withUpperCase()
              .formatHex(MessageDigest.getInstance("MD5").digest(rest.getBytes(UTF_8)));
      standard.set(XmpProperty.of(Namespace.NOTE, "HasExtendedXMP", digest));
      return new Split(standard.write(), rest, digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
