package dev.moire.internal.gui.library;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.moire.internal.document.Document;
import dev.moire.internal.gui.store.ProjectFile;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.job.Failures;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.PresetReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The ready-made looks, and the presets in the user's folder of looks. */
public final class Looks {
  static final String CATEGORY = "Looks";
  static final String OWN_CATEGORY = "My looks";
  private static final String RESOURCE = "looks.json";

  private final Path folder;
  private final ObservableList<LibraryItem.Look> all = FXCollections.observableArrayList();
  private final List<String> problems = new ArrayList<>();

  public Looks(Path configFolder) {
    folder = configFolder.resolve("looks");
    refresh();
  }

  public Path folder() {
    return folder;
  }

  public ObservableList<LibraryItem.Look> all() {
    return all;
  }

  /** What is wrong with each of the user's files that is not listed. */
  List<String> problems() {
    return problems;
  }

  /** Reads the user's folder again. */
  public void refresh() {
    List<LibraryItem.Look> found = new ArrayList<>();
    problems.clear();
    try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      for (Path file :
          files.filter(path -> PresetFile.isPresetName(path.toString())).sorted().toList()) {
        try {
          Document document = ProjectFile.read(file, preset -> preset).project().document();
          found.add(
              new LibraryItem.Look(
                  String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""),
                  OWN_CATEGORY,
                  "",
                  document));
        } catch (JobException e) {
          problems.add(Failures.describe(e));
        }
      }
    } catch (IOException e) {
      problems.add(folder + ": " + ImageException.describe(e));
    }
    found.addAll(bundled());
    all.setAll(found);
  }

  private static List<LibraryItem.Look> bundled() {
    var reader = new PresetReader(RESOURCE, Path::of);
    try (InputStream in = requireNonNull(Looks.class.getResourceAsStream(RESOURCE))) {
      return reader.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8)).entrySet().stream()
          .map(
              look -> {
                JsonObject preset = look.getValue().getAsJsonObject();
                String about = preset.remove("about").getAsString();
                return new LibraryItem.Look(look.getKey(), CATEGORY, about, reader.read(preset));
              })
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
