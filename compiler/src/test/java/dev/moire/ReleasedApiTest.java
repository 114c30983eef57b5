package dev.moire;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A program that was written against release 1.0.0 still compiles and links. */
class ReleasedApiTest {
  private static final String TYPE = "type ";

  @Test
  void everyReleasedSignatureIsStillThere() throws Exception {
    List<String> released = Files.readAllLines(Path.of("src/test/resources/released/api.txt"));
    List<String> now = new ArrayList<>();
    for (String line : released) {
      if (line.startsWith(TYPE)) {
        now.addAll(signatures(Class.forName(line.substring(TYPE.length()))));
      }
    }

    assertThat(released).hasSizeGreaterThan(100);
    assertThat(now).containsAll(released);
  }

  static List<String> signatures(Class<?> type) {
    List<String> lines = new ArrayList<>(List.of(TYPE + type.getName(), type.toGenericString()));
    Stream.concat(Stream.of(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .map(Type::getTypeName)
        .forEach(parent -> lines.add(type.getName() + " is a " + parent));
    Stream.of(type.getFields()).map(Field::toGenericString).sorted().forEach(lines::add);
    Stream.<Executable>concat(
            Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
        .filter(member -> Modifier.isPublic(member.getModifiers()))
        .map(Executable::toGenericString)
        .sorted()
        .forEach(lines::add);
    return lines;
  }
}
