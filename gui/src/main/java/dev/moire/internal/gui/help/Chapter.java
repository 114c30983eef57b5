package dev.moire.internal.gui.help;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Heading;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * A heading of a manual page with the blocks under it.
 *
 * @param level 1 for the page's title
 * @param text all its words in lower case, to search in
 */
record Chapter(String page, String title, int level, List<Node> blocks, String text) {
  private static final int DEEPEST = 3;
  private static final TextContentRenderer PLAIN =
      TextContentRenderer.builder().extensions(List.of(TablesExtension.create())).build();

  /** The chapters of a page that is packed with the editor. */
  static List<Chapter> allOf(String page) {
    String markdown;
    try (InputStream in = requireNonNull(Chapter.class.getResourceAsStream(page), page)) {
      markdown = new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Parser parser = Parser.builder().extensions(List.of(TablesExtension.create())).build();
    List<List<Node>> runs = new ArrayList<>();
    for (Node block : children(parser.parse(markdown))) {
      if (runs.isEmpty() || (block instanceof Heading heading && heading.getLevel() <= DEEPEST)) {
        runs.add(new ArrayList<>());
      }
      runs.getLast().add(block);
    }
    return runs.stream().map(blocks -> of(page, blocks)).toList();
  }

  private static Chapter of(String page, List<Node> blocks) {
    int level = blocks.getFirst() instanceof Heading heading ? heading.getLevel() : 1;
    String text = blocks.stream().map(Chapter::plain).collect(Collectors.joining("\n"));
    String title = plain(blocks.getFirst()).replace("\"", "");
    return new Chapter(page, title, level, blocks, text.toLowerCase(Locale.ROOT));
  }

  static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  static String plain(Node node) {
    return PLAIN.render(node).strip();
  }

  /** Whether a link in a page leads here, as it would on the web. */
  boolean isTargetOf(String link, String from) {
    String anchor = title.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").replace(' ', '-');
    String whole = link.startsWith("#") ? from + link : link;
    return whole.equals(page + "#" + anchor) || (level == 1 && whole.equals(page));
  }
}
