package dev.moire.internal.imaging.metadata;

import java.util.List;
import java.util.stream.Collectors;

/**
 * One top-level property of an XMP packet.
 *
 * @param xml its element, which declares every namespace that it uses but its own and RDF's
 * @param text its words without the markup
 */
record XmpProperty(Namespace namespace, String name, String xml, String text) {
  /** Prefixes are arbitrary: the address alone identifies a namespace. */
  record Namespace(String prefix, String address) {
    static final Namespace RDF =
        new Namespace("rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#");
    static final Namespace DC = new Namespace("dc", "http://purl.org/dc/elements/1.1/");
    static final Namespace XMP = new Namespace("xmp", "http://ns.adobe.com/xap/1.0/");
    static final Namespace RIGHTS =
        new Namespace("xmpRights", "http://ns.adobe.com/xap/1.0/rights/");
    static final Namespace NOTE = new Namespace("xmpNote", "http://ns.adobe.com/xmp/note/");
    static final Namespace TIFF = new Namespace("tiff", "http://ns.adobe.com/tiff/1.0/");
    static final Namespace EXIF = new Namespace("exif", "http://ns.adobe.com/exif/1.0/");
    static final Namespace PHOTOSHOP =
        new Namespace("photoshop", "http://ns.adobe.com/photoshop/1.0/");
    static final Namespace IPTC =
        new Namespace("Iptc4xmpCore", "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/");
    static final Namespace PANORAMA =
        new Namespace("GPano", "http://ns.google.com/photos/1.0/panorama/");
    static final Namespace MOIRE = new Namespace("moire", "urn:moire:xmp:1:");

    String declaration() {
      return " xmlns"
          + (prefix.isEmpty() ? "" : ":" + prefix)
          + "=\""
          + escape(address).replace("\"", "&quot;")
          + "\"";
    }

    String qualify(String name) {
      return prefix.isEmpty() ? name : prefix + ":" + name;
    }
  }

  /** How the values of a property are held; the lists are named as in RDF. */
  enum Shape {
    SIMPLE,
    ALT,
    SEQ,
    BAG
  }

  static XmpProperty of(Namespace namespace, String name, String value) {
    return of(namespace, name, Shape.SIMPLE, List.of(value));
  }

  /** Several values for what holds only one are joined by line ends. */
  static XmpProperty of(Namespace namespace, String name, Shape shape, List<String> values) {
    String text = String.join("\n", values);
    String items =
        values.stream()
            .map(value -> "<rdf:li>" + escape(value) + "</rdf:li>")
            .collect(Collectors.joining());
    String content =
        switch (shape) {
          case SIMPLE -> escape(text);
          case ALT ->
              "<rdf:Alt><rdf:li xml:lang=\"x-default\">" + escape(text) + "</rdf:li></rdf:Alt>";
          case SEQ -> "<rdf:Seq>" + items + "</rdf:Seq>";
          case BAG -> "<rdf:Bag>" + items + "</rdf:Bag>";
        };
    String tag = namespace.qualify(name);
    return new XmpProperty(namespace, name, "<" + tag + ">" + content + "</" + tag + ">", text);
  }

  String key() {
    return namespace.address() + name;
  }

  static String escape(String text) {
    return legal(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\r", "&#xD;");
  }

  /** With a blank for each character that XML forbids. */
  static String legal(String text) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      char c = letters[i];
      if (c >= 0xfffe || (c < ' ' && c != '\n' && c != '\t' && c != '\r')) {
        letters[i] = ' ';
      }
    }
    return new String(letters);
  }
}
