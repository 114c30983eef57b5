package dev.moire.internal.cli.aot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class PrelinkerTest {
  @TempDir Path folder;

  /** Does what the prelinker rewrites, and lists the results. */
  public static final class Sample implements Supplier<List<Object>> {
    record All(boolean z, byte b, char c, short s, int i, long j, float f, double d, String text) {}

    record None() {}

    record One(long n) {}

    @Override
    public List<Object> get() {
      List<Object> values =
          Arrays.asList(
              null,
              "a",
              "long",
              1,
              2L,
              new One(1),
              new One(2),
              Thread.State.NEW,
              Thread.State.BLOCKED,
              new None(),
              new None());
      List<Object> all = new ArrayList<>(values);
      for (float f : new float[] {0f, -0f, Float.NaN, Float.NaN}) {
        all.add(new All(true, (byte) -1, 'c', (short) 3, 4, 5L << 40, f, f, null));
        all.add(new All(true, (byte) -1, 'c', (short) 3, 4, 5L << 40, 0, f, String.valueOf(f)));
      }
      List<Object> results = new ArrayList<>();
      for (Object a : all) {
        results.add(kind(a));
        results.add(String.valueOf(a));
        results.add(Objects.hashCode(a));
        all.forEach(b -> results.add(Objects.equals(a, b)));
      }
      return results;
    }

    private static String kind(Object value) {
      return switch (value) {
        case null -> "null";
        case String text when text.length() > 1 -> "word";
        case Thread.State.BLOCKED -> "blocked";
        case One(long n) when n == 1 -> "one";
        case One(long n) -> "many " + n;
        case CharSequence _ -> "letter";
        case Integer _, None() -> "small";
        case All all when all.f() == 0 -> "zero";
        default -> "other";
      };
    }
  }

  @Test
  void rewrittenSwitchesAndRecordsGiveTheSameResults() throws Exception {
    for (Class<?> type :
        List.of(
            PrelinkerTest.class,
            Sample.class,
            Sample.All.class,
            Sample.None.class,
            Sample.One.class)) {
      String name = type.getName().replace('.', '/') + ".class";
      try (InputStream in = type.getResourceAsStream("/" + name)) {
        Files.createDirectories(folder.resolve(name).getParent());
        byte[] file = in.readAllBytes();
        // A nested class asks the outer one for its simple name.
        Files.write(
            folder.resolve(name),
            type == PrelinkerTest.class ? file : Prelinker.rewrite(file).orElseThrow());
      }
    }

    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      var sample =
          (Supplier<?>) loader.loadClass(Sample.class.getName()).getConstructor().newInstance();
      assertThat(sample.get()).isEqualTo(new Sample().get());
    }
  }

  @Test
  void picocliComesOutInANewerFormatThatVerifies() throws Exception {
    Path original =
        Path.of(CommandLine.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path target = folder.resolve("out.jar");
    Prelinker.write(List.of(original.toString()), target);

    try (var jar = new JarFile(target.toFile())) {
      byte[] file =
          jar.getInputStream(jar.getEntry("picocli/CommandLine$Interpreter.class")).readAllBytes();
      assertThat(ClassFile.of().parse(file).majorVersion()).isEqualTo(ClassFile.JAVA_8_VERSION);
      assertThat(ClassFile.of().verify(file)).isEmpty();
    }
  }
}
