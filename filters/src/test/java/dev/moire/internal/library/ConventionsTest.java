package dev.moire.internal.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Parameter.Kind;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Reach;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules of docs/library.md. */
class ConventionsTest {
  private static final Path SCRIPTS = Path.of("src/main/resources/dev/moire/filters");

  @Test
  void theIndexListsEveryScriptAndEveryHelper() throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : scripts()) {
      String category = file.getParent().getFileName().toString();
      String path = category + "/" + file.getFileName().toString().replace(".mm", "");
      List<String> names = Header.of(Source.read(file)).names();
      if (category.equals("helpers")) {
        lines.add(path + " " + String.join(" ", names));
      } else {
        assertThat(path).isEqualTo(category + "/" + String.join(" ", names));
        lines.add(path);
      }
    }

    assertThat(Files.readAllLines(SCRIPTS.resolve("index.txt")))
        .isEqualTo(lines.stream().sorted().toList());
  }

  @Test
  void namesAreUniqueAndEveryHelperIsCalled() throws IOException {
    List<String> names = new ArrayList<>();
    var text = new StringBuilder();
    for (Path file : scripts()) {
      names.addAll(Header.of(Source.read(file)).names());
      text.append(Files.readString(file));
    }

    assertThat(names).doesNotHaveDuplicates();
    assertThat(Trial.entries()).hasSizeGreaterThanOrEqualTo(100);
    names.removeAll(Trial.entries().stream().map(Entry::name).toList());
    assertThat(names)
        .allMatch(
            name -> Pattern.compile("(?<!function |\\w)" + name + "\\(").matcher(text).find());
  }

  @Test
  void everyFilterAndEveryParameterButTheInputIsDocumented() {
    assertThat(Trial.entries())
        .allSatisfy(entry -> assertThat(entry.doc()).as(entry.name()).endsWith("."));
    assertThat(Trial.entries()).allMatch(entry -> !entry.tags().isEmpty());
    assertThat(parameters())
        .allSatisfy(
            p -> assertThat(p.doc().endsWith(".") || p.name().equals("in")).as("%s", p).isTrue());
  }

  @Test
  void theFirstImageIsCalledInAndComesFirst() {
    for (Entry entry : Trial.entries()) {
      List<Parameter> own = Trial.of(entry.name()).filter().parameters();
      if (own.stream().anyMatch(p -> p.kind() == Kind.IMAGE)) {
        assertThat(own.getFirst().name()).as(entry.name()).isEqualTo("in");
      }
    }
  }

  @Test
  void aFilterThatTakesTheCurveOffItsPictureSaysSo() {
    for (Entry entry : Trial.entries()) {
      Filter filter = Trial.of(entry.name()).filter();
      boolean converts =
          filter.parameters().stream().anyMatch(p -> p.kind() == Kind.IMAGE)
              && Reach.nodes(List.of(filter)).stream()
                  .anyMatch(
                      node ->
                          node instanceof Node.Apply call
                              && call.overload().name().matches("toLinear|toOKLab|toOKLCh"));
      assertThat(filter.source().text().contains("# @srgb")).as(entry.name()).isEqualTo(converts);
    }
  }

  @Test
  void anglesSayThatTheyAreRadians() {
    assertThat(parameters().filter(p -> p.name().matches("angle|yaw|pitch|roll|tilt|fov")))
        .isNotEmpty()
        .allSatisfy(p -> assertThat(p.doc()).contains("in radians"));
  }

  @Test
  void aNameThatSeveralFiltersUseHasOneType() {
    Map<String, List<Kind>> kinds =
        parameters()
            .collect(
                Collectors.groupingBy(
                    Parameter::name, Collectors.mapping(Parameter::kind, Collectors.toList())));

    kinds.forEach(
        (name, uses) ->
            assertThat(uses.size() <= 2 || Set.copyOf(uses).size() == 1).as(name).isTrue());
  }

  private static Stream<Parameter> parameters() {
    return Trial.entries().stream()
        .flatMap(entry -> Trial.of(entry.name()).filter().parameters().stream());
  }

  private static List<Path> scripts() throws IOException {
    try (Stream<Path> files = Files.walk(SCRIPTS)) {
      return files.filter(file -> file.toString().endsWith(".mm")).toList();
    }
  }
}
