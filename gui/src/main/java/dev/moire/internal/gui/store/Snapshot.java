package dev.moire.internal.gui.store;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.gui.model.Document;
import dev.moire.internal.gui.model.Origin;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.job.CheckedStep;
import dev.moire.internal.job.FilterRef;
import dev.moire.internal.job.Link;
import dev.moire.internal.job.Preset;
import dev.moire.internal.job.Setup;
import dev.moire.internal.job.SetupKey;
import dev.moire.internal.job.Step;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The work of an editor at one moment: enough to go on from, with no script file at hand. */
public record Snapshot(Optional<Path> input, List<Script> scripts, Setup setup) {
  /** A slot of the stack, with its text as the user left it. */
  public record Script(
      Origin origin,
      String text,
      Map<String, String> values,
      Map<String, Path> images,
      boolean enabled) {}

  public static Snapshot of(Document document) {
    List<Script> scripts = new ArrayList<>();
    for (Slot slot : document.stack().get()) {
      Map<String, Path> images = new HashMap<>();
      slot.images()
          .forEach((name, photo) -> photo.file().ifPresent(file -> images.put(name, file)));
      scripts.add(
          new Script(
              slot.origin().get(),
              slot.text().get(),
              Map.copyOf(slot.values()),
              images,
              slot.enabled().get()));
    }
    return new Snapshot(
        document.input().get().flatMap(Photo::file), scripts, document.setup().get());
  }

  /**
   * Throws the {@link JobException} that the command line would, unless it is about a script's
   * text.
   */
  public static Snapshot of(Preset preset, Catalogue catalogue) {
    List<Step> steps =
        preset.steps().isEmpty()
            ? List.of(Step.of(new FilterRef.Inline("in(xy)\n")))
            : preset.steps();
    return new Snapshot(
        Optional.empty(),
        steps.stream().map(step -> script(step, catalogue)).toList(),
        preset.setup());
  }

  private static Script script(Step step, Catalogue catalogue) {
    Origin origin = Origin.of(step.filter(), catalogue);
    Map<String, Path> images = new HashMap<>(step.images());
    try (PixelBuffer standIn = PixelBuffer.allocate(1, 1, PixelFormat.U8)) {
      Link link = CheckedStep.of(step, catalogue).link(_ -> standIn);
      for (Parameter parameter : link.filter().parameters()) {
        String value = step.values().get(parameter.name());
        if (parameter.kind() == Parameter.Kind.IMAGE && value != null) {
          images.put(parameter.name(), Path.of(value));
        }
      }
    } catch (ScriptException _) {
      // The editor is the place to mend it.
    }
    return new Script(origin, origin.source().text(), step.values(), images, step.enabled());
  }

  Properties toProperties() {
    var all = new Properties();
    input.ifPresent(path -> all.setProperty("input", path.toString()));
    SetupKey.changes(setup).forEach((key, text) -> all.setProperty("setup." + key.word(), text));
    for (int i = 0; i < scripts.size(); i++) {
      String prefix = "script." + i + ".";
      Script script = scripts.get(i);
      switch (script.origin().ref()) {
        case FilterRef.Named(String name) -> all.setProperty(prefix + "filter", name);
        case FilterRef.File(Path path) -> all.setProperty(prefix + "file", path.toString());
        case FilterRef.Inline _ -> {}
      }
      all.setProperty(prefix + "name", script.origin().source().name());
      all.setProperty(prefix + "saved", script.origin().source().text());
      all.setProperty(prefix + "text", script.text());
      all.setProperty(prefix + "enabled", Boolean.toString(script.enabled()));
      script.values().forEach((name, text) -> all.setProperty(prefix + "value." + name, text));
      script
          .images()
          .forEach((name, path) -> all.setProperty(prefix + "image." + name, path.toString()));
    }
    return all;
  }

  /** Empty if the properties hold no script or make no sense. */
  static Optional<Snapshot> from(Properties all) {
    try {
      Setup setup = Setup.DEFAULT;
      for (SetupKey key : SetupKey.values()) {
        String text = all.getProperty("setup." + key.word());
        setup = text == null ? setup : key.apply(setup, text);
      }
      List<Script> scripts = new ArrayList<>();
      for (int i = 0; all.containsKey("script." + i + ".text"); i++) {
        scripts.add(script(all, "script." + i + "."));
      }
      Optional<Path> input = Optional.ofNullable(all.getProperty("input")).map(Path::of);
      return scripts.isEmpty()
          ? Optional.empty()
          : Optional.of(new Snapshot(input, scripts, setup));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static Script script(Properties all, String prefix) {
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
    return new Script(
        new Origin(ref, saved),
        all.getProperty(prefix + "text", ""),
        under(all, prefix + "value.", text -> text),
        under(all, prefix + "image.", Path::of),
        !"false".equals(all.getProperty(prefix + "enabled")));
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
