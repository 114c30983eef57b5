package dev.moire.internal.gui.store;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.Origin;
import dev.moire.internal.syntax.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads the recovery copies of release 1.0.0, which are properties files. */
final class Version1Copy {
  static final String SUFFIX = ".properties";

  private Version1Copy() {}

  /** Empty if the file cannot be read, holds no script or makes no sense. */
  static Optional<Snapshot> read(Path file) {
    try {
      return VersionedFile.read(file)
          .map(Version1Copy::snapshot)
          .filter(found -> !found.origins().isEmpty());
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static Snapshot snapshot(Properties all) {
    Setup setup = Setup.DEFAULT;
    for (SetupKey key : SetupKey.values()) {
      String text = all.getProperty("setup." + key.word());
      setup = text == null ? setup : key.apply(setup, text);
    }
    List<Step> steps = new ArrayList<>();
    List<Origin> origins = new ArrayList<>();
    for (int i = 0; all.containsKey("script." + i + ".text"); i++) {
      String prefix = "script." + i + ".";
      Origin origin = origin(all, prefix);
      origins.add(origin);
      steps.add(
          Step.of(origin.refTo(all.getProperty(prefix + "text", "")))
              .withArguments(
                  under(all, prefix + "value.", text -> text),
                  under(all, prefix + "image.", path -> new ImageRef.File(Path.of(path))))
              .withEnabled(!"false".equals(all.getProperty(prefix + "enabled"))));
    }
    Optional<Path> input = Optional.ofNullable(all.getProperty("input")).map(Path::of);
    return new Snapshot(input, Document.of(steps, setup), origins);
  }

  private static Origin origin(Properties all, String prefix) {
    var saved =
        new Source(all.getProperty(prefix + "name", ""), all.getProperty(prefix + "saved", ""));
    FilterRef ref =
        Optional.ofNullable(all.getProperty(prefix + "file"))
            .<FilterRef>map(path -> new FilterRef.File(Path.of(path)))
            .or(
                () ->
                    Optional.ofNullable(all.getProperty(prefix + "filter"))
                        .map(FilterRef.Named::new))
            .orElse(new FilterRef.Inline(saved.text()));
    return new Origin(ref, saved);
  }

  private static <T> Map<String, T> under(
      Properties all, String prefix, Function<String, T> parser) {
    return all.stringPropertyNames().stream()
        .filter(key -> key.startsWith(prefix))
        .collect(
            Collectors.toMap(
                key -> key.substring(prefix.length()),
                key -> parser.apply(all.getProperty(key, ""))));
  }
}
