package dev.moire.internal.gui.store;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.ScriptOrigin;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads the recovery copies of release 1.0.0, which are properties files. */
final class Version1Copy {
  static final String SUFFIX = ".properties";

  private Version1Copy() {}

  /** Empty if the file cannot be read, holds no script or makes no sense. */
  static Optional<ProjectFile> read(Path file) {
    try {
      return VersionedFile.read(file)
          .filter(all -> all.containsKey("script.0.text"))
          .map(Version1Copy::project)
          .map(ProjectFile::of);
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static Project project(Properties all) {
    Setup setup = Setup.DEFAULT;
    for (SetupKey key : SetupKey.values()) {
      String text = all.getProperty("setup." + key.word());
      setup = text == null ? setup : key.apply(setup, text);
    }
    List<Step> steps = new ArrayList<>();
    Map<String, ScriptOrigin> origins = new HashMap<>();
    Set<String> names = new HashSet<>();
    for (int i = 0; all.containsKey("script." + i + ".text"); i++) {
      String prefix = "script." + i + ".";
      ScriptOrigin origin = origin(all, prefix);
      String text = all.getProperty(prefix + "text", "");
      String name =
          Documents.claim(
              Header.of(new Source("", text)).names().stream().findFirst().orElse("script"), names);
      if (!(origin.ref() instanceof FilterRef.Inline)) {
        origins.put(name, origin);
      }
      // The copy holds the text of a script whose file has gone since.
      FilterRef filter =
          origin.file().filter(Files::notExists).isPresent()
              ? new FilterRef.Inline(text)
              : origin.refTo(text);
      steps.add(
          Step.of(filter)
              .withName(name)
              .withArguments(
                  under(all, prefix + "value.", value -> value),
                  under(all, prefix + "image.", path -> new ImageRef.File(Path.of(path))))
              .withEnabled(!"false".equals(all.getProperty(prefix + "enabled"))));
    }
    ImageSource photo =
        Optional.ofNullable(all.getProperty("input"))
            .<ImageSource>map(path -> new ImageSource.File(Path.of(path)))
            .orElse(ImageSource.Sample.LANDSCAPE);
    Document document = Document.of(steps, setup);
    return new Project(document, photo, Project.USUAL_SECONDS, origins, List.of())
        .withDocument(document);
  }

  private static ScriptOrigin origin(Properties all, String prefix) {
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
    return new ScriptOrigin(ref, saved);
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
