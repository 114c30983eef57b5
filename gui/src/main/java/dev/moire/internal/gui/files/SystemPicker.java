package dev.moire.internal.gui.files;

import dev.moire.internal.gui.store.Preferences;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The platform's file choosers, which start in the folder last used. */
public record SystemPicker(Window owner, Preferences preferences) implements FilePicker {
  private static final String FOLDER = "folder";

  @Override
  public Optional<Path> open(String title, FileKind kind) {
    return remember(chooser(title, kind).showOpenDialog(owner));
  }

  @Override
  public Optional<Path> save(String title, FileKind kind, String name) {
    FileChooser chooser = chooser(title, kind);
    chooser.setInitialFileName(name);
    return remember(chooser.showSaveDialog(owner));
  }

  @Override
  public Optional<Path> folder(String title) {
    var chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(lastFolder());
    return remember(chooser.showDialog(owner));
  }

  private java.io.File lastFolder() {
    return preferences
        .get(FOLDER, Path::of)
        .filter(Files::isDirectory)
        .orElse(Path.of(""))
        .toAbsolutePath()
        .toFile();
  }

  private FileChooser chooser(String title, FileKind kind) {
    var chooser = new FileChooser();
    chooser.setTitle(title);
    // GTK matches patterns by case, and cameras name their files in capitals.
    List<String> patterns =
        kind.extensions().stream()
            .flatMap(lower -> Stream.of("*." + lower, "*." + lower.toUpperCase(Locale.ROOT)))
            .toList();
    chooser
        .getExtensionFilters()
        .addAll(
            new FileChooser.ExtensionFilter(kind.title(), patterns),
            new FileChooser.ExtensionFilter("All files", "*"));
    chooser.setInitialDirectory(lastFolder());
    return chooser;
  }

  private Optional<Path> remember(java.io.@Nullable File file) {
    Optional<Path> chosen = Optional.ofNullable(file).map(java.io.File::toPath);
    chosen.ifPresent(path -> preferences.put(FOLDER, path.resolveSibling("")));
    return chosen;
  }
}
