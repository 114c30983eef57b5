package dev.moire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilterTest {
  @Test
  void parametersAreListedAsDeclared() throws CompileException {
    String source =
        """
        filter f (image in, float k: -1-9 (2.5) "How much.", choice mode ("soft", "hard"),
            color c ("#ff8800"), point p (0.2, -0.1), int n: 0-5 (3), bool b, curve v, gradient g)
          "Does it."
          in(xy)
        end
        """;
    try (Filter filter = Filter.compile(source)) {
      List<Parameter> parameters = filter.parameters();

      assertThat(List.of(filter.name(), filter.doc())).containsExactly("f", "Does it.");
      assertThat(parameters)
          .extracting(Parameter::kind)
          .containsExactlyInAnyOrder(Parameter.Kind.values());
      assertThat(parameters.subList(0, 5))
          .extracting(Parameter::name, Parameter::defaultValue)
          .containsExactly(
              tuple("in", Optional.empty()),
              tuple("k", Optional.of("2.5")),
              tuple("mode", Optional.of("soft")),
              tuple("c", Optional.of("#ff8800")),
              tuple("p", Optional.of("0.2,-0.1")));
      assertThat(parameters.get(1))
          .extracting(Parameter::lower, Parameter::upper, Parameter::doc)
          .containsExactly(-1f, 9f, "How much.");
      assertThat(parameters.get(2).choices()).containsExactly("soft", "hard");
    }
  }

  @Test
  void anErrorHasItsFileAndPlace(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("f.mm"), "filter f ()\r\n  grayColour(1)\r\nend");

    CompileException refusal =
        catchThrowableOfType(CompileException.class, () -> Filter.load(file));

    assertThat(refusal.diagnostics())
        .extracting(Diagnostic::isError, Diagnostic::file, Diagnostic::line, Diagnostic::column)
        .containsExactly(tuple(true, file.toString(), 2, 3));
    assertThat(refusal)
        .hasMessageStartingWith(file + ":2:3: error: ")
        .hasMessageContaining("grayColor");
  }

  @Test
  void aWrongNameOrValueIsRefusedAtOnce() throws CompileException {
    try (Filter filter = Filter.compile("filter f (image in, float k: 0-1 (0)) in(xy) * k end")) {
      Render render = filter.render();

      assertThatIllegalArgumentException()
          .isThrownBy(() -> render.set("q", 1))
          .withMessageContaining("[in, k]");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> render.set("k", "much"))
          .withMessageContaining("'k'");
      assertThatIllegalArgumentException().isThrownBy(() -> render.set("k", Double.NaN));
      assertThatIllegalArgumentException().isThrownBy(() -> render.set("k", 1, 2));
      assertThatIllegalArgumentException().isThrownBy(() -> render.set("in", 1));
      assertThatIllegalArgumentException().isThrownBy(() -> render.size(0, 1));
      assertThatIllegalStateException()
          .isThrownBy(render::toImage)
          .withMessage("f needs an image for 'in'");
    }
  }

  @Test
  void aNameNeedsTheLibraryOnTheClassPath() {
    assertThatIllegalStateException()
        .isThrownBy(() -> Filter.named("twirl"))
        .withMessageContaining("moire-filters");
  }

  @Test
  void noInternalTypeShowsInTheApi() throws Exception {
    List<String> signatures = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/moire"))) {
      for (String file : files.map(path -> path.getFileName().toString()).toList()) {
        if (file.matches("\\w+\\.java")) {
          collect(Class.forName("dev.moire." + file.replace(".java", "")), signatures);
        }
      }
    }

    assertThat(signatures)
        .anyMatch(text -> text.contains("toImage"))
        .noneMatch(text -> text.contains(".internal."));
  }

  private static void collect(Class<?> type, List<String> signatures) {
    if (Modifier.isPublic(type.getModifiers())) {
      signatures.add(type.getGenericSuperclass() + " " + List.of(type.getGenericInterfaces()));
      Stream.of(type.getFields()).map(Field::toGenericString).forEach(signatures::add);
      Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
          .map(Executable::toGenericString)
          .forEach(signatures::add);
      Stream.of(type.getDeclaredClasses()).forEach(nested -> collect(nested, signatures));
    }
  }
}
