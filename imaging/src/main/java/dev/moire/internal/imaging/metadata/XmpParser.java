package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.metadata.XmpProperty.Namespace;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Attr;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Cuts a packet into its properties, in time that is linear in its size. It knows XML and no more
 * of RDF than where properties stand, so it carries along whatever they hold.
 *
 * @param unwanted by namespace address and name, what is left out at any depth
 */
record XmpParser(BiPredicate<String, String> unwanted) {
  /** Empty if the packet is not well-formed XML. */
  Optional<List<XmpProperty>> parse(String packet) {
    Document document;
    try {
      document = builder().parse(new InputSource(new StringReader(XmpProperty.legal(packet))));
    } catch (SAXException | IOException damaged) {
      return Optional.empty();
    }
    List<XmpProperty> properties = new ArrayList<>();
    Node root = document.getElementsByTagNameNS(Namespace.RDF.address(), "RDF").item(0);
    for (Element description : root == null ? List.<Element>of() : children(root)) {
      for (Attr attribute : attributes(description)) {
        Namespace space = namespace(attribute);
        if (!List.of("", Namespace.RDF.address(), XMLConstants.XML_NS_URI)
            .contains(space.address())) {
          properties.add(XmpProperty.of(space, attribute.getLocalName(), attribute.getValue()));
        }
      }
      for (Element element : children(description)) {
        Namespace space = namespace(element);
        var xml = new StringBuilder();
        write(element, Set.copyOf(List.of(space, Namespace.RDF)), xml);
        properties.add(
            new XmpProperty(space, element.getLocalName(), xml.toString(), words(element)));
      }
    }
    return Optional.of(properties);
  }

  private static DocumentBuilder builder() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      // A raw developer's settings are hundreds of attributes. With no DTD, no entity can expand.
      factory.setAttribute("jdk.xml.elementAttributeLimit", "10000");
      factory.setAttribute("jdk.xml.maxGeneralEntitySizeLimit", "0");
      factory.setAttribute("jdk.xml.totalEntitySizeLimit", "0");
      factory.setAttribute("jdk.xml.maxElementDepth", "100");
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }

  private void write(Element element, Set<Namespace> outer, StringBuilder xml) {
    xml.append('<').append(element.getTagName());
    Set<Namespace> scope = declare(element, outer, xml);
    for (Attr attribute : attributes(element)) {
      scope = attribute.getPrefix() == null ? scope : declare(attribute, scope, xml);
      String value =
          XmpProperty.escape(attribute.getValue()).replace("\"", "&quot;").replace("\n", "&#xA;");
      xml.append(' ').append(attribute.getName()).append("=\"").append(value).append('"');
    }
    xml.append('>');
    List<Element> children = children(element);
    for (Element child : children) {
      write(child, scope, xml);
    }
    xml.append(XmpProperty.escape(ownText(element)))
        .append("</")
        .append(element.getTagName())
        .append('>');
  }

  private static Set<Namespace> declare(Node node, Set<Namespace> scope, StringBuilder xml) {
    Namespace space = namespace(node);
    if (scope.contains(space) || space.prefix().equals("xml")) {
      return scope;
    }
    xml.append(space.declaration());
    Set<Namespace> wider = new HashSet<>(scope);
    wider.removeIf(other -> other.prefix().equals(space.prefix()));
    wider.add(space);
    return wider;
  }

  /** The text of an element that has no elements inside it. */
  private static String ownText(Element element) {
    for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element) {
        return "";
      }
    }
    return element.getTextContent();
  }

  private String words(Element element) {
    List<Element> children = children(element);
    return children.isEmpty()
        ? ownText(element)
        : children.stream()
            .map(this::words)
            .filter(words -> !words.isBlank())
            .collect(Collectors.joining("; "));
  }

  private List<Element> children(Node parent) {
    List<Element> elements = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element element && isWanted(element)) {
        elements.add(element);
      }
    }
    return elements;
  }

  private List<Attr> attributes(Element element) {
    NamedNodeMap all = element.getAttributes();
    List<Attr> attributes = new ArrayList<>();
    for (int i = 0; i < all.getLength(); i++) {
      var attribute = (Attr) all.item(i);
      if (!XMLConstants.XMLNS_ATTRIBUTE_NS_URI.equals(attribute.getNamespaceURI())
          && isWanted(attribute)) {
        attributes.add(attribute);
      }
    }
    return attributes;
  }

  private boolean isWanted(Node node) {
    return !unwanted.test(namespace(node).address(), node.getLocalName());
  }

  private static Namespace namespace(Node node) {
    return new Namespace(
        Objects.toString(node.getPrefix(), ""), Objects.toString(node.getNamespaceURI(), ""));
  }
}
