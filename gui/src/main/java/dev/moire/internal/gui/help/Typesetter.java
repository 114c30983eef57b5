package dev.moire.internal.gui.help;

import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;

/**
 * Sets Markdown in JavaFX's own text nodes, which spares the editor a web engine.
 *
 * @param links the action for a link's address, if it leads anywhere in the help
 */
record Typesetter(Function<String, Optional<Runnable>> links) {
  private static final double PICTURE_WIDTH = 560;

  /** A table's column is as wide as its longest cell asks for, within these numbers of letters. */
  private static final int NARROWEST = 10;

  private static final int WIDEST = 60;

  VBox column(List<Node> blocks) {
    VBox column = Widgets.styled(new VBox(), "blocks");
    blocks.stream().map(this::block).forEach(column.getChildren()::add);
    return column;
  }

  private Region block(Node block) {
    return switch (block) {
      case Heading heading -> Widgets.styled(flow(heading), "heading");
      case Paragraph paragraph -> flow(paragraph);
      case FencedCodeBlock code -> listing(code.getLiteral());
      case IndentedCodeBlock code -> listing(code.getLiteral());
      case ListBlock list -> list(list);
      case TableBlock table -> table(table);
      default -> column(Chapter.children(block));
    };
  }

  /** A text area, so that an example can be copied. */
  private static Region listing(String text) {
    var area = new TextArea(text.stripTrailing());
    area.setEditable(false);
    area.setPrefRowCount((int) text.lines().count() + 1);
    area.setMinHeight(Region.USE_PREF_SIZE);
    return Widgets.styled(area, "mono", "listing");
  }

  private Region list(ListBlock list) {
    VBox items = Widgets.styled(new VBox(), "blocks");
    for (Node item : Chapter.children(list)) {
      Label bullet =
          Widgets.label(list instanceof OrderedList ? items.getChildren().size() + 1 + "." : "•");
      bullet.setMinWidth(Region.USE_PREF_SIZE);
      items.getChildren().add(Widgets.styled(new HBox(bullet, block(item)), "item"));
    }
    return items;
  }

  private Region table(TableBlock table) {
    GridPane grid = Widgets.styled(new GridPane(), "grid");
    List<List<Node>> rows =
        Chapter.children(table).stream()
            .flatMap(part -> Chapter.children(part).stream())
            .map(Chapter::children)
            .toList();
    int[] letters = new int[rows.getFirst().size()];
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < letters.length; column++) {
        Node cell = rows.get(row).get(column);
        int length = Math.clamp(Chapter.plain(cell).length(), NARROWEST, WIDEST);
        letters[column] = Math.max(letters[column], length);
        grid.add(Widgets.styled(flow(cell), row == 0 ? "head" : "field"), column, row);
      }
    }
    for (int length : letters) {
      var constraints = new ColumnConstraints();
      constraints.setPercentWidth(100.0 * length / IntStream.of(letters).sum());
      grid.getColumnConstraints().add(constraints);
    }
    return grid;
  }

  private TextFlow flow(Node block) {
    var flow = new TextFlow();
    inline(block, List.of("words"), flow.getChildren());
    return flow;
  }

  private void inline(Node node, List<String> styles, List<javafx.scene.Node> into) {
    switch (node) {
      case org.commonmark.node.Text text -> into.add(words(text.getLiteral(), styles));
      case Code code -> into.add(words(code.getLiteral(), with(styles, "code")));
      case SoftLineBreak _ -> into.add(words(" ", styles));
      case HardLineBreak _ -> into.add(words("\n", styles));
      case Emphasis _, StrongEmphasis _ -> inlineChildren(node, with(styles, "strong"), into);
      case org.commonmark.node.Image image -> picture(image.getDestination()).ifPresent(into::add);
      case Link link when links.apply(link.getDestination()).isPresent() -> {
        var anchor =
            new Hyperlink(
                Chapter.children(link).stream()
                    .map(Chapter::plain)
                    .collect(Collectors.joining(" ")));
        anchor.setMnemonicParsing(false);
        anchor.setOnAction(_ -> links.apply(link.getDestination()).ifPresent(Runnable::run));
        into.add(anchor);
      }
      default -> inlineChildren(node, styles, into);
    }
  }

  private void inlineChildren(Node parent, List<String> styles, List<javafx.scene.Node> into) {
    Chapter.children(parent).forEach(child -> inline(child, styles, into));
  }

  private static List<String> with(List<String> styles, String another) {
    return Stream.concat(styles.stream(), Stream.of(another)).toList();
  }

  private static Text words(String text, List<String> styles) {
    return Widgets.styled(new Text(text), styles.toArray(String[]::new));
  }

  /** Only pictures that are packed with the editor are shown. */
  private static Optional<ImageView> picture(String path) {
    return Optional.ofNullable(Typesetter.class.getResource(path))
        .map(
            url -> {
              var view = new ImageView(new Image(url.toExternalForm()));
              view.setPreserveRatio(true);
              view.setFitWidth(Math.min(view.getImage().getWidth(), PICTURE_WIDTH));
              return view;
            });
  }
}
