package dev.moire.internal.gui.window;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.ConfigFolder;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Origin;
import dev.moire.internal.gui.store.Snapshot;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.PresetFile;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * What the editor opens with.
 *
 * @param preset to be opened in the script's place
 * @param folders those of {@code -L}
 * @param config where the user's own filters, the layout and unsaved text are kept
 */
public record Start(
    Origin script, Optional<Snapshot> preset, ImageSource image, List<Path> folders, Path config) {
  private static final String USUAL_FILTER = "twirl";

  /**
   * Reads {@code [-L FOLDER]... [FILTER] [INPUT]}. An image alone is the input. What cannot be
   * opened is refused here, before there is a window.
   */
  public static Start parse(List<String> arguments, Path config) {
    List<Path> folders = new ArrayList<>();
    Deque<String> words = new ArrayDeque<>(arguments);
    while (words.size() > 1 && words.getFirst().equals("-L")) {
      words.removeFirst();
      folders.add(Path.of(words.removeFirst()));
    }
    if (words.isEmpty() || (words.size() == 1 && Opener.isImage(Path.of(words.getFirst())))) {
      words.addFirst(USUAL_FILTER);
    }
    Catalogue catalogue = Catalogue.of(folders, ConfigFolder.filters(config));
    String word = words.removeFirst();
    Optional<Snapshot> preset =
        Optional.of(word)
            .filter(PresetFile::isPresetName)
            .map(name -> Snapshot.of(PresetFile.read(Path.of(name)), catalogue));
    FilterRef filter = FilterRef.of(preset.isPresent() ? USUAL_FILTER : word);
    Origin script = Origin.of(filter, catalogue);
    if (!words.isEmpty()) {
      Path file = Path.of(words.getFirst());
      var _ = new ImageDecoder().probe(file);
      return new Start(script, preset, new ImageSource.File(file), folders, config);
    }
    ImageSource sample =
        filter instanceof FilterRef.Named(String name)
            ? ImageSource.Sample.suiting(catalogue.find(name).orElseThrow())
            : ImageSource.Sample.LANDSCAPE;
    return new Start(script, preset, sample, folders, config);
  }

  LibraryModel shelf() {
    return new LibraryModel(folders, ConfigFolder.filters(config));
  }
}
